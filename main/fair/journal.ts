import type { Author } from '../ledger/ledger';
import type { Store } from '../storage/store';

export interface JournalEntry {
  kind: string;
  playerId?: number;
  roundId?: number;
  noteId?: number;
  /** Figures and ids only: what a person typed belongs in a note, where it can be erased. */
  detail?: unknown;
}

export function saveNote(store: Store, text: string): number {
  return store.insert('INSERT INTO notes (text) VALUES (?)', text);
}

export function writeJournal(store: Store, author: Author, entry: JournalEntry): void {
  const { kind, playerId = null, roundId = null, noteId = null, detail } = entry;
  store.run(
    `INSERT INTO journal (kind, role, player_id, round_id, note_id, detail, at)
     VALUES (?, ?, ?, ?, ?, ?, ?)`,
    ...[kind, author.role, playerId, roundId, noteId],
    detail === undefined ? null : JSON.stringify(detail),
    author.at,
  );
}

export function latestDetail<Detail>(store: Store, kind: string): Detail | null {
  const row = store.get<{ detail: string | null }>(
    'SELECT detail FROM journal WHERE kind = ? ORDER BY seq DESC LIMIT 1',
    kind,
  );
  return row?.detail ? (JSON.parse(row.detail) as Detail) : null;
}

/** Oldest first. */
export function allDetails<Detail>(store: Store, kind: string): Detail[] {
  return store
    .all<{ detail: string }>('SELECT detail FROM journal WHERE kind = ? ORDER BY seq', kind)
    .map(({ detail }) => JSON.parse(detail) as Detail);
}

/** 0 if there is no such entry. */
export function latestSeq(store: Store, kind: string): number {
  return store.value('SELECT coalesce(max(seq), 0) FROM journal WHERE kind = ?', kind);
}

/** Of any kind. While it stays the same, staff have decided nothing. */
export function lastJournalSeq(store: Store): number {
  return store.value('SELECT coalesce(max(seq), 0) FROM journal');
}
