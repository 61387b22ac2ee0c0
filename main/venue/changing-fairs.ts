// The ways in which another fair becomes the current one.
import { existsSync } from 'node:fs';
import { Refusal } from '../contract/refusal';
import { createSuccessor, inheritanceOf } from '../fair/succession';
import type { Inheritance } from '../fair/succession';
import { roundIsOpen } from '../fair/table/table';
import { Tables } from '../fair/table/tables';
import { stemOf } from '../storage/backups';
import { openFair } from './current-fair';
import { changeNotes, readNotes } from './desk-notes';
import { moveDeskTo } from './desk-work';
import type { DeskPremises } from './desk-work';
import { fairFileOf, listFairs, readFair } from './past-fairs';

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

function begin(premises: DeskPremises, inheritance: Inheritance): void {
  const { folder, clock } = premises;
  leaveFair(premises);
  // A fair's copies are known by when it was made, so no two fairs may share that.
  const taken = listFairs(premises).map(
    ({ summary }) => typeof summary !== 'string' && summary.createdAt,
  );
  let createdAt = clock.wallMs();
  while (taken.includes(createdAt)) createdAt++;
  moveDeskTo(premises, () => createSuccessor(folder.newFairFile(), inheritance, createdAt));
}

/** From the fair that waits, or else the newest real one. With neither, the usual settings hold. */
function lastRealInheritance(premises: DeskPremises): Inheritance {
  const real = listFairs(premises).filter(
    ({ summary }) => typeof summary !== 'string' && !summary.rehearsal,
  );
  const last = real.find(({ isWaiting }) => isWaiting) ?? real[0];
  if (!last) return { fixedGames: [] };
  return readFair(fairFileOf(premises.folder, last.fairId), inheritanceOf);
}

export function startFair(
  premises: DeskPremises,
  name: string,
  keepRehearsalSettings: boolean,
): void {
  const { record, store } = premises.fair;
  const isOwn = !record.rehearsal || keepRehearsalSettings;
  const inheritance = isOwn ? inheritanceOf(store) : lastRealInheritance(premises);
  begin(premises, { ...inheritance, name, rehearsal: false });
}

export function startRehearsal(premises: DeskPremises): void {
  begin(premises, { ...inheritanceOf(premises.fair.store), rehearsal: true });
}

export function returnToFair(premises: DeskPremises, fairId: string): void {
  const { folder, fair, clock } = premises;
  const file = fairFileOf(folder, fairId);
  if (file === fair.store.file) return;
  leaveFair(premises);
  moveDeskTo(premises, () => openFair(folder, file, clock));
}

/** If no real fair is waiting, a new one starts. */
export function endRehearsal(premises: DeskPremises, keepRehearsalSettings: boolean): void {
  const { folder, fair } = premises;
  if (!fair.record.rehearsal) throw new Refusal('not-now', 'This fair is not a rehearsal.');
  const { waitingFair } = readNotes(folder);
  if (waitingFair && existsSync(folder.at('fairs', `${waitingFair}.sqlite`))) {
    returnToFair(premises, waitingFair);
  } else startFair(premises, fair.record.name, keepRehearsalSettings);
}
