import { createHash } from 'node:crypto';
import type { Store } from '../store';

/** Where a copy of a fair ends. Transfers and the journal only grow, so this stands for it all. */
export interface LastEntries {
  transfer: number;
  journal: number;
  /** Of those two rows, since a copy that went another way has other rows under the same numbers. */
  digest: string;
}

function digestOf(store: Store, transfer: number, journal: number): string {
  const rows = [
    store.get('SELECT kind, player_id, cents, at FROM transfers WHERE seq = ?', transfer),
    store.get('SELECT kind, at FROM journal WHERE seq = ?', journal),
  ];
  return createHash('sha256').update(JSON.stringify(rows)).digest('hex');
}

export function lastEntriesOf(store: Store): LastEntries {
  const transfer = store.value('SELECT coalesce(max(seq), 0) FROM transfers');
  const journal = store.value('SELECT coalesce(max(seq), 0) FROM journal');
  return { transfer, journal, digest: digestOf(store, transfer, journal) };
}

/** Whether this copy of a fair has everything up to where another ends. */
export function holdsEntries(store: Store, { transfer, journal, digest }: LastEntries): boolean {
  return digestOf(store, transfer, journal) === digest;
}
