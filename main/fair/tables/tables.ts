import type { TableEvent } from '../../contract/table';
import type { Store } from '../../storage/store';
import { isOwnTable, SELECT_SHARED_TABLE_IDS } from '../phones/table-ids';
import { tableFromJson, tableToJson } from '../released';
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
    return this.among(this.store.all('SELECT booth_id AS id FROM tables'), [...this.loaded.keys()]);
  }

  /** Leaves out the phones' own tables, of which there may be thousands. */
  shared(): Table[] {
    return this.among(
      this.store.all(SELECT_SHARED_TABLE_IDS),
      [...this.loaded.keys()].filter((id) => !isOwnTable(id)),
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
      const state = tableToJson(known.table);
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

  /** For after a rollback. */
  forget(): void {
    for (const id of this.loaded.keys()) this.known.delete(id);
  }

  private among(stored: { id: string }[], loadedIds: string[]): Table[] {
    return [...new Set([...stored.map(({ id }) => id), ...loadedIds])].map((id) => this.at(id));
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
    const table = stored ? { ...tableFromJson(stored.state), id: tableId } : emptyTable(tableId);
    const known = { table, state: tableToJson(table) };
    this.known.set(tableId, known);
    return known;
  }
}
