// The ways in which another fair becomes the current one.
import { existsSync } from 'node:fs';
import { Refusal } from '../contract/refusal';
import { createSuccessor, inheritanceOf } from '../fair/succession';
import { roundIsOpen } from '../fair/table/table';
import { Tables } from '../fair/table/tables';
import { stemOf } from '../storage/backups';
import { Store } from '../storage/store';
import { changeNotes, readNotes } from './desk-notes';
import { moveDeskTo } from './desk-work';
import type { DeskPremises } from './desk-work';
import { fairFileOf } from './past-fairs';

/** A rehearsal may be dropped at any moment. A real fair must be at rest, and waits for us. */
export function leaveFair({ fair, folder }: DeskPremises): void {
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
