// How far a fair had got, kept outside its file, so that a file which has gone back is noticed.
import { closeSync, constants, fsyncSync, mkdirSync, openSync } from 'node:fs';
import { readFileSync, writeSync } from 'node:fs';
import path from 'node:path';
import { crc32 } from 'node:zlib';
import { z } from 'zod';
import { stemOf } from './backups/backups';
import type { DataFolder } from './data-folder';
import { positionSchema } from './position';

/** Each mark covers the last one whole. */
const MARK_LENGTH = 160;

const markSchema = positionSchema.omit({ moves: true }).extend({ rounds: z.int(), at: z.number() });
export type Mark = z.output<typeof markSchema>;

export function markFileOf(folder: DataFolder, fairFile: string): string {
  return folder.at('progress', `${stemOf(fairFile)}.mark`);
}

/** Null if it is missing or spoilt, as a power cut may leave it. That is no sign of a loss. */
export function readMark(folder: DataFolder, fairFile: string): Mark | null {
  try {
    const text = readFileSync(markFileOf(folder, fairFile), 'latin1').slice(0, MARK_LENGTH);
    const [json = '', sum] = text.trimEnd().split(' ');
    return sum === String(crc32(json)) ? markSchema.parse(JSON.parse(json)) : null;
  } catch {
    return null;
  }
}

/**
 * A mark is written only after its commit is on disk, so it can trail the fair but never lead it.
 * That is why a command need not wait for the mark to reach the disk too. A mark that cannot be
 * written merely trails further, and the fair reports a failing disk for itself.
 */
export class MarkWriter {
  private descriptor: number | null = null;

  constructor(
    private readonly file: string,
    private readonly presentMark: () => Mark,
  ) {}

  write(): void {
    try {
      if (this.descriptor === null) {
        mkdirSync(path.dirname(this.file), { recursive: true });
        this.descriptor = openSync(this.file, constants.O_WRONLY | constants.O_CREAT);
      }
      const json = JSON.stringify(this.presentMark());
      writeSync(this.descriptor, `${json} ${crc32(json)}`.padEnd(MARK_LENGTH), 0);
    } catch {
      // The next commit tries again.
    }
  }

  /** It lets go of the file as well, so that one which was deleted is made again. */
  flush(): void {
    const { descriptor } = this;
    if (descriptor === null) return;
    this.descriptor = null;
    try {
      try {
        fsyncSync(descriptor);
      } finally {
        closeSync(descriptor);
      }
    } catch {
      // The mark trails, which is safe.
    }
  }
}
