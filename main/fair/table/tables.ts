import type { TableEvent } from '../../contract/table';
import type { Store } from '../../storage/store';
import { emptyTable } from './table';
import type { Table } from './table';

interface Loaded {
  table: Table;
  storedJson: string;
  storedRevision: number;
  events: TableEvent[];
}

/** The tables that one transaction has looked at, and what happened at each. */
export class Tables {
  private readonly loaded = new Map<string, Loaded>();

  constructor(private readonly store: Store) {}

  at(boothId: string): Table {
    return this.load(boothId).table;
  }

  all(): Table[] {
    const stored = this.store.all<{ id: string }>('SELECT booth_id AS id FROM tables');
    return [...new Set([...stored.map(({ id }) => id), ...this.loaded.keys()])].map((id) =>
      this.at(id),
    );
  }

  emit(table: Table, ...events: TableEvent[]): void {
    this.load(table.boothId).events.push(...events);
  }

  eventsAt(boothId: string): TableEvent[] {
    return this.loaded.get(boothId)?.events ?? [];
  }

  revisionBefore(boothId: string): number {
    return this.load(boothId).storedRevision;
  }

  /** Returns the booths whose table changed. */
  save(): string[] {
    const changed: string[] = [];
    for (const [boothId, { table, storedJson }] of this.loaded) {
      const json = JSON.stringify(table);
      if (json === storedJson) continue;
      this.store.run(
        'INSERT INTO tables VALUES (?, ?) ON CONFLICT DO UPDATE SET state = excluded.state',
        ...[boothId, json],
      );
      changed.push(boothId);
    }
    return changed;
  }

  private load(boothId: string): Loaded {
    let entry = this.loaded.get(boothId);
    if (!entry) {
      const row = this.store.get<{ state: string }>(
        'SELECT state FROM tables WHERE booth_id = ?',
        boothId,
      );
      const storedJson = row?.state ?? JSON.stringify(emptyTable(boothId));
      const table = JSON.parse(storedJson) as Table;
      entry = { table, storedJson, storedRevision: table.revision, events: [] };
      this.loaded.set(boothId, entry);
    }
    return entry;
  }
}
