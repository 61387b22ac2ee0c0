import { readFileSync, writeFileSync } from 'node:fs';
import { msg } from '@lingui/core/macro';
import type { z } from 'zod';
import { Damage, DiskTrouble } from './failure';
import { renameWithRetrySync } from './rename';

/** Null if there is no such file. One that is there but unreadable is never taken as missing. */
export function readJsonFile<Schema extends z.ZodType>(
  file: string,
  schema: Schema,
): z.output<Schema> | null {
  try {
    return schema.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') return null;
    if (code) throw new DiskTrouble(msg`${file} cannot be read (${code}).`);
    throw new Damage(msg`${file} is damaged.`);
  }
}

export function writeJsonFile(file: string, value: unknown): void {
  try {
    const draft = `${file}.saving`;
    writeFileSync(draft, `${JSON.stringify(value, null, 2)}\n`, { mode: 0o600, flush: true });
    renameWithRetrySync(draft, file);
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    throw new DiskTrouble(msg`${file} cannot be saved (${code}). Is the disk full or read-only?`);
  }
}
