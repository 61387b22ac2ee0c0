import { t } from '@lingui/core/macro';
import type { LedgerLine } from '../../contract/results';
import { BANK, CHIPS, HOUSE } from '../../ledger/ledger';
import type { Store } from '../../storage/store';

type Row = Omit<LedgerLine, 'at' | 'from' | 'to'> & { at: number; source: number; target: number };

/** Accounts that share a name are told apart by their numbers. */
function accountNames(store: Store): Map<number, string> {
  const accounts = [
    { id: BANK, name: t({ message: 'Bank', context: 'account in the ledger' }) },
    { id: HOUSE, name: t({ message: 'House', context: 'account in the ledger' }) },
    { id: CHIPS, name: t`Chips` },
    ...store.all<{ id: number; name: string }>(
      `SELECT id, coalesce(name, ?) AS name FROM players LEFT JOIN names ON player_id = id
       UNION ALL SELECT id, name FROM stalls`,
      t`Removed player`,
    ),
  ];
  const sharing = Map.groupBy(accounts, ({ name }) => name);
  return new Map(
    accounts.map(({ id, name }) => [
      id,
      id <= CHIPS || sharing.get(name)?.length === 1 ? name : t`${name} (no. ${id})`,
    ]),
  );
}

/** The whole ledger in order, or the entries of one class's players, a line at a time. */
export function* ledgerLines(store: Store, className?: string): Generator<LedgerLine> {
  const names = accountNames(store);
  for (const { seq, at, kind, source, target, cents, roundId, role, note } of store.iterate<Row>(
    `SELECT seq, at, kind, from_account AS source, to_account AS target, cents,
       round_id AS roundId, role, coalesce(notes.text, ?2 || phones.name) AS note
     FROM transfers LEFT JOIN notes ON notes.id = note_id
       LEFT JOIN device_entries USING (seq) LEFT JOIN phones ON phones.id = phone_id
     WHERE ?1 ISNULL OR transfers.player_id IN (SELECT player_id FROM names WHERE class_name = ?1) ORDER BY seq`,
    className ?? null,
    `${t({ message: 'Device:', comment: "Before the name of a dealer's device." })} `,
  )) {
    const from = names.get(source) ?? t`Round ${{ roundId: roundId ?? '' }}`;
    const to = names.get(target) ?? t`Round ${{ roundId: roundId ?? '' }}`;
    yield { seq, at: new Date(at).toISOString(), kind, from, to, cents, roundId, role, note };
  }
}
