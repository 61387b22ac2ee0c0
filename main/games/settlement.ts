import type { RoundRecord } from '../contract/games/records';
import { sumOf } from '../contract/money';
import { quickNetCents, quickStakedCents, quickView } from './blackjack/dealer/quick-results';
import { roundFromSteps } from './blackjack/record';
import { betNetCents } from './roulette/spin';

export interface SeatMoney {
  stakedCents: number;
  /** Null until the seat's result is certain. */
  netCents: number | null;
}

/** What each of a record's seats has staked and won so far, worked out from the record alone. */
export function moneyOf(record: RoundRecord): SeatMoney[] {
  switch (record.kind) {
    case 'blackjack':
      return roundFromSteps(record.rules, record.seats, record.steps).seats.map(
        ({ stakedCents, netCents }) => ({ stakedCents, netCents }),
      );
    case 'quick':
      return quickView(record).seats.map((seat) => ({
        stakedCents: quickStakedCents(seat),
        netCents: quickNetCents(seat),
      }));
    case 'roulette': {
      const { rules, pocket } = record;
      return record.seats.map(({ bets }) => ({
        stakedCents: sumOf(bets, (bet) => bet.cents),
        netCents: pocket === null ? null : sumOf(bets, (bet) => betNetCents(rules, bet, pocket)),
      }));
    }
  }
}

/** A round of cards goes on to the dealer's last card, even when every seat's result is certain. */
export function isFinished(record: RoundRecord): boolean {
  if (record.kind !== 'blackjack')
    return moneyOf(record).every(({ netCents }) => netCents !== null);
  return roundFromSteps(record.rules, record.seats, record.steps).need === 'nothing';
}
