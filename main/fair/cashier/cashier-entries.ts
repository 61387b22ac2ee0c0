// A cashier's entry is never edited. Correcting it moves the difference, between the same accounts.
import { msg } from '@lingui/core/macro';
import type { CashierEntry, CashierKind } from '../../contract/history';
import { moneyText } from '../../contract/money';
import { Refusal } from '../../contract/refusal';
import type { ParsedInputOf } from '../../contract/requests';
import { CHIPS } from '../../ledger/ledger';
import type { Store } from '../../storage/store';
import type { Context } from '../context';
import { applyCorrection } from '../history/corrections';
import type { CorrectionDetail } from '../history/corrections';
import { playerById } from '../players/players';
import type { EntryCorrection } from './chips-held';

const LATEST_ENTRIES = 30;

export const CASHIER_KINDS_SQL = "('buy-chips', 'cash-in', 'to-stall', 'from-stall')";

export interface StoredEntry {
  seq: number;
  at: number;
  kind: CashierKind;
  playerId: number;
  /** The other side: the chips, or a stall. */
  account: number;
  cents: number;
}

/** Leaves out the corrections of entries, which are those with a reason. */
const SELECT_ENTRIES = `
  SELECT seq, at, kind, player_id AS playerId, from_account + to_account - player_id AS account, cents
  FROM transfers WHERE round_id IS NULL AND kind IN ${CASHIER_KINDS_SQL} AND note_id IS NULL`;

export function storedEntry(store: Store, seq: number): StoredEntry | undefined {
  return store.get<StoredEntry>(`${SELECT_ENTRIES} AND seq = ?`, seq);
}

/** 1 if an entry of this kind pays the player, and -1 if they pay. */
export function signOf(kind: CashierKind): 1 | -1 {
  return kind === 'buy-chips' || kind === 'to-stall' ? -1 : 1;
}

/** The kind of transfer that gives a player `gainCents` from the chips or a stall. */
export function kindFor(account: number, gainCents: number): CashierKind {
  if (account === CHIPS) return gainCents < 0 ? 'buy-chips' : 'cash-in';
  return gainCents < 0 ? 'to-stall' : 'from-stall';
}

/** The entry's amount as last corrected, and what that correction could not take. */
function asCorrected(store: Store, entry: StoredEntry): { cents: number; shortCents: number } {
  const row = store.get<{ detail: string }>(
    `SELECT detail FROM journal WHERE kind = 'correct-entry' AND detail ->> 'seq' = ?
     ORDER BY seq DESC LIMIT 1`,
    entry.seq,
  );
  if (!row) return { cents: entry.cents, shortCents: 0 };
  const { cents, shortCents } = JSON.parse(row.detail) as EntryCorrection & CorrectionDetail;
  return { cents, shortCents: shortCents[entry.playerId] ?? 0 };
}

export function describeEntry(store: Store, entry: StoredEntry): CashierEntry {
  const { seq, at, kind, playerId, account } = entry;
  const stall = store.get<{ name: string }>('SELECT name FROM stalls WHERE id = ?', account);
  return {
    ...{ seq, at, kind, playerId, stall: stall?.name ?? null },
    name: playerById(store, playerId).name,
    enteredCents: entry.cents,
    cents: asCorrected(store, entry).cents,
  };
}

/** Newest first. */
export function latestEntries({ store }: Context): CashierEntry[] {
  return store
    .all<StoredEntry>(`${SELECT_ENTRIES} ORDER BY seq DESC LIMIT ${LATEST_ENTRIES}`)
    .map((entry) => describeEntry(store, entry));
}

export function correctEntry(context: Context, input: ParsedInputOf<'correct-entry'>): void {
  const { seq, cents } = input;
  const entry = storedEntry(context.store, seq);
  if (!entry) throw new Refusal('not-found', msg`Entry ${seq} is not one that a cashier made.`);
  const corrected = asCorrected(context.store, entry);
  if (cents === corrected.cents) {
    const amount = moneyText(cents);
    throw new Refusal(
      'invalid',
      cents === 0
        ? msg`That entry is already reversed.`
        : msg`That entry already stands at ${amount}.`,
    );
  }
  const { playerId, account } = entry;
  const gainCents = signOf(entry.kind) * (cents - corrected.cents) - corrected.shortCents;
  const route = { kind: kindFor(account, gainCents), account };
  applyCorrection(
    context,
    { ...input, kind: 'correct-entry', playerId, route, detail: { seq, cents } },
    [[playerId, gainCents]],
  );
}
