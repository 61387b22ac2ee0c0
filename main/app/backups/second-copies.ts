// The folders of second copies, which are on sticks that come and go.
import { randomBytes } from 'node:crypto';
import { mkdir, readdir } from 'node:fs/promises';
import path from 'node:path';
import { msg } from '@lingui/core/macro';
import { Refusal } from '../../contract/refusal';
import { causeOf } from '../../files/write-atomic';
import type { DataFolder } from '../../storage/data-folder';
import { changeNotes, noteCopy, readNotes } from '../desk-notes';
import type { DeskNotes } from '../desk-notes';
import { isFolder } from '../exports/places';

/** An empty folder of this name tells one stick from another at the same path. */
const MARK = /^\.stick-[0-9a-f]{12}$/;

async function markOf(root: string): Promise<string | undefined> {
  return (await readdir(root).catch(() => [])).sort().find((name) => MARK.test(name));
}

/** Every folder that may hold second copies of the fair, plugged in or not. */
export function copyRootsOf({ copies, backupFolder }: DeskNotes, fairId: string): string[] {
  return [...new Set([...(copies[fairId] ?? []), ...(backupFolder ? [backupFolder] : [])])];
}

/** The fair's folder on the chosen stick, recorded first so that erasing can find it. Null without a stick. */
export async function openSecondPlace(folder: DataFolder, fairId: string): Promise<string | null> {
  const root = readNotes(folder).backupFolder;
  if (root === null || !(await isFolder(root))) return null;
  const ensure = async (name: string): Promise<string> => {
    await mkdir(path.join(root, name)).catch((error: NodeJS.ErrnoException) => {
      if (error.code === 'EEXIST') return;
      throw new Refusal('storage', msg`The second copy failed.`, causeOf(error));
    });
    return name;
  };
  const mark = (await markOf(root)) ?? (await ensure(`.stick-${randomBytes(6).toString('hex')}`));
  noteCopy(folder, fairId, root);
  const { sticks } = readNotes(folder);
  if (sticks[fairId]?.[mark] !== root) {
    changeNotes(folder, { sticks: { ...sticks, [fairId]: { ...sticks[fairId], [mark]: root } } });
  }
  return path.join(root, await ensure(fairId));
}

export interface CopyPlaces {
  /** The fair's folders on the sticks that are plugged in. */
  present: string[];
  /** What the notes should say once those are dealt with: the sticks that are away. */
  away: { copies: string[]; sticks: Record<string, string> };
}

export async function findCopyPlaces(folder: DataFolder, fairId: string): Promise<CopyPlaces> {
  const notes = readNotes(folder);
  const noted = notes.sticks[fairId] ?? {};
  const sticks = { ...noted };
  const present: string[] = [];
  // A copy that was noted without a mark is known only by being there.
  const unmarked = new Set(notes.copies[fairId]).difference(new Set(Object.values(noted)));
  for (const root of copyRootsOf(notes, fairId)) {
    if (!(await isFolder(root))) continue;
    delete sticks[(await markOf(root)) ?? ''];
    if (!(await isFolder(path.join(root, fairId)))) continue;
    present.push(path.join(root, fairId));
    unmarked.delete(root);
  }
  return {
    present,
    away: { copies: [...new Set([...unmarked, ...Object.values(sticks)])], sticks },
  };
}
