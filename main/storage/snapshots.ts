import { copyFileSync, existsSync, mkdirSync, renameSync } from 'node:fs';
import path from 'node:path';
import { backupsIn, flushToDisk } from './backups';
import { removeWithJournals } from './erasure';
import { Store } from './store';

/** Of routine backups, and apart from them of those made at closing or finalising. */
const KEPT = 10;
export const DRAFT_NAME = 'backup.saving';

/** Copies a fair as it is at one moment, while play goes on. It only reads the fair's file. */
export function snapshot(fairFile: string, copy: string): void {
  removeWithJournals(copy);
  const store = Store.openToRead(fairFile);
  try {
    store.run('VACUUM INTO ?', copy);
    flushToDisk(copy);
  } finally {
    store.close();
  }
}

/** Adds a backup to a folder of them, whole or not at all, and clears out the oldest. */
function addBackup(place: string, label: string, write: (draft: string) => void): string {
  // Never the whole path: a missing stick's folder must not be made on this computer's own disk.
  if (!existsSync(place)) mkdirSync(place);
  const numbers = backupsIn(place).map(({ file }) => parseInt(path.basename(file)) || 0);
  const number = String(Math.max(0, ...numbers) + 1).padStart(6, '0');
  const file = path.join(place, `${number}-${label}.sqlite`);
  const draft = path.join(place, DRAFT_NAME);
  try {
    write(draft);
    renameSync(draft, file);
  } finally {
    removeWithJournals(draft);
  }
  const ours = backupsIn(place).filter(({ file }) => /^\d{6}-/.test(path.basename(file)));
  for (const kind of Map.groupBy(ours, ({ file }) => file.endsWith('-routine.sqlite')).values()) {
    for (const old of kind.slice(KEPT)) removeWithJournals(old.file);
  }
  return file;
}

export function backUp(fairFile: string, place: string, label: string): string {
  return addBackup(place, label, (draft) => snapshot(fairFile, draft));
}

export function copyBackup(backupFile: string, place: string, label: string): string {
  return addBackup(place, label, (draft) => {
    copyFileSync(backupFile, draft);
    flushToDisk(draft);
  });
}
