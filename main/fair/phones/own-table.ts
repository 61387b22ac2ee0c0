// A table of one's own: sitting down at it, and the ways in which a player leaves it.
import { msg } from '@lingui/core/macro';
import type { SessionEnd } from '../../contract/phones';
import { Refusal } from '../../contract/refusal';
import type { Store } from '../../storage/store';
import type { Context } from '../context';
import { playerById } from '../players/players';
import { abandonRound } from '../tables/playing';
import { vacate } from '../tables/seating';
import { roundIsOpen, takenSeats } from '../tables/table';
import type { Table } from '../tables/table';
import { endToken, liveSessionOf, tableIdOf } from './sessions';
import type { PhoneSession } from './sessions';
import { IS_OWN_TABLE_SQL, isOwnTable } from './table-ids';

/** A visitor's practice table is forgotten once this many newer tables have been made. */
const KEPT_TABLES = 5000;

/** Stands and settles any hand, and frees the seat. */
export function clearOwnTable(context: Context, table: Table): void {
  if (table.round?.open) abandonRound(context, table);
  for (const seat of takenSeats(table)) {
    // A part of the room's round cannot be hurried. It stands, and then the seat is freed.
    if (seat.part?.open) seat.absence = 'gone';
    else vacate(context, table, seat);
  }
}

/** Frees the seat for its own phone, which must not use it to get out of a hand. */
export function standUp(context: Context): void {
  const { table } = context;
  if (roundIsOpen(table) && takenSeats(table).some(({ playerId }) => playerId !== null))
    throw new Refusal('not-now', msg`Finish this hand first.`);
  clearOwnTable(context, table);
}

export function endOwnSession(context: Context, session: PhoneSession, why: SessionEnd): void {
  const table = context.tables.at(tableIdOf(session));
  clearOwnTable(context, table);
  table.kept = {};
  endToken(context, session, why);
}

export function signPhoneOut(context: Context, playerId: number, why: SessionEnd): void {
  const session = liveSessionOf(context.store, playerId);
  if (session) endOwnSession(context, session, why);
}

/** For a player who is about to sit at the caller's table. */
export function leavePhone(context: Context, playerId: number): void {
  const { tableId } = playerById(context.store, playerId);
  if (tableId !== null && tableId !== context.tableId && isOwnTable(tableId))
    clearOwnTable(context, context.tables.at(tableId));
  const session = liveSessionOf(context.store, playerId);
  // A dealer who seats someone does not sign them in, so their phone stays theirs.
  if (session && tableIdOf(session) !== context.tableId && context.table.mode === 'self')
    endOwnSession(context, session, 'signed-in-elsewhere');
}

/** Those with money on them. The desk asks often, so it reads no table. */
export function openHandsOnPhones(store: Store): number {
  return store.value(
    `SELECT count(*) FROM players JOIN accounts USING (id)
     WHERE in_play_cents > 0 AND ${IS_OWN_TABLE_SQL}`,
  );
}

/** So that a phone which has gone to sleep in mid-hand holds nothing up. */
export function standPhonesHands(context: Context): void {
  if (context.fair.state !== 'closed') return;
  for (const table of context.tables.all())
    if (isOwnTable(table.id) && roundIsOpen(table)) clearOwnTable(context, table);
  // The final standings must not wait for a phone to show its cards.
  context.afterCommit.push(() => context.services.heldResults.release(isOwnTable));
}

export function forgetOldPracticeTables({ store }: Context): void {
  const forgotten = store.all<{ id: string }>(
    `DELETE FROM tables WHERE rowid <= (SELECT max(rowid) FROM tables) - ${KEPT_TABLES}
       AND +${IS_OWN_TABLE_SQL}
       AND NOT EXISTS (SELECT 1 FROM phones WHERE token_hash = substr(booth_id, 7))
     RETURNING booth_id AS id`,
  );
  for (const { id } of forgotten) store.run('DELETE FROM phone_replies WHERE session_id = ?', id);
}
