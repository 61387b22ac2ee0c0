import { statSync, utimesSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { msg } from '@lingui/core/macro';
import { Refusal } from '../contract/refusal';
import { addStallFunctions, ERASE_STALLS } from './erasure-stalls';
import { isDamage } from './failure';
import { removeWithJournals } from './journals';
import { Store } from './store';

const ERASE_SINCE_FORMAT_2 = `
  UPDATE names SET staff_name = name, public_key = name_key, given_name = NULL, class_name = NULL;
  UPDATE phones SET name = iif(status = 'device', 'Device ' || id, NULL), pin_hash = NULL,
    signed_up_in = NULL, device = NULL, ended = coalesce(ended, 'new-fair');
  UPDATE players SET device = NULL;
  ${ERASE_STALLS}
  DELETE FROM phone_replies;`;

/** A file keeps its format, so that whichever version wrote it can still read it. */
const eraseSql = (format: number): string => `
  PRAGMA secure_delete = ON;
  BEGIN;
  UPDATE names SET name = 'Player ' || player_id, public_name = 'Player ' || player_id,
    name_key = 'player' || player_id, search_key = 'player' || player_id,
    first_key = 'player' || player_id, external_id = NULL;
  ${format >= 2 ? ERASE_SINCE_FORMAT_2 : "UPDATE tables SET replies = '';"}
  UPDATE notes SET text = '(erased)';
  UPDATE stalls SET name = 'Stall ' || id;
  UPDATE players SET pin_hash = NULL;
  DELETE FROM tickets;
  DELETE FROM replies;
  INSERT INTO journal (kind, role, at) VALUES ('erased', 'organiser', unixepoch() * 1000);
  COMMIT;
  -- Writes the file afresh, since its free pages still hold old names and replies.
  VACUUM;`;

/** Takes all that people typed out of a fair's file that nobody has open. The books stay. */
export function eraseNames(file: string): void {
  Store.openToRead(file).close();
  const { atime, mtime } = statSync(file);
  const database = new DatabaseSync(file, { timeout: 5000 });
  try {
    addStallFunctions(database);
    database.exec(eraseSql(Number(database.prepare('PRAGMA user_version').get()?.user_version)));
    if (database.prepare('PRAGMA wal_checkpoint(TRUNCATE)').get()?.busy) {
      throw new Refusal('storage', msg`Another program is reading it.`);
    }
  } finally {
    database.close();
  }
  // A backup is known by when it was made.
  utimesSync(file, atime, mtime);
}

/** A damaged copy cannot be cleaned, so it is deleted. */
export function eraseNamesInCopy(file: string): void {
  try {
    eraseNames(file);
  } catch (error) {
    if (!isDamage(error)) throw error;
    removeWithJournals(file);
  }
}
