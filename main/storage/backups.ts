import { copyFileSync, existsSync, mkdirSync, readdirSync, renameSync, statSync } from 'node:fs';
import path from 'node:path';
import type { DataFolder } from './data-folder';

export interface Backup {
  file: string;
  at: number;
}

const stemOf = (fairFile: string): string => path.basename(fairFile, '.sqlite');

export function backupFolderOf(folder: DataFolder, fairFile: string): string {
  return folder.at('backups', stemOf(fairFile));
}

/** Newest first. Their names sort by age, so a changed clock cannot reorder them. */
export function listBackups(folder: DataFolder, fairFile: string): Backup[] {
  const place = backupFolderOf(folder, fairFile);
  const names = existsSync(place)
    ? readdirSync(place).filter((name) => name.endsWith('.sqlite'))
    : [];
  return names
    .sort()
    .reverse()
    .map((name) => ({
      file: path.join(place, name),
      at: statSync(path.join(place, name)).mtimeMs,
    }));
}

/** Moves a closed fair's file, with its journal, to where nothing overwrites it. Returns where. */
export function setAside(folder: DataFolder, fairFile: string): string {
  mkdirSync(folder.at('set-aside'), { recursive: true });
  for (let count = 1; ; count++) {
    const kept = folder.at('set-aside', `${stemOf(fairFile)}-${count}.sqlite`);
    if (existsSync(kept)) continue;
    for (const ending of ['-shm', '-wal', '']) {
      if (existsSync(fairFile + ending)) renameSync(fairFile + ending, kept + ending);
    }
    return kept;
  }
}

/** Puts a backup in a closed fair's place. Returns where the replaced file is kept. */
export function restoreBackup(folder: DataFolder, fairFile: string, backupFile: string): string {
  const draft = `${fairFile}.restoring`;
  copyFileSync(backupFile, draft);
  const kept = setAside(folder, fairFile);
  renameSync(draft, fairFile);
  return kept;
}
