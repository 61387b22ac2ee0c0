import type { Store } from '../../storage/store';

/** The name of the dealer's device that made an entry of the ledger, if one did. */
export function deviceOfEntry(store: Store, seq: number): string | undefined {
  const sql = 'SELECT name FROM device_entries JOIN phones ON id = phone_id WHERE seq = ?';
  return store.get<{ name: string }>(sql, seq)?.name;
}
