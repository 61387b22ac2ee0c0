// The people in a fair: adding, finding and renaming them, and giving them their starting money.
// The rest of this folder has their names, classes and tickets, and imports from a roster.
import { msg } from '@lingui/core/macro';
import { i18n } from '../../contract/language';
import type { Message } from '../../contract/language';
import { must, Refusal } from '../../contract/refusal';
import { BANK, openAccount, post } from '../../ledger/ledger';
import type { Store } from '../../storage/store';
import type { Context } from '../context';
import { lookKey, nameKey, searchKey, tidyName, turnedKeys } from './names';
import { isRude } from './rude-names';
import { mayLookLikeAnother, updateShownNames } from './shown-names';
import { liveTicket } from './tickets';

export const MOST_PLAYERS = 10_000;

export interface Player {
  id: number;
  /** For staff: the full name, with what tells it from a namesake's. */
  name: string;
  /** As it was typed or listed. */
  ownName: string;
  /** For public screens. No two players' look alike. */
  publicName: string;
  className: string | null;
  externalId: string | null;
  source: 'walk-up' | 'roster' | 'desk';
  pinHash: string | null;
  tookPart: 0 | 1;
  excluded: 0 | 1;
  rounds: number;
  balanceCents: number;
  /** Staked in a round that is not yet settled. */
  inPlayCents: number;
  /** Where they are sitting. */
  tableId: string | null;
}

/** Someone who was removed has no row in `names`, so joining it leaves them out. */
export const SELECT_PLAYERS = `
  SELECT players.id, staff_name AS name, names.name AS ownName, public_name AS publicName,
    class_name AS className, external_id AS externalId, source,
    pin_hash AS pinHash, took_part AS tookPart, excluded, rounds, balance_cents AS balanceCents,
    in_play_cents AS inPlayCents, booth_id AS tableId
  FROM players JOIN names ON names.player_id = players.id JOIN accounts ON accounts.id = players.id`;

export function playerById(store: Store, id: number): Player {
  const player = store.get<Player>(`${SELECT_PLAYERS} WHERE players.id = ?`, id);
  if (!player) throw new Refusal('not-found', msg`There is no such player in this fair.`);
  return player;
}

/** All that a table needs to know of someone at it, but for their balance. */
export interface SeatedPlayer {
  name: string;
  hasPin: 0 | 1;
  excluded: 0 | 1;
}

export function seatedPlayer(store: Store, id: number): SeatedPlayer {
  const sql = `SELECT public_name AS name, pin_hash NOTNULL AS hasPin, excluded
    FROM players JOIN names ON player_id = id WHERE id = ?`;
  return must(store.get<SeatedPlayer>(sql, id), 'seated player');
}

/**
 * Those whose name holds the letters typed: whole matches first, then names that start so. If none
 * does, the words may be in another order, or have a middle name between them.
 */
export function searchPlayers(store: Store, typed: string, className?: string): Player[] {
  const holding = (keys: string[]): { id: number }[] =>
    store.all(
      `SELECT player_id AS id FROM names
       WHERE (?3 ISNULL OR class_name = ?3) AND (public_key = ?2 OR instr(search_key, ?1)
         AND NOT EXISTS (SELECT 1 FROM json_each(?4) WHERE NOT instr(search_key, value)))
       ORDER BY instr(search_key, ?1), search_key, player_id LIMIT 50`,
      ...[keys[0] ?? '', lookKey(typed), className ?? null, JSON.stringify(keys.slice(1))],
    );
  const words = typed.trim().split(/\s+/).map(searchKey);
  const asTyped = holding([searchKey(typed)]);
  const mayBeReordered =
    asTyped.length === 0 && words.length > 1 && words.every(({ length }) => length > 1);
  return (mayBeReordered ? holding(words) : asTyped).map(({ id }) => playerById(store, id));
}

/**
 * Whoever has the name already. Staff are stopped only by the very same name. A player is also
 * stopped by one that is likely their own: it lacks only accents, is what someone is shown as, or is
 * on the list with the family name first.
 */
function holderOf({ store, author }: Context, name: string, ownerId: number): Player | null {
  const having = (condition: string, key: string): { id: number } | undefined =>
    store.get(
      `SELECT id FROM names JOIN players ON id = player_id WHERE ${condition} AND id <> ?`,
      ...[key, ownerId],
    );
  let holder = having('name_key = ?', nameKey(name));
  if (author.role === 'player') {
    holder ??= having("search_key = nullif(?, '')", searchKey(name));
    holder ??= having('public_key = ?', lookKey(name));
    for (const key of turnedKeys(name))
      holder ??= having("search_key = ? AND source = 'roster'", key);
  }
  return holder ? playerById(store, holder.id) : null;
}

