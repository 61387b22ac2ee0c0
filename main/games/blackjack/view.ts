import type { Action } from '../../contract/games/blackjack';
import type { BlackjackRecord } from '../../contract/games/records';
import type { BlackjackView, RoundSeatView, Turn, TurnView } from '../../contract/table';
import type { Scene } from '../game';
import { nameOf } from './card';
import { isWarm, oddsFor } from './odds/coach';
import { roundOf } from './record';
import type { Round } from './round';
import type { RoundSeat } from './seat';

function seatView(seat: RoundSeat): RoundSeatView {
  return {
    seat: seat.seat,
    hands: seat.hands.map((hand) => ({
      cards: hand.cards.map(nameOf),
      total: hand.total,
      stakeCents: hand.stakeCents,
      doubled: hand.stakeCents > seat.betCents,
      result: hand.outcome && { outcome: hand.outcome, netCents: hand.netCents },
    })),
    insuranceCents: seat.insuranceCents,
    insuranceNetCents: seat.insuranceNetCents,
  };
}

function turnView(round: Round, { turn, coach, mayHint }: Scene): TurnView | null {
  if (!turn) return null;
  const { seat, choices } = turn as Turn<Action>;
  const offered = choices.map(({ action }) => action);
  const odds = coach === 'odds' && isWarm(round.rules) ? oddsFor(round, offered) : null;
  return { seat, hand: round.handIndex, choices, mayHint, odds };
}

/** The cards as they lie. A record holds nothing that the room has not seen. */
export function feltView(record: BlackjackRecord, scene: Scene): BlackjackView {
  const round = roundOf(record);
  const { dealer, holeIsDown } = round;
  return {
    dealer: { cards: dealer.cards.map(nameOf), total: dealer.total, holeIsDown },
    seats: round.seats.filter(({ seat }) => scene.isSeated(seat)).map(seatView),
    turn: turnView(round, scene),
  };
}
