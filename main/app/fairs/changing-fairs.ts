// The ways in which another fair becomes the current one.
import { existsSync } from 'node:fs';
import { msg } from '@lingui/core/macro';
import { Refusal } from '../../contract/refusal';
import { createNextFair, keptFrom } from '../../fair/life-cycle/next-fair';
import type { KeptForNextFair } from '../../fair/life-cycle/next-fair';
import { roundIsOpen } from '../../fair/tables/table';
import { Tables } from '../../fair/tables/tables';
import { stemOf } from '../../storage/backups/backups';
import { changeNotes, readNotes } from '../desk-notes';
import { moveDeskTo } from '../desk-work';
import type { AppContext } from '../service';
import { openFair } from './current-fair';
import { fairFileOf, listFairs, readFair } from './past-fairs';

/** A rehearsal may be dropped at any moment. A real fair must be at rest, and waits for us. */
export function leaveFair({ fair, folder }: AppContext): void {
  if (fair.record.rehearsal) return;
  if (fair.record.state === 'open') {
    throw new Refusal('not-now', msg`The fair is open. Pause or close it first.`);
  }
  if (new Tables(fair.store).all().some(roundIsOpen)) {
    throw new Refusal('not-now', msg`A round is still under way. Let it finish first.`);
  }
  changeNotes(folder, { waitingFair: stemOf(fair.store.file) });
}

function begin(app: AppContext, kept: KeptForNextFair): void {
  const { folder, clock } = app;
  leaveFair(app);
  // A fair's copies are known by when it was made, so no two fairs may share that.
  const taken = listFairs(app).map(
    ({ summary }) => typeof summary !== 'string' && summary.createdAt,
  );
  let createdAt = clock.wallMs();
  while (taken.includes(createdAt)) createdAt++;
  moveDeskTo(app, () => createNextFair(folder.newFairFile(), kept, createdAt));
}

/** From the fair that waits, or else the newest real one. With neither, the usual settings hold. */
function keptFromLastRealFair(app: AppContext): KeptForNextFair {
  const real = listFairs(app).filter(
    ({ summary }) => typeof summary !== 'string' && !summary.rehearsal,
  );
  const last = real.find(({ isWaiting }) => isWaiting) ?? real[0];
  if (!last) return { fixedGames: [] };
  return readFair(fairFileOf(app.folder, last.fairId), keptFrom);
}

export function startFair(app: AppContext, name: string, keepRehearsalSettings: boolean): void {
  const { record, store } = app.fair;
  const isOwn = !record.rehearsal || keepRehearsalSettings;
  const kept = isOwn ? keptFrom(store) : keptFromLastRealFair(app);
  begin(app, { ...kept, name, rehearsal: false });
}

export function startRehearsal(app: AppContext): void {
  begin(app, { ...keptFrom(app.fair.store), rehearsal: true });
}

export function returnToFair(app: AppContext, fairId: string): void {
  const { folder, fair, clock } = app;
  const file = fairFileOf(folder, fairId);
  if (file === fair.store.file) return;
  leaveFair(app);
  moveDeskTo(app, () => openFair(folder, file, clock));
}

/** If no real fair is waiting, a new one starts. */
export function endRehearsal(app: AppContext, keepRehearsalSettings: boolean): void {
  const { folder, fair } = app;
  if (!fair.record.rehearsal) throw new Refusal('not-now', msg`This fair is not a rehearsal.`);
  const { waitingFair } = readNotes(folder);
  if (waitingFair && existsSync(folder.at('fairs', `${waitingFair}.sqlite`))) {
    returnToFair(app, waitingFair);
  } else startFair(app, fair.record.name, keepRehearsalSettings);
}
