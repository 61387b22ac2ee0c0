import { must, Refusal } from '../../contract/refusal';
import { BANK, openAccount, post } from '../../ledger/ledger';
import type { Store } from '../../storage/store';
import type { Context } from '../context';
import { isRude, nameKey, searchKey, shortName, tidyName } from './names';

export const MOST_PLAYERS = 10_000;

export interface Player {
  id: number;
  name: string;
  publicName: string;
  externalId: string | null;
  source: 'walk-up' | 'roster';
  pinHash: string | null;
  tookPart: 0 | 1;
  excluded: 0 | 1;
  rounds: number;
  balanceCents: number;
  /** Staked in a round that is not yet settled. */
  inPlayCents: number;
  /** Where they are sitting. */
  boothId: string | null;
}

export const SELECT_PLAYERS = `
  SELECT players.id, name, public_name AS publicName, external_id AS externalId, source,
    pin_hash AS pinHash, took_part AS tookPart, excluded, rounds, balance_cents AS balanceCents,
    in_play_cents AS inPlayCents, booth_id AS boothId
  FROM players JOIN names ON names.player_id = players.id JOIN accounts ON accounts.id = players.id`;

export function playerById(store: Store, id: number): Player {
  const player = store.get<Player>(`${SELECT_PLAYERS} WHERE players.id = ?`, id);
  if (!player) throw new Refusal('not-found', 'There is no such player in this fair.');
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
  return must(store.recall<SeatedPlayer>(sql, id), 'seated player');
}

/** Those whose name holds the letters typed: whole matches first, then names that start so. */
export function searchPlayers(store: Store, typed: string): Player[] {
  return store
    .all<{ id: number }>(
      `SELECT player_id AS id FROM names WHERE instr(search_key, ?1)
       ORDER BY instr(search_key, ?1), search_key, player_id LIMIT 50`,
      searchKey(typed),
    )
    .map(({ id }) => playerById(store, id));
}

/** The tidy form of a name that someone may take. Staff's choices skip the profanity filter. */
export function freeName({ store, settings, author }: Context, typed: string, ownerId = 0): string {
  const name = tidyName(typed);
  const taken = 'SELECT 1 FROM names WHERE name_key = ? AND player_id <> ?';
  if (store.get(taken, nameKey(name), ownerId)) {
    throw new Refusal(
      'name-taken',
      `"${name}" is already taken. Add an initial or a number, or sign in if it is you.`,
    );
  }
  if (author.role === 'player' && settings.profanityFilter && isRude(name)) {
    throw new Refusal('invalid', 'Please choose another name, or ask the organiser to add yours.');
  }
  return name;
}

export type NewPlayer = Pick<Player, 'name' | 'source'> &
  Partial<Pick<Player, 'publicName' | 'externalId' | 'pinHash'>>;

export function playerCount(store: Store): number {
  return store.value('SELECT count(*) FROM names');
}

export function requireRoomFor(store: Store, newcomers: number): void {
  if (playerCount(store) + newcomers > MOST_PLAYERS) {
    throw new Refusal(
      'limit',
      `A fair can have up to ${MOST_PLAYERS.toLocaleString('en')} players.`,
    );
  }
}

export function addPlayer(store: Store, player: NewPlayer): number {
  requireRoomFor(store, 1);
  return insertPlayer(store, player);
}

/** For a caller that has made sure of the room for many at once. */
export function insertPlayer(store: Store, player: NewPlayer): number {
  const { name, source, publicName = name, externalId = null, pinHash = null } = player;
  const id = openAccount(store, 'player');
  const key = nameKey(name);
  store.run('INSERT INTO players (id, source, pin_hash) VALUES (?, ?, ?)', id, source, pinHash);
  store.run(
    'INSERT INTO names VALUES (?, ?, ?, ?, ?, ?, ?, NULL)',
    ...[id, name, publicName, key, externalId, searchKey(name), key],
  );
  return id;
}

export function renamePlayer(store: Store, { id, source }: Player, name: string): void {
  store.run(
    'UPDATE names SET name = ?, public_name = ?, name_key = ?, search_key = ? WHERE player_id = ?',
    ...[name, source === 'roster' ? shortName(name) : name, nameKey(name), searchKey(name), id],
  );
}

/** A player gets the starting money, and a place in the standings, the first time they come. */
export function takePart({ store, settings, author, fair }: Context, id: number): void {
  if (playerById(store, id).tookPart) return;
  if (fair.state !== 'open' && fair.state !== 'paused') {
    throw new Refusal('not-now', 'New players can join only while the fair is open.');
  }
  store.run('UPDATE players SET took_part = 1 WHERE id = ?', id);
  const cents = settings.startingCents;
  post(store, author, { kind: 'grant', from: BANK, to: id, cents, playerId: id });
}
