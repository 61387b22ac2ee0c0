// What a table shows of its finished rounds: the last one on the felt, and a list of how the latest
// came out. Both stay true when a round is changed or voided, or the rules change.
import type { GameRecord } from '../../contract/games/records';
import type { Settings } from '../../contract/settings';
import type { DealerMode } from '../../games/game';
import { GAME_LIST, gameOf, keepingOf } from '../../games/list';
import type { Context } from '../context';
import type { StoredRound } from '../history/rounds';
import { clearFelt, partsAt, roundIsOpen, takenSeats } from './table';
import type { Table, TableRound } from './table';
import { keep } from './table-game';

export const MOST_RECENT = 14;

const LATER_ROUNDS = `
  SELECT count(*) FROM rounds
  WHERE id > ? AND booth_id = ? AND record ->> 'kind' = ? AND status <> 'open'
    AND id NOT IN (SELECT round_id FROM journal WHERE kind = 'cancel' AND round_id NOT NULL)`;

export function outcomeOf(record: GameRecord): string | null {
  return keepingOf(record).outcome?.(record) ?? null;
}

export function listOutcome(table: Table, { id, record }: TableRound): void {
  const outcome = outcomeOf(record);
  if (outcome === null) return;
  const { recent = [], recentRoundIds = [] } = table.kept[table.game] ?? {};
  keep(table, table.game, {
    recent: [outcome, ...recent].slice(0, MOST_RECENT),
    recentRoundIds: [id, ...recentRoundIds].slice(0, MOST_RECENT),
  });
}

/** Where the round's outcome is among the table's recent ones, or -1. */
function recentPlace({ store }: Context, table: Table, { id, record }: StoredRound): number {
  const { recent = [], recentRoundIds = [] } = table.kept[gameOf(record).id] ?? {};
  const place = recentRoundIds.slice(0, recent.length).indexOf(id);
  if (place >= 0 || recentRoundIds.length >= recent.length) return place;
  // Format 1 did not note which round each outcome came from.
  const laterCount = store.value(LATER_ROUNDS, id, table.id, record.kind);
  return recent.indexOf(outcomeOf(record) ?? '', Math.max(laterCount, recentRoundIds.length));
}

export function showChangedRound(
  context: Context,
  round: StoredRound,
  record: GameRecord,
  mode: DealerMode,
): void {
  const table = context.tables.at(round.tableId);
  const place = recentPlace(context, table, round);
  const outcome = outcomeOf(record);
  const { id } = gameOf(record);
  if (place >= 0 && outcome !== null) {
    keep(table, id, { recent: table.kept[id]?.recent?.with(place, outcome) });
  }
  const onFelt = [table.round, ...partsAt(table)].find((each) => each?.id === round.id);
  if (!onFelt) return;
  Object.assign(onFelt, { record, booked: mode.money(record) });
  // So that All again repeats the bets that were really made.
  record.seats.forEach(({ seat: index }, position) => {
    const seat = table.seats[index];
    if (seat?.dealtIn) seat.lastBets = mode.bets(record, position);
  });
}

export function removeVoidRound(context: Context, round: StoredRound): void {
  const table = context.tables.at(round.tableId);
  const place = recentPlace(context, table, round);
  const { id } = gameOf(round.record);
  if (place >= 0) {
    const { recent, recentRoundIds } = table.kept[id] ?? {};
    keep(table, id, {
      recent: recent?.toSpliced(place, 1),
      recentRoundIds: recentRoundIds?.toSpliced(place, 1),
    });
  }
  if (table.round?.id === round.id) clearFelt(table);
  for (const seat of takenSeats(table)) if (seat.part?.id === round.id) delete seat.part;
}

/** Drops what makes no sense under the new settings, such as the numbers of another wheel. */
export function forgetOutdatedRounds(table: Table, before: Settings, after: Settings): void {
  for (const game of GAME_LIST) {
    if (game.keepsResults?.(game.terms(before).rules, game.terms(after).rules) ?? true) continue;
    keep(table, game.id, { recent: [], recentRoundIds: [] });
    if (table.game === game.id && !roundIsOpen(table)) clearFelt(table);
  }
}
