import { msg } from '@lingui/core/macro';
import type { GameRecord } from '../../contract/games/records';
import { i18n } from '../../contract/language';
import { Refusal } from '../../contract/refusal';
import type { RoundMode } from '../../contract/table';
import { gameOf, moneyOf } from '../../games/list';
import { HOUSE, OF_PLAYER_SQL, PLAYER_GAIN_SQL } from '../../ledger/ledger';
import type { Store } from '../../storage/store';

export const MOST_ROUNDS = 1_000_000;

export type RoundStatus = 'open' | 'settled' | 'void';

export interface StoredRound {
  id: number;
  /** What its own account holds. */
  potCents: number;
  tableId: string;
  mode: RoundMode;
  status: RoundStatus;
  at: number;
  record: GameRecord;
}

type RoundRow = Omit<StoredRound, 'record'> & { record: string; rules: string };

const SELECT_ROUNDS = `
  SELECT rounds.id, pot_cents AS potCents, booth_id AS tableId, mode, status, at, record, rules
  FROM rounds JOIN rule_sets ON rule_sets.id = rule_set_id`;

function fromRow({ record, rules, ...round }: RoundRow): StoredRound {
  const parts = { ...(JSON.parse(record) as object), rules: JSON.parse(rules) as unknown };
  return { ...round, record: parts as GameRecord };
}

/** Rules are stored once for all the rounds that share them. */
function withoutRules(record: GameRecord): string {
  return JSON.stringify({ ...record, rules: undefined });
}

function ruleSetId(store: Store, record: GameRecord): number {
  const rules = JSON.stringify(record.rules);
  const known = store.get<{ id: number }>('SELECT id FROM rule_sets WHERE rules = ?', rules);
  return known?.id ?? store.insert('INSERT INTO rule_sets (rules) VALUES (?)', rules);
}

export function roundCount(store: Store): number {
  return store.get<{ id: number | null }>('SELECT max(id) AS id FROM rounds')?.id ?? 0;
}

export function requireRoomForRound(store: Store): void {
  if (roundCount(store) >= MOST_ROUNDS) {
    throw new Refusal(
      'limit',
      msg`A fair can have up to ${{ most: MOST_ROUNDS.toLocaleString(i18n.locale) }} rounds.`,
    );
  }
}

/** Returns its id. */
export function insertRound(
  store: Store,
  { tableId, mode, at, record }: Pick<StoredRound, 'tableId' | 'mode' | 'at' | 'record'>,
): number {
  return store.insert(
    `INSERT INTO rounds (booth_id, mode, rule_set_id, record, status, at)
     VALUES (?, ?, ?, ?, 'open', ?)`,
    ...[tableId, mode, ruleSetId(store, record), withoutRules(record), at],
  );
}

export function closeRound(
  store: Store,
  id: number,
  record: GameRecord,
  status: RoundStatus,
): void {
  store.run(
    'UPDATE rounds SET record = ?, status = ? WHERE id = ?',
    withoutRules(record),
    status,
    id,
  );
}

export function roundById(store: Store, id: number): StoredRound {
  const row = store.get<RoundRow>(`${SELECT_ROUNDS} WHERE rounds.id = ?`, id);
  if (!row) throw new Refusal('not-found', msg`There is no round ${id}.`);
  return fromRow(row);
}

/** In order. An open round's record is as it began: its table holds the steps since. */
export function* allRounds(store: Store, afterId = 0): Generator<StoredRound> {
  const sql = `${SELECT_ROUNDS} WHERE rounds.id > ? ORDER BY rounds.id`;
  for (const row of store.iterate<RoundRow>(sql, afterId)) yield fromRow(row);
}

export function voidRoundRow(store: Store, id: number): void {
  store.run("UPDATE rounds SET status = 'void' WHERE id = ?", id);
}

/** The account that a round is played against. */
export function bankOf(record: GameRecord): number {
  return gameOf(record).bank?.(record.rules) ?? HOUSE;
}

/** The ids of its players, leaving out practice seats. */
export function playersIn({ record }: StoredRound): number[] {
  return record.seats.flatMap(({ playerId }) => playerId ?? []);
}

/** What a finished record wins or loses each of its players, leaving out practice seats. */
export function netByPlayer(record: GameRecord): Map<number, number> {
  const nets = new Map<number, number>();
  moneyOf(record).forEach(({ netCents }, position) => {
    if (netCents === null) throw new Error('it is unfinished');
    const playerId = record.seats[position]?.playerId;
    if (playerId) nets.set(playerId, netCents);
  });
  return nets;
}

/** What a round has won or lost a player, corrections included. */
export function paidCents(store: Store, roundId: number, playerId: number): number {
  const sql = `SELECT total(${PLAYER_GAIN_SQL}) FROM transfers WHERE ${OF_PLAYER_SQL} AND round_id = ?`;
  return store.value(sql, playerId, roundId);
}
