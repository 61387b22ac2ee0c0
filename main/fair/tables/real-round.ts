// Rounds with real cards or a real wheel. Stakes move as they are marked, but nothing is won or
// lost until the dealer confirms, so that any mark can be taken back.
import { msg } from '@lingui/core/macro';
import type { RealRoundView } from '../../contract/games/real-round';
import type { Marks } from '../../contract/games/round-change';
import type { Message } from '../../contract/language';
import { must, Refusal } from '../../contract/refusal';
import type { Bet } from '../../contract/table';
import type { DealerMode } from '../../games/game';
import type { Context } from '../context';
import { saveReason } from '../history/reasons';
import { writeJournal } from '../journal';
import { returnInvalidBets } from './betting';
import { bookRound } from './bookkeeping';
import { endRound } from './round-end';
import { clearFelt, takenSeats } from './table';
import type { Seat, Table, TableRound } from './table';
import { dealerModeAt } from './table-game';

const QUICK = msg`No quick round of real cards is under way.`;
const GUIDED = msg`No guided round of real cards is under way.`;
/** What a dealer is told who sends a tap to a table that is not in its mode. */
const NOT_UNDER_WAY: Partial<Record<keyof Marks, Message>> = {
  'mark-hand': QUICK,
  'mark-seat': QUICK,
  'mark-dealer': QUICK,
  'enter-card': GUIDED,
  'answer-peek': GUIDED,
  'undo-step': GUIDED,
  'mark-pocket': msg`No spin of a real wheel is under way.`,
};
const NO_REAL_ROUND = msg`No round with real cards or a real wheel is under way.`;

function realRound(table: Table, otherwise = NO_REAL_ROUND): [TableRound, DealerMode] {
  const mode = dealerModeAt(table);
  if (table.round?.open && mode) return [table.round, mode];
  throw new Refusal('not-now', otherwise, msg`Lock the bets first.`);
}

export function bookStakes(context: Context, table: Table): void {
  const [{ record }, mode] = realRound(table);
  const stakes = mode.money(record).map(({ stakedCents }) => ({ stakedCents, netCents: null }));
  bookRound(context, table, stakes);
}

/** A mark may change a stake, as a double or a split does. */
export function markRealRound<Type extends keyof Marks>(
  context: Context,
  table: Table,
  type: Type,
  input: Marks[Type],
): void {
  const otherwise = NOT_UNDER_WAY[type] ?? NO_REAL_ROUND;
  const [{ record }, mode] = realRound(table, otherwise);
  const mark = mode.marks(record)[type];
  if (!mark) throw new Refusal('not-now', otherwise);
  mark(input);
  bookStakes(context, table);
  if (mode.isStepByStep) table.revision++;
}

export function settleRealRound(context: Context, table: Table): void {
  const [{ record }, mode] = realRound(table);
  if (!mode.isFinished(record)) throw new Refusal('not-now', mode.unfinished);
  bookRound(context, table, mode.money(record));
  mode.tidy?.(record);
  context.tables.emit(table, ...mode.payoutEvents(record));
  table.revision++;
  endRound(context, table);
}

/** A misdeal. Every stake goes back, and the same bets are laid out again. */
export function cancelRealRound(context: Context, table: Table, reason: string): void {
  const [{ id, booked }] = realRound(table);
  const noteId = saveReason(context.store, reason);
  writeJournal(context.store, context.author, { kind: 'cancel', roundId: id ?? undefined, noteId });
  bookRound(
    context,
    table,
    booked.map(() => ({ stakedCents: 0, netCents: null })),
  );
  table.revision++;
  endRound(context, table, 'void');
  for (const seat of takenSeats(table)) if (seat.dealtIn) seat.taps = [seat.lastBets];
  clearFelt(table);
  returnInvalidBets(context, table);
}

export function realRoundView(table: Table): RealRoundView | null {
  const mode = dealerModeAt(table);
  if (!table.round || !mode) return null;
  const { record, open } = table.round;
  const payouts = mode
    .money(record)
    .map((money, position) => ({ seat: must(record.seats[position], 'seat').seat, ...money }))
    .filter(({ seat }) => table.seats[seat]?.dealtIn);
  return { ...mode.view(record), payouts, maySettle: open && mode.isFinished(record) };
}

/** A seat's stakes in an open round that has no cards on the screen to lay them beside. */
export function lockedBets(table: Table, seat: Seat): Bet[] | null {
  if (!table.round?.open || !seat.dealtIn) return null;
  const { record } = table.round;
  const position = record.seats.findIndex((each) => each.seat === seat.index);
  return dealerModeAt(table)?.chips?.(record, position) ?? null;
}
