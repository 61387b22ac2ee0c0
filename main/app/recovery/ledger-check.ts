// Whether a fair's file holds all that the fair is known to have reached.
import { statSync } from 'node:fs';
import path from 'node:path';
import { msg } from '@lingui/core/macro';
import { inEnglish } from '../../contract/language';
import type { Message } from '../../contract/language';
import { roundCount } from '../../fair/history/rounds';
import { backupsIn, listBackups, listSetAside, stemOf } from '../../storage/backups/backups';
import type { Backup } from '../../storage/backups/backups';
import type { DataFolder } from '../../storage/data-folder';
import { Damage } from '../../storage/failure';
import { comparePositions, fallsShort, positionOf } from '../../storage/position';
import type { Position } from '../../storage/position';
import { readMark } from '../../storage/progress-mark';
import { Store } from '../../storage/store';
import { readNotes } from '../desk-notes';

const GONE_BACK = msg`The fair's file has gone back: some of what happened is missing from it.`;

/** The file is sound, but things that happened are missing from it. */
export class FellBehind extends Damage {
  constructor(
    readonly file: string,
    details: Message[],
  ) {
    super(GONE_BACK, ...details);
  }
}

/** What a glance at a fair's file, or at a backup, tells. */
export interface Copy extends Backup {
  position: Position;
  rounds: number;
  isFormat1: boolean;
  lastEntries: (Entry | undefined)[];
}

interface Entry {
  seq: number;
}

/** The two tables that only grow. Erasing names adds its own entry to each copy. */
const ENTRY_QUERIES = [
  'SELECT seq, kind, from_account, to_account, cents, at FROM transfers WHERE seq <= ?',
  "SELECT seq, kind, player_id, at FROM journal WHERE seq <= ? AND kind <> 'erased'",
].map((query) => `${query} ORDER BY seq DESC LIMIT 1`);

/** Null if it cannot be read, in whatever way a damaged file may fail. */
export function readIfAble<Result>(file: string, read: (store: Store) => Result): Result | null {
  try {
    return Store.reading(file, read);
  } catch {
    return null;
  }
}

/** Those that can be read, the furthest on first. */
export function glanceAt(files: Backup[]): Copy[] {
  const glance = (store: Store): Omit<Copy, keyof Backup> => ({
    position: positionOf(store),
    rounds: roundCount(store),
    isFormat1: store.format === 1,
    lastEntries: ENTRY_QUERIES.map((query) => store.get<Entry>(query, Number.MAX_SAFE_INTEGER)),
  });
  return files
    .flatMap(
      (backup) => readIfAble(backup.file, (store) => ({ ...backup, ...glance(store) })) ?? [],
    )
    .sort(
      ({ position: a }, { position: b }) => b.generation - a.generation || b.progress - a.progress,
    );
}

/** On this computer, and in the folder for second copies if that is there. */
export function allBackups(folder: DataFolder, fairFile: string): Backup[] {
  const own = listBackups(folder, fairFile);
  try {
    const { backupFolder } = readNotes(folder);
    return backupFolder ? [...own, ...backupsIn(path.join(backupFolder, stemOf(fairFile)))] : own;
  } catch {
    // The Backups page reports a stick that fails.
    return own;
  }
}

/** The first release played on from a file that had gone back, so counts alone do not settle it. */
export function hasEntriesOf(store: Store, copy: Copy): boolean {
  return ENTRY_QUERIES.every((query, index) => {
    const entry = copy.lastEntries[index];
    return !entry || JSON.stringify(store.get(query, entry.seq)) === JSON.stringify(entry);
  });
}

function lacks(store: Store, position: Position, copy: Copy): boolean {
  if (position.fair !== copy.position.fair) return false;
  if (fallsShort(position, copy.position)) return true;
  const sharesHistory = [position, ...position.moves].some(
    ({ generation }) => generation === copy.position.generation,
  );
  return sharesHistory && !hasEntriesOf(store, copy);
}

/** Format 1 did not record every restore, but it did keep the file that each one replaced. */
function wasUndoneOnPurpose(folder: DataFolder, fairFile: string, copy: Copy): boolean {
  if (!copy.isFormat1) return false;
  return listSetAside(folder, fairFile).some(({ file, at }) => {
    const heldIt = readIfAble(file, (kept) => kept.format === 1 && hasEntriesOf(kept, copy));
    return heldIt ?? at >= copy.at;
  });
}

const isSound = ({ file }: Copy): boolean =>
  readIfAble(file, (store) => (store.checkPages(), true)) ?? false;

export interface Loss {
  /** In English, for the command line. Only this gives the backup's path: a screen offers to restore it. */
  words: string;
  details: Message[];
  /** The backups that hold what the file lacks, the furthest on first. */
  backups: Copy[];
}

/** Safe while the kiosk runs: the file is read last, so play can only put it further ahead. */
export function lossIn(folder: DataFolder, fairFile: string): Loss | null {
  const mark = readMark(folder, fairFile);
  const copies = glanceAt(allBackups(folder, fairFile));
  return Store.reading(fairFile, (store) => {
    const position = positionOf(store);
    const isOtherFair = mark !== null && comparePositions(position, mark) === 'other-fair';
    const isAhead = (copy: Copy): boolean =>
      isOtherFair
        ? copy.position.fair === mark.fair
        : lacks(store, position, copy) && !wasUndoneOnPurpose(folder, fairFile, copy);
    const backups = copies.filter((copy) => isAhead(copy) && isSound(copy));
    const [best] = backups;
    const named = best ?? copies[0];
    if (!best && !isOtherFair && !(mark && fallsShort(position, mark))) return null;
    const rounds = roundCount(store);
    const played = Math.max(mark?.rounds ?? 0, best?.rounds ?? 0);
    const counts = [
      msg`Rounds in the file: ${rounds}.`,
      ...(mark ? [msg`Rounds played: ${played}.`] : []),
    ];
    const details = [
      // Equal counts would suggest that nothing is missing, when a sign-up or a payment is.
      ...(played > rounds ? counts : []),
      backupAdvice(named, best !== undefined),
    ];
    const summary = [GONE_BACK, ...details].map(inEnglish).join(' ');
    const words = named
      ? `${summary}\nIt is ${named.file}. Rounds in it: ${named.rounds}.`
      : summary;
    return { words, details, backups };
  });
}

function backupAdvice(backup: Copy | undefined, isFurtherOn: boolean): Message {
  if (!backup) return msg`There is no backup.`;
  return isFurtherOn ? msg`A backup is further on.` : msg`The newest backup has no more.`;
}

export function requireUpToDate(folder: DataFolder, fairFile: string): void {
  const loss = lossIn(folder, fairFile);
  if (loss) throw new FellBehind(fairFile, loss.details);
}

/** A fair's own file, in the form of a backup. None if it is missing. */
export function ownFile(file: string): Backup[] {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats ? [{ file, at: stats.mtimeMs }] : [];
}
