import { randomBytes } from 'node:crypto';
import { lstatSync } from 'node:fs';
import type { Stats } from 'node:fs';
import { realpath, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join, parse } from 'node:path';
import { msg } from '@lingui/core/macro';
import type { Message } from '../contract/language';
import { Refusal } from '../contract/refusal';
import type { Words } from '../contract/refusal';
import { oneFullStop } from '../contract/sentence';
import { renameWithRetry } from '../storage/rename';

const NO_FOLDER = msg`There is no such folder.`;
const DISK_FULL = msg`The disk is full.`;
const NOT_ALLOWED = msg`Writing there is not allowed, or another program has the file open.`;
const DISK_FAILED = msg`The disk failed or was unplugged.`;
const IS_A_FOLDER = msg`It is a folder, not a file.`;

const CAUSES: Record<string, Message> = {
  ENOENT: NO_FOLDER,
  ENOTDIR: NO_FOLDER,
  EISDIR: IS_A_FOLDER,
  ENOSPC: DISK_FULL,
  EDQUOT: DISK_FULL,
  EFBIG: msg`The file is too large for that disk.`,
  EROFS: msg`The disk is read-only.`,
  EACCES: NOT_ALLOWED,
  EPERM: NOT_ALLOWED,
  EBUSY: msg`Another program has the file open.`,
  ENAMETOOLONG: msg`The name is too long.`,
  EINVAL: msg`That disk does not allow the name.`,
  EIO: DISK_FAILED,
  ENODEV: DISK_FAILED,
  ENXIO: DISK_FAILED,
};

/** The names that `writeNewFile` is writing to at the moment. */
const claimed = new Set<string>();

/**
 * Leaves at `path` either all of `data` or what was there before. The write-file-atomic package
 * is no help here: it ignores a short write, so a disk that fills up leaves a cut-off file.
 */
export async function writeAtomically(path: string, data: string | Uint8Array): Promise<void> {
  if (path === '') throw new Refusal('storage', msg`Could not save: the file name is empty.`);
  const target = await realpath(path).catch(() => path);
  const existing = await stat(target).catch(() => null);
  if (existing && !existing.isFile()) throw cannotSave(path, whyNotAFile(existing));
  const draft = join(dirname(target), `.saving-${randomBytes(6).toString('hex')}`);
  try {
    await writeFile(draft, data, { flag: 'wx', flush: true, mode: existing?.mode });
    await renameWithRetry(draft, target);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw cannotSave(path, causeOf(error));
  }
}

/** Like `writeAtomically`, but takes "name (2)" rather than replace a file. Returns the path. */
export async function writeNewFile(path: string, data: string | Uint8Array): Promise<string> {
  const { dir, name, ext } = parse(path);
  for (let count = 1; ; count++) {
    const free = count === 1 ? path : join(dir, `${name} (${count})${ext}`);
    if (claimed.has(free) || lstatOrNull(free)) continue;
    claimed.add(free);
    await writeAtomically(free, data).finally(() => claimed.delete(free));
    return free;
  }
}

function lstatOrNull(path: string): Stats | null {
  try {
    return lstatSync(path);
  } catch {
    // If something is wrong with the folder, writing will say what.
    return null;
  }
}

/** Why a file could not be written, as a sentence to follow the one that says what failed. */
export function causeOf(error: unknown): Words {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? oneFullStop(`${message}.`);
}

export function whyNotAFile(stats: Stats): Message {
  return stats.isDirectory() ? IS_A_FOLDER : msg`It is a device or a pipe, not a file.`;
}

function cannotSave(path: string, cause: Words): Refusal {
  return new Refusal('storage', msg`Could not save ${path}.`, cause);
}
