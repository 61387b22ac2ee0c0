import { Hand } from './hand';

export interface SeatBet {
  /** The place at the table, from 0 at the dealer's left. */
  seat: number;
  betCents: number;
}

/** One player's part in a round. */
export class RoundSeat implements SeatBet {
  readonly hands: Hand[];
  insuranceCents = 0;
  /** Null while insurance is taken but undecided. */
  insuranceNetCents: number | null = 0;

  constructor(
    readonly seat: number,
    readonly betCents: number,
  ) {
    this.hands = [new Hand(betCents)];
  }

  get stakedCents(): number {
    let cents = this.insuranceCents;
    for (const hand of this.hands) cents += hand.stakeCents;
    return cents;
  }

  /** Null until all of the seat's hands and its insurance are decided. */
  get netCents(): number | null {
    let cents = this.insuranceNetCents;
    if (cents === null) return null;
    for (const hand of this.hands) {
      if (hand.outcome === null) return null;
      cents += hand.netCents;
    }
    return cents;
  }
}
