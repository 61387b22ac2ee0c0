// Erasing a past fair's names wherever Chance Fair put them, and saying where it could not.
import { existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { msg, t } from '@lingui/core/macro';
import type { FairSummary, RelatedFair } from '../../contract/commands/fairs';
import { say } from '../../contract/language';
import { Refusal, sayAll } from '../../contract/refusal';
import { FINAL_FILE } from '../../files/final-file-name';
import { causeOf } from '../../files/write-atomic';
import {
  backupFolderOf,
  backupsIn,
  exportFolderOf,
  listBackups,
  listSetAside,
} from '../../storage/backups/backups';
import { DRAFT_NAME } from '../../storage/backups/snapshots';
import type { DataFolder } from '../../storage/data-folder';
import { findCopyPlaces } from '../backups/second-copies';
import { changeNotes, readNotes } from '../desk-notes';
import type { AppContext } from '../service';
import { fairFileOf, listFairs, summaryAt } from './past-fairs';

const INTERRUPTED = msg`Erasing was interrupted, so names may remain. Erase again.`;
const STICKS_UNKNOWN = msg`desk.json was damaged, so it is not known which sticks have copies. Choose each on the Backups page, and erase again.`;

/** What Chance Fair puts beside the backups by itself, other than backups. */
const isLeftover = (name: string): boolean =>
  name.startsWith(DRAFT_NAME) || name.startsWith('.saving-') || FINAL_FILE.test(name);

function filesOf(folder: DataFolder, fairId: string): string[] {
  const file = fairFileOf(folder, fairId);
  const copies = [...listBackups(folder, file), ...listSetAside(folder, file)];
  return [file, ...copies.map((copy) => copy.file)];
}

function relationOf(fair: FairSummary, other: FairSummary): RelatedFair['relation'] {
  if (other.createdAt === fair.createdAt && other.rehearsal === fair.rehearsal) return 'duplicate';
  return other.rehearsal ? 'rehearsal' : 'separate';
}

/** The other fairs that are not erased, and name some of this one's people. */
export async function relatedFairs(app: AppContext, fairId: string): Promise<RelatedFair[]> {
  const { folder, jobs } = app;
  const own = summaryAt(fairFileOf(folder, fairId));
  const others = listFairs(app).flatMap((line): RelatedFair[] => {
    const { summary } = line;
    if (line.fairId === fairId || typeof summary === 'string' || summary.isErased) return [];
    const isInUse = line.isCurrent || line.isWaiting;
    return [{ fairId: line.fairId, summary, relation: relationOf(own, summary), isInUse }];
  });
  const shared = await jobs.run('sharedPeople', {
    fair: filesOf(folder, fairId),
    others: others.map((other) => filesOf(folder, other.fairId)),
  });
  const known = readNotes(folder).samePeople[fairId] ?? [];
  return others.filter(
    (other, index) =>
      shared[index] || other.relation === 'duplicate' || known.includes(other.fairId),
  );
}

function noteUnerased(folder: DataFolder, fairId: string, missed: string[]): void {
  changeNotes(folder, { unerased: { ...readNotes(folder).unerased, [fairId]: missed } });
}

async function eraseOne({ folder, jobs }: AppContext, fairId: string): Promise<string[]> {
  const file = fairFileOf(folder, fairId);
  noteUnerased(folder, fairId, [say(INTERRUPTED)]);
  const { present, away } = await findCopyPlaces(folder, fairId);
  const places = [backupFolderOf(folder, file), ...present];

  const failures: string[] = [];
  const leftovers = [exportFolderOf(folder, file), `${file}.restoring`, `${file}.rescued`];
  for (const place of places.filter((place) => existsSync(place))) {
    const names = (await readdir(place)).filter(isLeftover);
    leftovers.push(...names.map((name) => path.join(place, name)));
  }
  for (const place of leftovers) {
    await rm(place, { recursive: true, force: true }).catch((error: unknown) =>
      failures.push(sayAll(msg`Names remain in ${place}.`, causeOf(error))),
    );
  }
  const kept = [...places.flatMap(backupsIn), ...listSetAside(folder, file)];
  failures.push(...(await jobs.run('erase', { file, copies: kept.map((copy) => copy.file) })));

  // A stick that was pulled out meanwhile would have seemed to hold nothing.
  const gone = present.filter((place) => !existsSync(place)).map((place) => path.dirname(place));
  if (failures.length + gone.length === 0) {
    const { copies, sticks } = readNotes(folder);
    changeNotes(folder, {
      copies: { ...copies, [fairId]: away.copies },
      sticks: { ...sticks, [fairId]: away.sticks },
    });
  }
  const missed = [...away.copies, ...gone].map(
    (root) => t`Names remain in ${root}, on a stick that is missing. Plug it in and erase again.`,
  );
  if (readNotes(folder).wereLost) missed.push(say(STICKS_UNKNOWN));
  noteUnerased(folder, fairId, [...missed, ...failures]);
  return [...missed, ...failures];
}

function stillNamedIn({ relation, summary: { name } }: RelatedFair): string {
  return relation === 'rehearsal'
    ? t`Some of the same people are still named in the rehearsal "${name}". Erase that too.`
    : t`The same people are still named in a restored duplicate, "${name}". Erase that too.`;
}

/** Returns where names may remain. Another real fair with the same people is left alone. */
export async function eraseFair(
  app: AppContext,
  fairId: string,
  withCopies: boolean,
): Promise<string[]> {
  const { folder, fair } = app;
  const isWaiting = fair.record.rehearsal && fairId === readNotes(folder).waitingFair;
  if (fairFileOf(folder, fairId) === fair.store.file || isWaiting) {
    throw new Refusal('not-now', msg`That fair is still in use. Start a new fair first.`);
  }
  const related = await relatedFairs(app, fairId);
  const ids = related.map((other) => other.fairId);
  changeNotes(folder, { samePeople: { ...readNotes(folder).samePeople, [fairId]: ids } });

  const missed = await eraseOne(app, fairId);
  for (const other of related.filter(({ relation }) => relation !== 'separate')) {
    if (withCopies && !other.isInUse) missed.push(...(await eraseOne(app, other.fairId)));
    else missed.push(stillNamedIn(other));
  }
  return [...new Set(missed)];
}
