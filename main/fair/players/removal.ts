// Taking someone who has never played out of the fair. The books and the journal keep their number.
import { msg } from '@lingui/core/macro';
import type { Message } from '../../contract/language';
import { Refusal } from '../../contract/refusal';
import { BANK, OF_PLAYER_SQL, post } from '../../ledger/ledger';
import type { Store } from '../../storage/store';
import type { Context } from '../context';
import { writeJournal } from '../journal';
import { signPhoneOut } from '../phones/own-table';
import { forgetCustomer } from '../stalls/keeper';
import { settlementsOf } from '../standings/entrants';
import { startIfAllReady } from '../tables/round-start';
import { signOut } from '../tables/seating';
import { isPlaying, takenSeats } from '../tables/table';
import type { Table } from '../tables/table';
import { takeOffEveryList } from '../tables/waiting-list';
import type { Player } from './players';
import { updateShownNames } from './shown-names';

/** Null if they can be removed. Signing in, and so getting the starting money, is not playing. */
export function whyNotRemovable(store: Store, player: Player): Message | null {
  const { id, name, tookPart, rounds } = player;
  if (!tookPart) return null;
  const moved = `SELECT 1 FROM transfers WHERE ${OF_PLAYER_SQL} AND kind <> 'grant'`;
  if (rounds > 0 || store.get(moved, id)) {
    return msg`${name} has played or had money moved, so the books need them. Exclude them instead.`;
  }
  const drawn = store.get("SELECT 1 FROM journal WHERE kind = 'raffle-draw' AND player_id = ?", id);
  if (drawn || settlementsOf(store).some(({ winners }) => winners.includes(id))) {
    return msg`${name} has won a draw or a play-off, so the record needs them. Exclude them instead.`;
  }
  return null;
}

/** Gives the table that they left. Someone in the middle of a round is signed out when it ends. */
export function leaveSeat(context: Context, { id, tableId }: Player): Table | null {
  if (tableId === null) return null;
  const table = context.tables.at(tableId);
  const seat = takenSeats(table).find(({ playerId }) => playerId === id);
  if (!seat || isPlaying(table, seat)) return null;
  signOut(context, table, seat);
  return table;
}

export function removePlayers(context: Context, players: Player[]): void {
  const { store, author } = context;
  for (const player of players) {
    const { id, balanceCents: cents } = player;
    const reason = whyNotRemovable(store, player);
    if (reason) throw new Refusal('not-now', reason);
    signPhoneOut(context, id, 'excluded');
    takeOffEveryList(context, id);
    forgetCustomer(context, id);
    post(store, author, { kind: 'removal', from: id, to: BANK, cents, playerId: id });
    store.run('UPDATE players SET took_part = 0, excluded = 1, pin_hash = NULL WHERE id = ?', id);
    store.run('UPDATE tickets SET cancelled = 1 WHERE player_id = ?', id);
    store.run('DELETE FROM frozen_board WHERE player_id = ?', id);
    writeJournal(store, author, { kind: 'removal', playerId: id });
  }
  // All leave their seats before any round starts, so that none of them is dealt in.
  const tables = players.flatMap((player) => leaveSeat(context, player) ?? []);
  for (const { id } of players) store.run('DELETE FROM names WHERE player_id = ?', id);
  updateShownNames(store);
  for (const table of new Set(tables)) startIfAllReady(context, table);
  context.concernsEveryScreen = true;
}
