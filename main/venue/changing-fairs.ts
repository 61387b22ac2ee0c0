// The ways in which another fair, or an earlier state of this one, becomes the current one.
import { existsSync, renameSync } from 'node:fs';
import path from 'node:path';
import { Refusal } from '../contract/refusal';
import { writeJournal } from '../fair/journal';
import { createSuccessor, inheritanceOf } from '../fair/succession';
import { roundIsOpen } from '../fair/table/table';
import { Tables } from '../fair/table/tables';
import { restoreBackup, stemOf } from '../storage/backups';
import type { DataFolder } from '../storage/data-folder';
import { removeWithJournals } from '../storage/erasure';
import { Store } from '../storage/store';
import { changeNotes, noteCopy, readNotes, SECOND_COPIES } from './desk-notes';
import { moveDeskTo } from './desk-work';
import type { DeskPremises } from './desk-work';
import { fairFileOf } from './past-fairs';

/** A rehearsal may be dropped at any moment. A real fair must be at rest, and waits for us. */
function leaveFair({ fair, folder }: DeskPremises): void {
  if (fair.record.rehearsal) return;
  if (fair.record.state === 'open') {
    throw new Refusal('not-now', 'The fair is open. Pause or close it first.');
  }
  if (new Tables(fair.store).all().some(roundIsOpen)) {
    throw new Refusal('not-now', 'A round is still under way. Let it finish first.');
  }
  changeNotes(folder, { waitingFair: stemOf(fair.store.file) });
}

export function startFair(premises: DeskPremises, name: string, rehearsal: boolean): void {
  const { folder, fair, clock } = premises;
  leaveFair(premises);
  const inheritance = { ...inheritanceOf(fair.store), name, rehearsal };
  moveDeskTo(premises, () => createSuccessor(folder.newFairFile(), inheritance, clock.wallMs()));
}

export function returnToFair(premises: DeskPremises, fairId: string): void {
  const { folder, fair } = premises;
  const file = fairFileOf(folder, fairId);
  if (file === fair.store.file) return;
  leaveFair(premises);
  moveDeskTo(premises, () => Store.openToWrite(file));
}

/** If no real fair is waiting, one starts with the rehearsal's settings. */
export function endRehearsal(premises: DeskPremises): void {
  const { folder, fair } = premises;
  if (!fair.record.rehearsal) throw new Refusal('not-now', 'This fair is not a rehearsal.');
  const { waitingFair } = readNotes(folder);
  if (waitingFair && existsSync(folder.at('fairs', `${waitingFair}.sqlite`))) {
    returnToFair(premises, waitingFair);
  } else startFair(premises, fair.record.name, false);
}

/** A fair from a stick keeps its id if it can, so that erasing it reaches the stick too. */
function homeForBackup(folder: DataFolder, backupFile: string): string {
  const own = path.dirname(path.resolve(backupFile));
  const file = folder.at('fairs', `${path.basename(own)}.sqlite`);
  if (path.basename(path.dirname(own)) !== SECOND_COPIES || existsSync(file)) {
    return folder.newFairFile();
  }
  noteCopy(folder, stemOf(file), path.dirname(own));
  return file;
}

/**
 * A backup of the current fair takes its place, and the replaced file is kept. A backup of any
 * other, such as one from a computer that died, comes in beside it.
 */
export async function restore(premises: DeskPremises, file: string): Promise<string | null> {
  const { folder, jobs, clock } = premises;
  const draft = folder.at('fairs', 'backup.restoring');
  let keptAt: string | null = null;
  try {
    const { createdAt, rehearsal } = await jobs.run('stageBackup', { file, draft });
    const { store, record } = premises.fair;
    const isSameFair = createdAt === record.createdAt && rehearsal === record.rehearsal;
    if (!isSameFair) leaveFair(premises);
    const target = isSameFair ? store.file : homeForBackup(folder, file);
    moveDeskTo(premises, () => {
      if (isSameFair) keptAt = restoreBackup(folder, target, draft);
      else renameSync(draft, target);
      const restored = Store.openToWrite(target);
      writeJournal(restored, { role: 'organiser', at: clock.wallMs() }, { kind: 'restored' });
      return restored;
    });
    return keptAt;
  } finally {
    removeWithJournals(draft);
  }
}
