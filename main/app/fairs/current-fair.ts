// Which fair is the current one, and the checks that a fair passes before it is played.
import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { msg } from '@lingui/core/macro';
import { z } from 'zod';
import { systemClock } from '../../fair/clock';
import type { Clock } from '../../fair/clock';
import { createFair } from '../../fair/fair-record';
import { roundCount } from '../../fair/history/rounds';
import { StaffPins } from '../../fair/staff/staff-pins';
import { backupFolderOf, listBackups } from '../../storage/backups/backups';
import { backUp } from '../../storage/backups/snapshots';
import type { DataFolder } from '../../storage/data-folder';
import { Damage } from '../../storage/failure';
import { noteAnyMove } from '../../storage/generations';
import { readJsonFile, writeJsonFile } from '../../storage/json-file';
import { positionOf } from '../../storage/position';
import { markFileOf, MarkWriter, readMark } from '../../storage/progress-mark';
import { FORMAT_VERSION } from '../../storage/schema';
import { Store } from '../../storage/store';
import { glanceAt, ownFile, requireUpToDate } from '../recovery/ledger-check';

/** A larger file would hold up the start. Damage in one is met when a statement reaches it. */
const LARGEST_CHECKED_BYTES = 64 * 2 ** 20;

/** A second note of the current fair, which shows up a `current.json` that has gone back. */
const spareNoteIn = (folder: DataFolder): string => folder.at('progress', 'current-spare.json');

function notedFairFile(folder: DataFolder): string | null {
  try {
    const note = readJsonFile(spareNoteIn(folder), z.object({ file: z.string() }));
    const file = note && folder.at('fairs', path.basename(note.file));
    return file && readMark(folder, file)?.progress ? file : null;
  } catch {
    return null;
  }
}

function writeSpareNote(folder: DataFolder, file: string): void {
  try {
    mkdirSync(folder.at('progress'), { recursive: true });
    writeJsonFile(spareNoteIn(folder), { file: path.basename(file) });
  } catch {
    // The next start writes it.
  }
}

/** A power cut between the two notes leaves no spare, rather than one that disagrees. */
export function makeCurrent(folder: DataFolder, file: string): void {
  rmSync(spareNoteIn(folder), { force: true });
  folder.makeCurrent(file);
  writeSpareNote(folder, file);
}

/** The fair that was played last, even if its backups are all that is left of it. */
export function lastPlayedFile(folder: DataFolder): string | null {
  const noted = notedFairFile(folder);
  if (noted) return noted;
  const latest = folder.latestFairFile();
  const lost = (existsSync(folder.at('backups')) ? readdirSync(folder.at('backups')) : [])
    .filter((name) => statSync(folder.at('backups', name)).isDirectory())
    .map((name) => folder.at('fairs', `${name}.sqlite`))
    .filter((file) => !existsSync(file))
    .flatMap((file) => listBackups(folder, file).map(({ at }) => ({ file, at })));
  return [...(latest ? ownFile(latest) : []), ...lost].sort((a, b) => b.at - a.at)[0]?.file ?? null;
}

/** Null if the folder has no fair, and no sign of one that was played. Refuses if the answer is in doubt. */
export function currentFairFile(folder: DataFolder): string | null {
  const noteFile = folder.at('current.json');
  const file = folder.currentFairFile();
  if (file) {
    const noted = notedFairFile(folder) ?? file;
    const playedAt = (each: string): number => readMark(folder, each)?.at ?? 0;
    // It may be the spare that has gone back.
    if (noted === file || playedAt(file) > playedAt(noted)) return file;
    throw new Damage(msg`${noteFile} does not name the fair that was played last.`);
  }
  const last = lastPlayedFile(folder);
  if (last && !existsSync(last)) {
    const hadSomething = listBackups(folder, last).length > 0 || readMark(folder, last)?.rounds;
    if (hadSomething) throw missingFair(folder, last);
    return null;
  }
  // Without a PIN, a fair that is not current is only what an interrupted first start left.
  if (last && (notedFairFile(folder) || new StaffPins(folder).areSet)) {
    throw new Damage(msg`${noteFile}, which names the current fair, is missing.`);
  }
  return null;
}

export function missingFair(folder: DataFolder, file: string): Damage {
  const backup = listBackups(folder, file)[0]?.file;
  const hint = backup ? [msg`Its newest backup is ${backup}.`] : [];
  return new Damage(msg`The fair's file, ${file}, is missing.`, ...hint);
}

/** An earlier release cannot open the file afterwards, but can restore this backup. */
function backUpBeforeMigrating(folder: DataFolder, file: string): void {
  const [format, { progress }] = Store.reading(
    file,
    (old) => [old.format, positionOf(old)] as const,
  );
  if (format === FORMAT_VERSION || progress === 0) return;
  const label = `format-${format}`;
  // A migration that was cut short has made one already.
  const earlier = listBackups(folder, file).filter(({ file }) => file.includes(`-${label}`));
  if (glanceAt(earlier).some(({ position }) => position.progress === progress)) return;
  mkdirSync(folder.at('backups'), { recursive: true });
  backUp(file, backupFolderOf(folder, file), label);
}

/** From now on, how far the fair has got is also kept outside its file. */
export function keepTrackOf(store: Store, folder: DataFolder, clock: Clock): void {
  noteAnyMove(store, folder, clock.wallMs());
  store.mark = new MarkWriter(markFileOf(folder, store.file), () => {
    const { fair, generation, progress } = positionOf(store);
    return { fair, generation, progress, rounds: roundCount(store), at: clock.wallMs() };
  });
  store.mark.write();
}

/** Opens a stored fair for play. One that is damaged, or has gone back, is refused untouched. */
export function openFair(folder: DataFolder, file: string, clock: Clock = systemClock): Store {
  if (!existsSync(file)) throw missingFair(folder, file);
  if (statSync(file).size <= LARGEST_CHECKED_BYTES) {
    Store.reading(file, (reader) => reader.checkPages());
  }
  requireUpToDate(folder, file);
  backUpBeforeMigrating(folder, file);
  return Store.openToWrite(file).prepared((store) => keepTrackOf(store, folder, clock));
}

/** An empty folder gets a fair with no name, which first start then fills in. */
export function openCurrentFair(folder: DataFolder, clock: Clock): Store {
  const file = currentFairFile(folder);
  if (file) {
    const store = openFair(folder, file, clock);
    if (notedFairFile(folder) !== file) writeSpareNote(folder, file);
    return store;
  }
  return createFair(folder.newFairFile(), {}, clock.wallMs()).prepared((store) => {
    makeCurrent(folder, store.file);
    keepTrackOf(store, folder, clock);
  });
}