/** Says first how to sign in, so that someone who has played before does not sign up twice. */
function takenWords({ store, author, settings }: Context, name: string, holder: Player): Message {
  if (author.role !== 'player') {
    return msg`"${name}" is already taken. If this is that player, find them instead. If it is someone else, add an initial or a number.`;
  }
  // To tell someone on the list to vary their name would be to offer them a second start.
  if (holder.pinHash !== null && (holder.source === 'roster' || settings.joining === 'tickets')) {
    return msg`"${name}" is already taken. If it is you, sign in with your PIN or ticket. If not, ask the staff.`;
  }
  if (holder.pinHash !== null) {
    return msg`"${name}" is already taken. If it is you, sign in with your PIN. If not, add an initial or a number.`;
  }
  return liveTicket(store, holder.id)
    ? msg`"${name}" is already taken. If it is you, scan your ticket. If it is not, or you have no ticket, ask the staff.`
    : msg`"${name}" is already taken. If it is you, ask the staff to set your PIN. If it is not, they can add you.`;
}

/** The tidy form of a name that someone may take. Staff's choices skip the profanity filter. */
export function freeName(context: Context, typed: string, ownerId = 0): string {
  const name = tidyName(typed);
  const holder = holderOf(context, name, ownerId);
  if (holder) throw new Refusal('name-taken', takenWords(context, name, holder));
  if (context.author.role === 'player' && context.settings.profanityFilter && isRude(name)) {
    throw new Refusal(
      'invalid',
      msg`Please choose another name, or ask the organiser to add yours.`,
    );
  }
  return name;
}

export interface NewPlayer
  extends
    Pick<Player, 'name' | 'source'>,
    Partial<Pick<Player, 'className' | 'externalId' | 'pinHash'>> {
  givenName?: string | null;
  /** Where they signed themselves up. */
  device?: string | null;
}

export function playerCount(store: Store): number {
  return store.value('SELECT count(*) FROM names');
}

export function requireRoomFor(store: Store, newcomers: number): void {
  if (playerCount(store) + newcomers > MOST_PLAYERS) {
    const most = i18n.number(MOST_PLAYERS);
    throw new Refusal('limit', msg`A fair can have up to ${most} players.`);
  }
}

export function addPlayer(store: Store, player: NewPlayer): number {
  requireRoomFor(store, 1);
  const standsAsTyped = player.source !== 'roster' && !mayLookLikeAnother(store, player.name);
  const id = insertPlayer(store, player);
  if (!standsAsTyped) updateShownNames(store);
  return id;
}

/** For a caller that adds many at once: it checks the room first, and updates shown names after. */
export function insertPlayer(store: Store, player: NewPlayer): number {
  const { name, source, externalId = null, pinHash = null } = player;
  const { givenName = null, className = null, device = null } = player;
  const id = openAccount(store, 'player');
  store.run(
    'INSERT INTO players (id, source, pin_hash, device) VALUES (?, ?, ?, ?)',
    ...[id, source, pinHash, device],
  );
  store.run(
    `INSERT INTO names (player_id, name, staff_name, public_name, name_key, first_key, search_key,
       public_key, external_id, given_name, class_name)
     VALUES (?1, ?2, ?2, ?2, ?3, ?3, ?4, ?5, ?6, ?7, ?8)`,
    ...[id, name, nameKey(name), searchKey(name), lookKey(name), externalId, givenName, className],
  );
  return id;
}

export function renamePlayer(store: Store, { id }: Player, name: string): void {
  store.run(
    'UPDATE names SET name = ?, name_key = ?, search_key = ? WHERE player_id = ?',
    ...[name, nameKey(name), searchKey(name), id],
  );
  updateShownNames(store);
}

/** A player gets the starting money, and a place in the standings, the first time they come. */
export function takePart({ store, settings, author, fair }: Context, id: number): void {
  if (playerById(store, id).tookPart) return;
  if (fair.state !== 'open' && fair.state !== 'paused') {
    throw new Refusal('not-now', msg`New players can join only while the fair is open.`);
  }
  store.run('UPDATE players SET took_part = 1 WHERE id = ?', id);
  const cents = settings.startingCents;
  post(store, author, { kind: 'grant', from: BANK, to: id, cents, playerId: id });
}
