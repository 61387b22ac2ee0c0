// Keeps a table's felt and recent numbers true when one of its finished rounds is changed or voided.
import type { RoundRecord } from '../../contract/games/records';
import { moneyOf } from '../../games/settlement';
import type { Context } from '../context';
import { betsAt } from '../history/bet-changes';
import type { StoredRound } from '../history/rounds';
import { clearFelt } from './table';
import type { Table } from './table';

const LATER_SPINS = `
  SELECT count(*) FROM rounds
  WHERE id > ? AND booth_id = ? AND record ->> 'kind' = 'roulette' AND status <> 'open'
    AND id NOT IN (SELECT round_id FROM journal WHERE kind = 'cancel' AND round_id NOT NULL)`;

/** Where the round's number is among the table's recent ones, or -1. */
function recentPlace({ store }: Context, table: Table, { id, record }: StoredRound): number {
  if (record.kind !== 'roulette') return -1;
  const { recentPockets } = table;
  // A change of wheel empties the numbers, and leaves their rounds behind.
  const recentRoundIds = table.recentRoundIds?.slice(0, recentPockets.length) ?? [];
  const place = recentRoundIds.indexOf(id);
  if (place >= 0 || recentRoundIds.length === recentPockets.length) return place;
  // Format 1 did not note which round each number came from.
  const laterSpins = store.value(LATER_SPINS, id, table.id);
  return recentPockets.indexOf(record.pocket ?? '', Math.max(laterSpins, recentRoundIds.length));
}

export function showChangedRound(context: Context, round: StoredRound, record: RoundRecord): void {
  const table = context.tables.at(round.tableId);
  const place = recentPlace(context, table, round);
  if (place >= 0 && record.kind === 'roulette' && record.pocket !== null) {
    table.recentPockets = table.recentPockets.with(place, record.pocket);
  }
  if (table.round?.id !== round.id) return;
  Object.assign(table.round, { record, booked: moneyOf(record) });
  // So that All again repeats the bets that were really made.
  for (const recorded of record.seats) {
    const seat = table.seats[recorded.seat];
    if (seat?.dealtIn) seat.lastBets = betsAt(recorded);
  }
}

export function removeVoidRound(context: Context, round: StoredRound): void {
  const table = context.tables.at(round.tableId);
  const place = recentPlace(context, table, round);
  if (place >= 0) {
    table.recentPockets = table.recentPockets.toSpliced(place, 1);
    table.recentRoundIds = table.recentRoundIds?.toSpliced(place, 1);
  }
  if (table.round?.id === round.id) clearFelt(table);
}
