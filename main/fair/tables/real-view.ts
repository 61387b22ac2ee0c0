import type {
  GuidedView,
  QuickView,
  RealRoundView,
  WheelView,
} from '../../contract/games/real-round';
import type { BlackjackRecord, RoundRecord } from '../../contract/games/records';
import { must } from '../../contract/refusal';
import { BETTING_CIRCLE, isRealMode } from '../../contract/table';
import type { Bet } from '../../contract/table';
import { quickView } from '../../games/blackjack/dealer/quick-results';
import { roundFromSteps } from '../../games/blackjack/record';
import { isFinished, moneyOf } from '../../games/settlement';
import type { Seat, Table } from './table';

function guidedView({ rules, seats, steps }: BlackjackRecord): GuidedView {
  const { need, turnSeat, handIndex } = roundFromSteps(rules, seats, steps);
  if (need === 'hole') throw new Error('The hole card is placed without a tap');
  const isChoice = need === 'play' || need === 'insurance';
  return {
    kind: 'guided',
    need: isChoice ? 'choice' : need,
    place: isChoice || need === 'seat-card' ? { seat: turnSeat.seat, hand: handIndex } : null,
    holeIsNew: steps.at(-1) === 'hole',
    mayUndo: steps.length > 0,
  };
}

function playView(record: RoundRecord): QuickView | GuidedView | WheelView {
  if (record.kind === 'quick') return quickView(record);
  return record.kind === 'blackjack'
    ? guidedView(record)
    : { kind: 'wheel', pocket: record.pocket };
}

export function realRoundView({ round, mode, seats }: Table): RealRoundView | null {
  if (!round || !isRealMode(mode)) return null;
  const { record, open } = round;
  const payouts = moneyOf(record)
    .map((money, position) => ({ seat: must(record.seats[position], 'seat').seat, ...money }))
    .filter(({ seat }) => seats[seat]?.dealtIn);
  return { ...playView(record), payouts, maySettle: open && isFinished(record) };
}

/** A seat's stakes in an open round that has no cards on the screen to lay them beside. */
export function lockedBets({ round }: Table, seat: Seat): Bet[] | null {
  if (!round?.open || !seat.dealtIn || round.record.kind === 'blackjack') return null;
  if (round.record.kind === 'roulette') return seat.lastBets;
  const position = round.record.seats.findIndex((each) => each.seat === seat.index);
  return [{ spot: BETTING_CIRCLE, cents: must(round.booked[position], 'stake').stakedCents }];
}
