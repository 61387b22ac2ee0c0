import type { QuickRecord } from '../../contract/games/records';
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

/** A mark may change a stake, as a double or a split does. */
export function markQuickRound(
  context: Context,
  table: Table,
  mark: (record: QuickRecord) => void,
): void {
  mark(realRecord(table, 'quick'));
  bookStakes(context, table);
}
