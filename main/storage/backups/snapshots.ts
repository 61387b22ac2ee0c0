import { copyFileSync, existsSync, mkdirSync, statSync, utimesSync } from 'node:fs';
import path from 'node:path';
import { removeWithJournals } from '../journals';
import { renameWithRetrySync } from '../rename';
import { Store } from '../store';
import { backupsIn, flushToDisk, stemOf } from './backups';
import { isAheadOf, surplusOf } from './thinning';

export const DRAFT_NAME = 'backup.saving';

/** Copies a fair as it is at one moment, while play goes on. It only reads the fair's file. */
export function snapshot(fairFile: string, copy: string): void {
  removeWithJournals(copy);
  Store.copy(fairFile, copy);
  flushToDisk(copy);
}

/** Adds a backup to a folder of them, whole or not at all. */
function addBackup(
  place: string,
  label: string,
  at: number,
  write: (draft: string) => void,
): string {
  // Never the whole path: a missing stick's folder must not be made on this computer's own disk.
  if (!existsSync(place)) mkdirSync(place);
  const numbers = backupsIn(place).map(({ file }) =>
    Number(/^\d{6}(?=-)/.exec(path.basename(file))),
  );
  const number = String(Math.max(0, ...numbers) + 1).padStart(6, '0');
  const file = path.join(place, `${number}-${label}.sqlite`);
  const draft = path.join(place, DRAFT_NAME);
  try {
    write(draft);
    // A backup is known by when it was made.
    utimesSync(draft, new Date(at), new Date(at));
    renameWithRetrySync(draft, file);
  } finally {
    removeWithJournals(draft);
  }
  return file;
}

/** `newest` is the backup just added beside them, which stands for the fair. */
function thinBackups(newest: string): void {
  Store.reading(newest, (fair) => {
    for (const { file } of surplusOf(backupsIn(path.dirname(newest)))) {
      if (!isAheadOf(fair, file)) removeWithJournals(file);
    }
  });
}

/** What follows a backup's number in its name, which its second copy has too. */
export const labelOf = (file: string): string => stemOf(file).replace(/^\d+-/, '');

export function backUp(fairFile: string, place: string, label: string, at = Date.now()): string {
  const file = addBackup(place, label, at, (draft) => snapshot(fairFile, draft));
  thinBackups(file);
  return file;
}

export function copyBackup(backupFile: string, place: string, label = labelOf(backupFile)): string {
  return addBackup(place, label, statSync(backupFile).mtimeMs, (draft) => {
    copyFileSync(backupFile, draft);
    flushToDisk(draft);
  });
}

/** Given the oldest first. The last is the fair as it now is. */
export function copyBackups(backupFiles: string[], place: string): void {
  const newest = backupFiles.map((file) => copyBackup(file, place)).at(-1);
  if (newest) thinBackups(newest);
}
