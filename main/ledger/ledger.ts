// The books, in double entry and whole cents. `post` is the only code that changes a balance, and
// transfers are only ever added. `audit.ts` checks that the two agree.
import { must } from '../contract/refusal';
import type { Store } from '../storage/store';

/** Holds all that is staked. Each round has its own part of it, which ends at zero. */
export const POTS = 0;
/** Issues the starting money and top-ups, so its balance is minus all the money there is. */
export const BANK = 1;
export const HOUSE = 2;
/** Holds the worth of the real chips that are out. */
export const CHIPS = 3;

export type AccountKind = 'pots' | 'bank' | 'house' | 'chips' | 'player' | 'stall';

export type TransferKind =
  /** Bank to player, once. */
  | 'grant'
  /** Player to bank: the starting money of someone who is removed without having played. */
  | 'removal'
  /** Bank to player, in thanks for a gift. */
  | 'top-up'
  /** Player to bank. */
  | 'top-up-undone'
  /** Player to round. */
  | 'stake'
  /** Round to player: the part of a stake that was not lost. */
  | 'return'
  /** House to player. In a stall's play, here and below, the stall takes the house's place. */
  | 'win'
  /** Round to house. */
  | 'loss'
  /** Between house and player: undoes a voided round's result. */
  | 'void'
  /** Between house and player: makes a round pay what it should have. */
  | 'correction'
  /** Between house and player, outside any round. */
  | 'adjustment'
  /** Player to chips. */
  | 'buy-chips'
  /** Chips to player. */
  | 'cash-in'
  /** Between bank and stall. It alone concerns no player. */
  | 'float'
  /** Player to stall. */
  | 'to-stall'
  /** Stall to player. */
  | 'from-stall';

/** The kinds that playing a round posts, for `kind IN`. */
export const PLAY_KINDS_SQL = "('stake', 'return', 'win', 'loss')";
/** What a row of transfers adds to its player's balance. */
export const PLAYER_GAIN_SQL = 'cents * ((to_account = player_id) - (from_account = player_id))';

/** Picks the transfers that concern the player in `?1`, by following them back from the newest. */
export const OF_PLAYER_SQL = `transfers.seq IN (
  WITH RECURSIVE theirs (seq) AS (
    SELECT last_seq FROM accounts WHERE id = ?1
    UNION ALL SELECT previous_seq FROM theirs JOIN transfers USING (seq) WHERE previous_seq < seq)
  SELECT seq FROM theirs)`;

/** Who caused an entry, and when. */
export interface Author {
  role: 'player' | 'dealer' | 'organiser' | 'clock';
  at: number;
}

export interface Transfer {
  kind: TransferKind;
  from: number;
  to: number;
  cents: number;
  /** The player it concerns, even if the money does not pass through their account. */
  playerId: number | null;
  roundId?: number;
  noteId?: number;
}

export function openAccount(store: Store, kind: AccountKind): number {
  return store.insert('INSERT INTO accounts (kind) VALUES (?)', kind);
}

export function balanceOf(store: Store, account: number): number {
  const sql = 'SELECT balance_cents AS cents FROM accounts WHERE id = ?';
  return must(store.get<{ cents: number }>(sql, account), 'account').cents;
}

/** 0 while the ledger is empty. */
export function lastTransferSeq(store: Store): number {
  return store.value('SELECT coalesce(max(seq), 0) FROM transfers');
}

/** The only way that money moves. The file itself refuses an overdraft or a part of a cent. */
export function post(store: Store, author: Author, transfer: Transfer): void {
  const { kind, from, to, cents, playerId, roundId = null, noteId = null } = transfer;
  if (cents === 0) return;
  const seq = store.insert(
    `INSERT INTO transfers
       (kind, from_account, to_account, cents, player_id, round_id, note_id, role, at, previous_seq)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, (SELECT last_seq FROM accounts WHERE id = ?5))`,
    ...[kind, from, to, cents, playerId, roundId, noteId, author.role, author.at],
  );
  const adjust = 'UPDATE accounts SET balance_cents = balance_cents + ? WHERE id = ?';
  store.run(adjust, -cents, from);
  store.run(adjust, cents, to);
  store.run('UPDATE accounts SET last_seq = ? WHERE id = ?', seq, playerId);
  if (from === POTS || to === POTS) {
    const sql = 'UPDATE rounds SET pot_cents = pot_cents + ? WHERE id = ?';
    store.run(sql, to === POTS ? cents : -cents, must(roundId, "pot's round"));
  }
}
