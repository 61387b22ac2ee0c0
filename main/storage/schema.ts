import { PROGRESS_TABLE, PROGRESS_VIEW } from './progress-schema';

/** Marks a SQLite file as a fair: "ChFr". */
export const APPLICATION_ID = 0x43684672;

const appendOnly = (table: string): string => `
  CREATE TRIGGER ${table}_are_never_edited BEFORE UPDATE ON ${table}
    BEGIN SELECT RAISE(ABORT, '${table} is append-only'); END;
  CREATE TRIGGER ${table}_are_never_deleted BEFORE DELETE ON ${table}
    BEGIN SELECT RAISE(ABORT, '${table} is append-only'); END;`;

// Times are milliseconds since 1970 and are only for people to read: order comes from row ids.
// What a person typed lives in names, notes and stalls, so it can be erased apart from the books.
// Each table or index that a command writes is another page to flush. So play keeps to four:
// accounts, transfers, rounds and tables, with no index that it must add to.
const VERSION_1 = `
  CREATE TABLE fair (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    name TEXT NOT NULL,
    rehearsal INTEGER NOT NULL,
    state TEXT NOT NULL,
    elapsed_ms INTEGER NOT NULL,
    settings TEXT NOT NULL,
    created_at INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE accounts (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    balance_cents INTEGER NOT NULL DEFAULT 0,
    -- The rest are for a player, and change when their balance does.
    in_play_cents INTEGER NOT NULL DEFAULT 0,
    rounds INTEGER NOT NULL DEFAULT 0,
    last_seq INTEGER,
    CHECK (balance_cents >= 0 OR kind <> 'player')
  ) STRICT;
  INSERT INTO accounts (id, kind) VALUES (0, 'pots'), (1, 'bank'), (2, 'house'), (3, 'chips');

  CREATE TABLE transfers (
    seq INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    from_account INTEGER NOT NULL REFERENCES accounts,
    to_account INTEGER NOT NULL REFERENCES accounts,
    cents INTEGER NOT NULL CHECK (cents > 0),
    player_id INTEGER REFERENCES players,
    round_id INTEGER REFERENCES rounds,
    role TEXT NOT NULL,
    note_id INTEGER REFERENCES notes,
    at INTEGER NOT NULL,
    -- The player's entry before this one. From accounts.last_seq, these lead through all of theirs.
    previous_seq INTEGER,
    CHECK (from_account <> to_account)
  ) STRICT;
  CREATE INDEX transfers_outside_rounds ON transfers (kind) WHERE round_id IS NULL;
  ${appendOnly('transfers')}

  -- A player's id is also the id of their account.
  CREATE TABLE players (
    id INTEGER PRIMARY KEY REFERENCES accounts,
    source TEXT NOT NULL,
    pin_hash TEXT,
    took_part INTEGER NOT NULL DEFAULT 0,
    excluded INTEGER NOT NULL DEFAULT 0,
    booth_id TEXT
  ) STRICT;

  CREATE TABLE names (
    player_id INTEGER PRIMARY KEY REFERENCES players,
    name TEXT NOT NULL,
    public_name TEXT NOT NULL,
    name_key TEXT NOT NULL,
    external_id TEXT,
    search_key TEXT NOT NULL,
    -- The key of the name that they came in with, by which a roster knows them after a renaming.
    first_key TEXT NOT NULL
  ) STRICT;
  CREATE INDEX names_by_key ON names (name_key);

  CREATE TABLE notes (id INTEGER PRIMARY KEY, text TEXT NOT NULL) STRICT;

  -- Students' own booths, which the cashier pays and charges.
  CREATE TABLE stalls (id INTEGER PRIMARY KEY REFERENCES accounts, name TEXT NOT NULL) STRICT;

  -- A spare ticket has no player yet.
  CREATE TABLE tickets (
    id INTEGER PRIMARY KEY,
    code TEXT NOT NULL UNIQUE,
    player_id INTEGER REFERENCES players,
    cancelled INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE INDEX tickets_by_player ON tickets (player_id);

  CREATE TABLE rule_sets (id INTEGER PRIMARY KEY, rules TEXT NOT NULL UNIQUE) STRICT;

  CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    -- The round's own account: its part of the pots.
    pot_cents INTEGER NOT NULL DEFAULT 0 CHECK (pot_cents >= 0),
    booth_id TEXT NOT NULL,
    mode TEXT NOT NULL,
    rule_set_id INTEGER NOT NULL REFERENCES rule_sets,
    record TEXT NOT NULL,
    status TEXT NOT NULL,
    at INTEGER NOT NULL
  ) STRICT;

  -- What staff decided, other than moving money.
  CREATE TABLE journal (
    seq INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    role TEXT NOT NULL,
    player_id INTEGER REFERENCES players,
    round_id INTEGER REFERENCES rounds,
    note_id INTEGER REFERENCES notes,
    detail TEXT,
    at INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX journal_by_kind ON journal (kind, round_id);
  ${appendOnly('journal')}

  -- The standings as they were when the public board froze.
  CREATE TABLE frozen_board (
    player_id INTEGER PRIMARY KEY REFERENCES players,
    balance_cents INTEGER NOT NULL,
    rounds INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE tables (
    booth_id TEXT PRIMARY KEY,
    state TEXT NOT NULL,
    -- The booth's newest replies, a line each.
    replies TEXT NOT NULL
  ) STRICT;

  -- Older replies, several to a row. Its seq counts the replies so far, not the rows.
  CREATE TABLE replies (seq INTEGER PRIMARY KEY, lines TEXT NOT NULL) STRICT;
`;

