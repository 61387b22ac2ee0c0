// A dealer's taps on a quick round. Taking a tap back brings back the marks that it displaced.
import { msg } from '@lingui/core/macro';
import type { DealerResult, QuickOutcome } from '../../../contract/games/real-round';
import type { QuickRecord, QuickSeat } from '../../../contract/games/records';
import { Refusal } from '../../../contract/refusal';
import { whyNotMark } from './quick-results';

function seatIn(record: QuickRecord, index: number): QuickSeat {
  const seat = record.seats.find(({ seat }) => seat === index);
  if (!seat)
    throw new Refusal('not-found', msg`Seat ${{ seat: index + 1 }} has no bet in this round.`);
  return seat;
}

/** The newest tap wins over earlier marks, for as long as it makes them impossible. */
function keepPossibleMarks(record: QuickRecord): void {
  for (const seat of record.seats) {
    for (const hand of seat.hands) {
      const mark = hand.mark ?? hand.displacedMark;
      if (!mark) continue;
      const isPossible = whyNotMark(record, seat, hand, mark) === null;
      hand.mark = isPossible ? mark : null;
      if (isPossible) delete hand.displacedMark;
      else hand.displacedMark = mark;
    }
  }
}

export function markHand(
  record: QuickRecord,
  input: { seat: number; hand: number; mark?: QuickOutcome | null; doubled?: boolean },
): void {
  const hand = seatIn(record, input.seat).hands[input.hand];
  if (!hand)
    throw new Refusal(
      'not-found',
      msg`Seat ${{ seat: input.seat + 1 }} has no hand ${{ hand: input.hand + 1 }}.`,
    );
  hand.doubled = input.doubled ?? hand.doubled;
  keepPossibleMarks(record);
  if (input.mark === undefined) return;
  hand.mark = input.mark;
  delete hand.displacedMark;
}

export function markSeat(
  record: QuickRecord,
  input: { seat: number; handCount?: number; insured?: boolean },
): void {
  const seat = seatIn(record, input.seat);
  const { handCount = seat.hands.length, insured = seat.insured } = input;
  seat.insured = insured;
  // What was marked on a whole hand says nothing about its halves, nor the other way round.
  if ((handCount === 1) !== (seat.hands.length === 1)) {
    [seat.hands, seat.displacedHands] = [seat.displacedHands ?? [], seat.hands];
  }
  seat.hands = Array.from(
    { length: handCount },
    (_, index) => seat.hands[index] ?? { mark: null, doubled: false },
  );
  keepPossibleMarks(record);
}

export function markDealer(record: QuickRecord, result: DealerResult | null): void {
  record.dealer = result;
  keepPossibleMarks(record);
}

/** A finished round keeps only what happened. */
export function forgetDisplacedMarks(record: QuickRecord): void {
  for (const seat of record.seats) {
    delete seat.displacedHands;
    for (const hand of seat.hands) delete hand.displacedMark;
  }
}
