import { randomBytes } from 'node:crypto';
import { lstatSync, type Stats } from 'node:fs';
import { realpath, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join, parse } from 'node:path';
import { msg } from '@lingui/core/macro';
import { Refusal } from '../contract/refusal';
import { renameWithRetry } from '../storage/rename';

const NOT_ALLOWED = 'writing there is not allowed, or another program has the file open';
const DISK_FAILED = 'the disk failed or was unplugged';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such folder',
  ENOTDIR: 'there is no such folder',
  EISDIR: 'it is a folder, not a file',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EFBIG: 'the file is too large for that disk',
  EROFS: 'the disk is read-only',
  EACCES: NOT_ALLOWED,
  EPERM: NOT_ALLOWED,
  EBUSY: 'another program has the file open',
  ENAMETOOLONG: 'the name is too long',
  EINVAL: 'that disk does not allow the name',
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
  if (existing && !existing.isFile()) {
    const kind = existing.isDirectory() ? 'a folder' : 'a device or a pipe';
    throw cannotSave(path, `it is ${kind}, not a file`);
  }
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

/** Why a file could not be written, in plain words. */
export function causeOf(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}

function cannotSave(path: string, cause: string): Refusal {
  return new Refusal('storage', msg`Could not save ${path}: ${cause}.`);
}