const VERSION_2 = `
${PROGRESS_TABLE}
-- Their class, team or dinner table.
ALTER TABLE names ADD COLUMN class_name TEXT;
-- Known only when their list told it from the family name.
ALTER TABLE names ADD COLUMN given_name TEXT;
-- The full name, with what tells it from a namesake's. Like public_name, it depends on the others'.
ALTER TABLE names ADD COLUMN staff_name TEXT;
UPDATE names SET staff_name = name;
-- Equal for public names that look alike. Null marks a row whose names and keys are format 1's.
ALTER TABLE names ADD COLUMN public_key TEXT;
CREATE INDEX names_by_public_key ON names (public_key);
CREATE INDEX names_by_search_key ON names (search_key);
-- The screen or phone at which they signed themselves up.
ALTER TABLE players ADD COLUMN device TEXT;

-- Format 1 packs replies as lines of ["booth","request"], a tab, and ["type",reply].
ALTER TABLE replies RENAME TO packed_replies;
CREATE TABLE replies (
  seq INTEGER PRIMARY KEY,
  session_id TEXT NOT NULL,
  request_id TEXT NOT NULL,
  type TEXT NOT NULL,
  reply TEXT NOT NULL,
  UNIQUE (session_id, request_id)
) STRICT;
INSERT OR REPLACE INTO replies (session_id, request_id, type, reply)
  SELECT value ->> '$[0][0]', value ->> '$[0][1]', value ->> '$[1][0]', value -> '$[1][1]'
  FROM (SELECT lines FROM packed_replies UNION ALL SELECT replies FROM tables WHERE replies <> ''),
    json_each('[[' || replace(replace(rtrim(lines, char(10)), char(9), ','), char(10), '],[') || ']]');
DROP TABLE packed_replies;
ALTER TABLE tables RENAME TO tables_with_replies;
CREATE TABLE tables (booth_id TEXT PRIMARY KEY, state TEXT NOT NULL) STRICT;
INSERT INTO tables SELECT booth_id, json_remove(state, '$.boothId') FROM tables_with_replies;
DROP TABLE tables_with_replies;

-- What is common to everybody at the room's table. Each player's part is at their seat.
CREATE TABLE room (id INTEGER PRIMARY KEY CHECK (id = 1), state TEXT NOT NULL) STRICT;

-- Sessions of players' phones and dealers' devices.
CREATE TABLE phones (
  id INTEGER PRIMARY KEY,
  token_hash TEXT NOT NULL UNIQUE,
  status TEXT NOT NULL,
  player_id INTEGER REFERENCES players,
  -- The hash of the browser's own id, if this session began with a sign-up.
  signed_up_in TEXT UNIQUE,
  -- What a newcomer who is waiting for approval will have as players.device.
  device TEXT,
  -- A device's name, or the name and PIN of a newcomer who is waiting for approval.
  name TEXT,
  pin_hash TEXT,
  cap_cents INTEGER NOT NULL,
  paid_cents INTEGER NOT NULL DEFAULT 0,
  taken_cents INTEGER NOT NULL DEFAULT 0,
  active_at INTEGER NOT NULL,
  generation INTEGER NOT NULL,
  ended TEXT
) STRICT;
CREATE UNIQUE INDEX phones_by_player ON phones (player_id) WHERE ended ISNULL;
CREATE INDEX phones_by_status ON phones (status);
CREATE TABLE phone_replies (
  session_id TEXT NOT NULL,
  request_id TEXT NOT NULL,
  seq INTEGER NOT NULL,
  type TEXT NOT NULL,
  reply TEXT NOT NULL,
  PRIMARY KEY (session_id, request_id)
) STRICT, WITHOUT ROWID;
-- Which dealer's device made an entry.
CREATE TABLE device_entries (
  seq INTEGER PRIMARY KEY REFERENCES transfers,
  phone_id INTEGER NOT NULL REFERENCES phones
) STRICT;
${appendOnly('device_entries')}

-- The gift of real money that a top-up was in thanks for.
CREATE TABLE top_ups (
  seq INTEGER PRIMARY KEY REFERENCES transfers,
  gift_cents INTEGER NOT NULL CHECK (gift_cents > 0),
  paid_by TEXT NOT NULL
) STRICT;
${appendOnly('top_ups')}
CREATE INDEX top_ups_by_player ON transfers (player_id) WHERE kind IN ('top-up', 'top-up-undone');
-- The logo, and the sponsors' pictures.
CREATE TABLE pictures (
  place INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  role TEXT NOT NULL,
  name TEXT NOT NULL,
  webp BLOB NOT NULL
) STRICT;

-- A team's game. Its first approval makes it one of the stalls, with an account.
CREATE TABLE stall_games (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  code TEXT NOT NULL UNIQUE,
  revision INTEGER NOT NULL DEFAULT 1,
  handed_in_revision INTEGER,
  version_id INTEGER REFERENCES stall_versions,
  account INTEGER UNIQUE REFERENCES stalls,
  is_open INTEGER NOT NULL DEFAULT 0,
  props_only INTEGER NOT NULL DEFAULT 0,
  float_cents INTEGER NOT NULL DEFAULT 0,
  max_stake_cents INTEGER NOT NULL DEFAULT 0,
  keeper_cap_cents INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE TABLE stall_drafts (
  id INTEGER PRIMARY KEY REFERENCES stall_games,
  design TEXT NOT NULL,
  answers TEXT NOT NULL DEFAULT 'null'
) STRICT;
CREATE TABLE stall_versions (
  id INTEGER PRIMARY KEY,
  stall_id INTEGER NOT NULL REFERENCES stall_games,
  revision INTEGER NOT NULL,
  design TEXT NOT NULL,
  analysis TEXT NOT NULL
) STRICT;
CREATE TABLE stall_members (
  stall_id INTEGER NOT NULL REFERENCES stall_games,
  player_id INTEGER NOT NULL REFERENCES players,
  PRIMARY KEY (stall_id, player_id)
) STRICT, WITHOUT ROWID;
-- A keeper's device serves only this stall.
ALTER TABLE phones ADD COLUMN stall_id INTEGER REFERENCES stall_games;
-- The play that each keeper has in hand, and whether its player has agreed to it.
CREATE TABLE stall_customers (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  phone_id INTEGER NOT NULL UNIQUE REFERENCES phones,
  player_id INTEGER NOT NULL REFERENCES players,
  version_id INTEGER NOT NULL REFERENCES stall_versions,
  spot TEXT NOT NULL,
  cents INTEGER NOT NULL,
  -- The most that the stall could lose by it.
  risk_cents INTEGER NOT NULL,
  answer TEXT NOT NULL,
  at INTEGER NOT NULL
) STRICT;
`;

