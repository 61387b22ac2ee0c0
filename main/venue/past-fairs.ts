import { existsSync, readdirSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import path from 'node:path';
import type { FairLine, FairSummary } from '../contract/commands/fairs';
import { Refusal } from '../contract/refusal';
import { summaryOf } from '../fair/succession';
import { causeOf } from '../files/write-atomic';
import {
  backupFolderOf,
  backupsIn,
  exportFolderOf,
  listSetAside,
  stemOf,
} from '../storage/backups';
import type { DataFolder } from '../storage/data-folder';
import { storageFailure } from '../storage/failure';
import { DRAFT_NAME } from '../storage/snapshots';
import { Store } from '../storage/store';
import { readNotes } from './desk-notes';
import { isFolder } from './places';
import type { Premises } from './service';

/** What Chance Fair puts beside the backups by itself, other than backups. */
const OUR_LEFTOVERS = / final results( \(\d+\))?\.(csv|xlsx)$|^\.saving-/;

function fairFiles(folder: DataFolder): string[] {
  const names = readdirSync(folder.at('fairs')).filter((name) => name.endsWith('.sqlite'));
  return names.map((name) => folder.at('fairs', name));
}

export function fairFileOf(folder: DataFolder, fairId: string): string {
  const file = fairFiles(folder).find((file) => stemOf(file) === fairId);
  if (!file) throw new Refusal('not-found', 'There is no such fair on this computer.');
  return file;
}

export function summaryAt(file: string): FairSummary {
  let store: Store | undefined;
  try {
    return summaryOf((store = Store.openToRead(file)));
  } catch (error) {
    const cause = storageFailure(error);
    throw cause ? new Refusal('storage', `It cannot be read, because ${cause}.`) : error;
  } finally {
    store?.close();
  }
}

/** The current fair, then the others from the newest. */
export function listFairs({ folder, fair }: Premises): FairLine[] {
  const lines = fairFiles(folder).map((file): FairLine => {
    const line = { fairId: stemOf(file), isCurrent: file === fair.store.file };
    try {
      return { ...line, summary: line.isCurrent ? summaryOf(fair.store) : summaryAt(file) };
    } catch (error) {
      if (error instanceof Refusal) return { ...line, summary: error.message };
      throw error;
    }
  });
  const bornAt = ({ summary }: FairLine): number =>
    typeof summary === 'string' ? 0 : summary.createdAt;
  return lines
    .filter(({ summary }) => typeof summary === 'string' || summary.name !== '')
    .sort((a, b) => Number(b.isCurrent) - Number(a.isCurrent) || bornAt(b) - bornAt(a));
}

/** Erases a past fair's names wherever Chance Fair put them, and says where it could not. */
export async function eraseFair(premises: Premises, fairId: string): Promise<string[]> {
  const { folder, fair, jobs } = premises;
  const file = fairFileOf(folder, fairId);
  const { copies, waitingFair } = readNotes(folder);
  if (file === fair.store.file || (fair.record.rehearsal && fairId === waitingFair)) {
    throw new Refusal('not-now', 'That fair is still in use. Start a new fair first.');
  }
  const missed: string[] = [];
  const places = [backupFolderOf(folder, file)];
  for (const other of copies[fairId] ?? []) {
    if (await isFolder(other)) places.push(path.join(other, fairId));
    else missed.push(`Names remain in ${other}, which is missing. Plug it in and erase again.`);
  }

  const leftovers = [exportFolderOf(folder, file), `${file}.restoring`];
  for (const place of places.filter((place) => existsSync(place))) {
    for (const name of await readdir(place)) {
      const isOurs = name.startsWith(DRAFT_NAME) || OUR_LEFTOVERS.test(name);
      if (isOurs) leftovers.push(path.join(place, name));
    }
  }
  for (const leftover of leftovers) {
    await rm(leftover, { recursive: true, force: true }).catch((error: unknown) =>
      missed.push(`Names remain in ${leftover}: ${causeOf(error)}.`),
    );
  }
  const kept = [...places.flatMap(backupsIn), ...listSetAside(folder, file)];
  const failures = await jobs.run('erase', { file, copies: kept.map((copy) => copy.file) });
  return [...missed, ...failures];
}
