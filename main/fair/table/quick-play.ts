import type { ParsedInputOf } from '../../contract/messages';
import type { DealerResult } from '../../contract/real-round';
import type { QuickRecord, QuickSeat } from '../../contract/records';
import { Refusal } from '../../contract/refusal';
import { whyNotMark } from '../../games/blackjack/quick';
import type { Context } from '../context';
import { totalCents } from './betting';
import { bookStakes, lockBets, realRecord } from './real-round';
import type { Seat, Table } from './table';

export function lockQuickBets(context: Context, table: Table, bettors: readonly Seat[]): void {
  const seats = bettors.map(({ index, playerId, lastBets }) => ({
    seat: index,
    playerId,
    betCents: totalCents(lastBets),
    insured: false,
    hands: [{ mark: null, doubled: false }],
  }));
  lockBets(context, table, {
    kind: 'quick',
    rules: context.settings.blackjack,
    seats,
    dealer: null,
  });
}

function seatIn(record: QuickRecord, index: number): QuickSeat {
  const seat = record.seats.find(({ seat }) => seat === index);
  if (!seat) throw new Refusal('not-found', `Seat ${index + 1} has no bet in this round.`);
  return seat;
}

/** The newest tap wins over earlier marks that it makes impossible. */
function dropImpossibleMarks(record: QuickRecord): void {
  for (const seat of record.seats) {
    for (const hand of seat.hands) {
      if (hand.mark && whyNotMark(record, seat, hand, hand.mark)) hand.mark = null;
    }
  }
}

export function markHand(context: Context, table: Table, input: ParsedInputOf<'mark-hand'>): void {
  const record = realRecord(table, 'quick');
  const hand = seatIn(record, input.seat).hands[input.hand];
  if (!hand)
    throw new Refusal('not-found', `Seat ${input.seat + 1} has no hand ${input.hand + 1}.`);
  hand.doubled = input.doubled ?? hand.doubled;
  dropImpossibleMarks(record);
  if (input.mark !== undefined) hand.mark = input.mark;
  bookStakes(context, table);
}

export function markSeat(context: Context, table: Table, input: ParsedInputOf<'mark-seat'>): void {
  const record = realRecord(table, 'quick');
  const seat = seatIn(record, input.seat);
  const { handCount = seat.hands.length, insured = seat.insured } = input;
  seat.insured = insured;
  // What was marked on a whole hand says nothing about its halves, nor the other way round.
  const kept = (handCount === 1) === (seat.hands.length === 1) ? seat.hands : [];
  seat.hands = Array.from(
    { length: handCount },
    (_, index) => kept[index] ?? { mark: null, doubled: false },
  );
  bookStakes(context, table);
}

export function markDealer(table: Table, result: DealerResult | null): void {
  const record = realRecord(table, 'quick');
  record.dealer = result;
  dropImpossibleMarks(record);
}