/**
 * Lets a format-1 file be read as the present format without changing it. SQLite looks for a name
 * among temporary views first, and keeps those outside the file.
 */
export const FORMAT_1_AS_PRESENT = `
${PROGRESS_VIEW}
CREATE TEMP VIEW names AS
  SELECT *, NULL AS class_name, NULL AS given_name, name AS staff_name, NULL AS public_key
  FROM main.names;
CREATE TEMP VIEW phones AS SELECT NULL AS id, NULL AS name WHERE 0;
CREATE TEMP VIEW stall_games AS
  SELECT NULL AS id, NULL AS code, NULL AS revision, NULL AS handed_in_revision, NULL AS version_id,
    NULL AS account, NULL AS is_open, NULL AS props_only, NULL AS float_cents,
    NULL AS max_stake_cents, NULL AS keeper_cap_cents WHERE 0;
CREATE TEMP VIEW top_ups AS SELECT NULL AS seq, NULL AS gift_cents, NULL AS paid_by WHERE 0;
CREATE TEMP VIEW pictures AS
  SELECT NULL AS place, NULL AS id, NULL AS role, NULL AS name, NULL AS webp WHERE 0;
CREATE TEMP VIEW device_entries AS SELECT NULL AS seq, NULL AS phone_id WHERE 0;
`;

/** Entry n takes a file from format n to format n + 1. A released entry never changes. */
export const MIGRATIONS = [VERSION_1, VERSION_2];
export const FORMAT_VERSION = MIGRATIONS.length;
