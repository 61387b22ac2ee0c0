import type { LedgerLine } from '../contract/results';
import { BANK, CHIPS, HOUSE } from '../ledger/ledger';
import type { Store } from '../storage/store';

type Row = Omit<LedgerLine, 'at' | 'from' | 'to'> & { at: number; source: number; target: number };

/** Accounts that share a name are told apart by their numbers. */
function accountNames(store: Store): Map<number, string> {
  const accounts = [
    { id: BANK, name: 'Bank' },
    { id: HOUSE, name: 'House' },
    { id: CHIPS, name: 'Chips' },
    ...store.all<{ id: number; name: string }>(
      'SELECT player_id AS id, name FROM names UNION ALL SELECT id, name FROM stalls',
    ),
  ];
  const sharing = Map.groupBy(accounts, ({ name }) => name);
  return new Map(
    accounts.map(({ id, name }) => [
      id,
      id <= CHIPS || sharing.get(name)?.length === 1 ? name : `${name} (no. ${id})`,
    ]),
  );
}

/** The whole ledger in order, one line at a time. */
export function* ledgerLines(store: Store): Generator<LedgerLine> {
  const names = accountNames(store);
  for (const { seq, at, kind, source, target, cents, roundId, role, note } of store.iterate<Row>(
    `SELECT seq, at, kind, from_account AS source, to_account AS target, cents,
       round_id AS roundId, role, notes.text AS note
     FROM transfers LEFT JOIN notes ON notes.id = note_id ORDER BY seq`,
  )) {
    const from = names.get(source) ?? `Round ${roundId}`;
    const to = names.get(target) ?? `Round ${roundId}`;
    yield { seq, at: new Date(at).toISOString(), kind, from, to, cents, roundId, role, note };
  }
}
