// Where a fair's backups and replaced files are kept, and swapping one file for another.
// `snapshots.ts` makes backups, and `thinning.ts` chooses the old ones to clear out.
import {
  closeSync,
  copyFileSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  statSync,
} from 'node:fs';
import path from 'node:path';
import type { DataFolder } from '../data-folder';
import { renameWithRetrySync } from '../rename';

export interface Backup {
  file: string;
  at: number;
}

/** A fair's id, which names its folders of backups and exports. */
export const stemOf = (fairFile: string): string => path.basename(fairFile, '.sqlite');

export function backupFolderOf(folder: DataFolder, fairFile: string): string {
  return folder.at('backups', stemOf(fairFile));
}

export function exportFolderOf(folder: DataFolder, fairFile: string): string {
  return folder.at('exports', stemOf(fairFile));
}

/** Newest first. Their names sort by age, so a changed clock cannot reorder them. */
export function listBackups(folder: DataFolder, fairFile: string): Backup[] {
  return backupsIn(backupFolderOf(folder, fairFile));
}

/** The fair's files that were replaced or found damaged. */
export function listSetAside(folder: DataFolder, fairFile: string): Backup[] {
  return backupsIn(folder.at('set-aside')).filter(
    ({ file }) => stemOf(file).replace(/-\d+$/, '') === stemOf(fairFile),
  );
}

export function backupsIn(place: string): Backup[] {
  const names = existsSync(place)
    ? readdirSync(place).filter((name) => name.endsWith('.sqlite'))
    : [];
  return names
    .sort()
    .reverse()
    .flatMap((name) => {
      const file = path.join(place, name);
      // Another thread may be clearing out old ones.
      const stats = statSync(file, { throwIfNoEntry: false });
      return stats ? { file, at: stats.mtimeMs } : [];
    });
}

export function flushToDisk(file: string): void {
  const descriptor = openSync(file, 'r+');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function freePlaceAside(folder: DataFolder, fairFile: string): string {
  mkdirSync(folder.at('set-aside'), { recursive: true });
  for (let count = 1; ; count++) {
    const kept = folder.at('set-aside', `${stemOf(fairFile)}-${count}.sqlite`);
    // A journal left by itself must not meet another file.
    if (!existsSync(kept) && !existsSync(`${kept}-wal`)) return kept;
  }
}

/** Moves a closed fair's file, with its journal, to where nothing overwrites it. Returns where. */
export function setAside(folder: DataFolder, fairFile: string): string {
  const kept = freePlaceAside(folder, fairFile);
  for (const ending of ['', '-wal', '-shm']) {
    if (existsSync(fairFile + ending)) renameWithRetrySync(fairFile + ending, kept + ending);
  }
  return kept;
}

/** Moves a draft into a closed fair's place. Returns where the replaced file is kept. */
export function replaceFair(folder: DataFolder, fairFile: string, draft: string): string {
  flushToDisk(draft);
  const kept = setAside(folder, fairFile);
  renameWithRetrySync(draft, fairFile);
  return kept;
}

/** Keeps a copy of a backup where it is never cleared out. */
export function keepAside(folder: DataFolder, fairFile: string, backupFile: string): void {
  const kept = freePlaceAside(folder, fairFile);
  copyFileSync(backupFile, kept);
  flushToDisk(kept);
}
