import { randomBytes } from 'node:crypto';
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  statSync,
  truncateSync,
} from 'node:fs';
import path from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { msg } from '@lingui/core/macro';
import { z } from 'zod';
import { Refusal } from '../contract/refusal';
import { defaultDataPath } from './default-folder';
import { Damage, DiskTrouble, isDamage } from './failure';
import { readJsonFile, writeJsonFile } from './json-file';

const currentSchema = z.object({ file: z.string() });
const SQLITE_BUSY = 5;

export class FolderInUse extends Refusal {}

/** The folder that holds all fairs, settings and logs. */
export class DataFolder {
  readonly path: string;

  constructor(folder: string = defaultDataPath()) {
    this.path = path.resolve(folder);
  }

  at(...parts: string[]): string {
    return path.join(this.path, ...parts);
  }

  currentFairFile(): string | null {
    const current = readJsonFile(this.at('current.json'), currentSchema);
    return current && this.at('fairs', path.basename(current.file));
  }

  /** For commands that cannot do without a fair. */
  existingFairFile(): string {
    const [folder, file] = [this.path, this.currentFairFile()];
    if (!file) throw new Refusal('not-found', msg`There is no fair in ${folder}.`);
    if (!existsSync(file)) throw new Damage(msg`The fair's file, ${file}, is missing.`);
    return file;
  }

  /** The fair that was written to last: the best guess when the current one is not known. */
  latestFairFile(): string | null {
    const changedMs = (file: string): number =>
      Math.max(
        ...[file, `${file}-wal`].map((part) => {
          const stats = statSync(part, { throwIfNoEntry: false });
          // Merely reading a fair leaves an empty journal beside it.
          return stats?.size ? stats.mtimeMs : 0;
        }),
      );
    const files = (existsSync(this.at('fairs')) ? readdirSync(this.at('fairs')) : [])
      .filter((name) => name.endsWith('.sqlite'))
      .map((name) => this.at('fairs', name));
    return files.sort((a, b) => changedMs(b) - changedMs(a))[0] ?? null;
  }

  newFairFile(): string {
    const day = new Date().toISOString().slice(0, 10);
    return this.at('fairs', `${day}-${randomBytes(4).toString('hex')}.sqlite`);
  }

  makeCurrent(file: string): void {
    writeJsonFile(this.at('current.json'), { file: path.basename(file) });
  }

  /**
   * Makes this process the folder's only writer, and returns the way to stop being it. The lock is
   * SQLite's, which the system frees when a process dies, so a power cut leaves no stale one.
   */
  lock(): () => void {
    let lock: DatabaseSync | undefined;
    try {
      mkdirSync(this.at('fairs'), { recursive: true });
      lock = new DatabaseSync(this.at('lock'));
      // A file that can only be read opens too, but gives no lock.
      accessSync(this.at('lock'), constants.W_OK);
      lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
      return lock.close.bind(lock);
    } catch (error) {
      lock?.close();
      if (isDamage(error)) {
        // The lock holds nothing, so whatever got into it can go.
        truncateSync(this.at('lock'));
        return this.lock();
      }
      const folder = this.path;
      if ((error as { errcode?: number }).errcode === SQLITE_BUSY) {
        throw new FolderInUse('not-now', msg`Chance Fair is running on ${folder}. Quit it first.`);
      }
      throw new DiskTrouble(
        msg`Cannot write to ${folder}. Is it a folder, on a disk that is neither full nor read-only?`,
      );
    }
  }
}
