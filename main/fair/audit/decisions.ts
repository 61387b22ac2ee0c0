// The journal's entries as `verify` reads them: nothing in `detail` is trusted yet.
import type { Store } from '../../storage/store';

export interface Decision {
  seq: number;
  kind: string;
  role: string;
  playerId: number;
  noteId: number | null;
  detail: string | null;
}

export function decisionsOf(store: Store, ...kinds: string[]): Decision[] {
  return store.all(
    `SELECT seq, kind, role, player_id AS playerId, note_id AS noteId, detail FROM journal
     WHERE kind IN (SELECT value FROM json_each(?)) ORDER BY seq`,
    JSON.stringify(kinds),
  );
}
