import type { TableEvent } from '../../contract/table';
import type { Store } from '../../storage/store';
import { emptyTable } from './table';
import type { Table } from './table';

interface TableRow {
  state: string;
  /** The booth's newest replies: see `Replies`. */
  replies: string;
}

/** A table, and its row as it was last read or saved. */
export interface KnownTable {
  table: Table;
  row: TableRow;
}

interface Loaded {
  known: KnownTable;
  revisionBefore: number;
  events: TableEvent[];
  replies: string;
}

/** The tables that one transaction has looked at, and what happened at each. */
export class Tables {
  private readonly loaded = new Map<string, Loaded>();

  /** Tables in `known` are changed in place, so whoever keeps it must empty it after a rollback. */
  constructor(
    private readonly store: Store,
    private readonly known = new Map<string, KnownTable>(),
  ) {}

  at(boothId: string): Table {
    return this.load(boothId).known.table;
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
    return this.load(boothId).revisionBefore;
  }

  storedRow(boothId: string): Readonly<TableRow> {
    return this.load(boothId).known.row;
  }

  setReplies(boothId: string, replies: string): void {
    this.load(boothId).replies = replies;
  }

  /** Returns the booths whose table changed. */
  save(): string[] {
    const changed: string[] = [];
    for (const [boothId, { known, replies }] of this.loaded) {
      const state = JSON.stringify(known.table);
      if (state !== known.row.state) changed.push(boothId);
      else if (replies === known.row.replies) continue;
      this.store.run(
        'INSERT INTO tables VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET state = ?2, replies = ?3',
        ...[boothId, state, replies],
      );
      known.row = { state, replies };
    }
    return changed;
  }

  private load(boothId: string): Loaded {
    let entry = this.loaded.get(boothId);
    if (!entry) {
      const known = this.known.get(boothId) ?? this.read(boothId);
      const { table, row } = known;
      entry = { known, revisionBefore: table.revision, events: [], replies: row.replies };
      this.loaded.set(boothId, entry);
    }
    return entry;
  }

  private read(boothId: string): KnownTable {
    const sql = 'SELECT state, replies FROM tables WHERE booth_id = ?';
    const stored = this.store.get<TableRow>(sql, boothId);
    const row = stored ?? { state: JSON.stringify(emptyTable(boothId)), replies: '' };
    const known = { table: JSON.parse(row.state) as Table, row };
    this.known.set(boothId, known);
    return known;
  }
}
