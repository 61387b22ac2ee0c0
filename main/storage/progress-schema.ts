/** Format 1 counted no steps, so its progress is the sum of the counts in it that only grow. */
const PROGRESS_OF_FORMAT_1 = `
  SELECT 1 AS id,
    (SELECT coalesce(max(seq), 0) FROM transfers) + (SELECT coalesce(max(id), 0) FROM rounds)
      + (SELECT max(id) - 3 FROM accounts)
      + (SELECT coalesce(max(seq), 0) FROM journal WHERE kind <> 'erased') AS steps,
    (SELECT coalesce(max(at), 0) FROM journal WHERE kind = 'restored') AS generation,
    '[]' AS moves,
    NULL AS home`;

/** Part of format 2. `position.ts` says what the columns mean. */
export const PROGRESS_TABLE = `
  CREATE TABLE progress (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    steps INTEGER NOT NULL,
    generation INTEGER NOT NULL,
    moves TEXT NOT NULL,
    home TEXT
  ) STRICT;
  INSERT INTO progress ${PROGRESS_OF_FORMAT_1};`;

export const PROGRESS_VIEW = `CREATE TEMP VIEW progress AS ${PROGRESS_OF_FORMAT_1};`;
