import type { TableEvent } from '../../contract/table';
import type { Store } from '../../storage/store';
import { emptyTable } from './table';
import type { Table } from './table';

/** A table, and its JSON as it was last read or saved. */
export interface KnownTable {
  table: Table;
  state: string;
}

interface Loaded {
  known: KnownTable;
  revisionBefore: number;
  events: TableEvent[];
}

/** The tables that one transaction has looked at, and what happened at each. */
export class Tables {
  private readonly loaded = new Map<string, Loaded>();

  /** Tables in `known` are changed in place, so whoever keeps it must empty it after a rollback. */
  constructor(
    private readonly store: Store,
    private readonly known = new Map<string, KnownTable>(),
  ) {}

  at(tableId: string): Table {
    return this.load(tableId).known.table;
  }

  all(): Table[] {
    const stored = this.store.all<{ id: string }>('SELECT booth_id AS id FROM tables');
    return [...new Set([...stored.map(({ id }) => id), ...this.loaded.keys()])].map((id) =>
      this.at(id),
    );
  }

  emit(table: Table, ...events: TableEvent[]): void {
    this.load(table.id).events.push(...events);
  }

  eventsAt(tableId: string): TableEvent[] {
    return this.loaded.get(tableId)?.events ?? [];
  }

  revisionBefore(tableId: string): number {
    return this.load(tableId).revisionBefore;
  }

  /** Returns the ids of the tables that changed. */
  save(): string[] {
    const changed: string[] = [];
    for (const [tableId, { known }] of this.loaded) {
      const state = JSON.stringify(known.table);
      if (state === known.state) continue;
      this.store.run(
        'INSERT INTO tables VALUES (?, ?) ON CONFLICT DO UPDATE SET state = ?2',
        tableId,
        state,
      );
      known.state = state;
      changed.push(tableId);
    }
    return changed;
  }

  private load(tableId: string): Loaded {
    let entry = this.loaded.get(tableId);
    if (!entry) {
      const known = this.known.get(tableId) ?? this.read(tableId);
      entry = { known, revisionBefore: known.table.revision, events: [] };
      this.loaded.set(tableId, entry);
    }
    return entry;
  }

  private read(tableId: string): KnownTable {
    const stored = this.store.get<{ state: string }>(
      'SELECT state FROM tables WHERE booth_id = ?',
      tableId,
    );
    // Format 1 has no id in a table's JSON.
    const table = stored
      ? { ...(JSON.parse(stored.state) as Table), id: tableId }
      : emptyTable(tableId);
    const known = { table, state: JSON.stringify(table) };
    this.known.set(tableId, known);
    return known;
  }
}
