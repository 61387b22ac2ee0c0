// The organiser's commands that work on files: rosters, exports, backups, restores and past fairs.
import { setTimeout as delay } from 'node:timers/promises';
import { t } from '@lingui/core/macro';
import type { backupCommands } from '../contract/commands/backups';
import type { charityFileCommands } from '../contract/commands/charity';
import type { deskFileCommands, Listing, Place } from '../contract/commands/desk-files';
import type { fairsCommands } from '../contract/commands/fairs';
import type { paperCommands } from '../contract/commands/papers';
import type { restoreCommands } from '../contract/commands/restore';
import type { rosterFileCommands } from '../contract/commands/roster';
import { Refusal } from '../contract/refusal';
import type { ParsedInputOf } from '../contract/requests';
import { freezeIsOutOfDate } from '../fair/standings/public-board';
import { storageFault } from '../storage/failure';
import { BackupScheduler } from './backups/backup-scheduler';
import { backupServices } from './backups/backup-services';
import { restoreServices } from './backups/restore-services';
import { charityServices } from './charity-services';
import { asSystem, FileQueue } from './desk-work';
import { paperServices } from './exports/paper-services';
import { findPlaces, listFolder } from './exports/places';
import { ownExportFolder } from './exports/save-export';
import { fairServices } from './fairs/fair-services';
import { rosterServices } from './roster-services';
import type { AppContext, Feature, Services } from './service';

const QUIT_TIMEOUT_MS = 10_000;
const FIRST_PLACE = {
  // Documents, since the exports are inside the data folder, which most systems hide.
  folder: 'folder',
  'backup-folder': 'drive',
  roster: 'folder',
  backup: 'drive',
  game: 'drive',
  picture: 'drive',
};

async function browse(app: AppContext, input: ParsedInputOf<'browse'>): Promise<Listing> {
  const places: Place[] = await findPlaces(app.shell.userFolders?.());
  // With this computer's disk full, a stick must still be within reach.
  const path = await ownExportFolder(app.folder, app.fair.store.file).catch(() => null);
  if (path && input.lookingFor !== 'backup-folder')
    places.push({ name: t`Exports`, path, kind: 'exports' });
  const first = places.find(({ kind }) => kind === FIRST_PLACE[input.lookingFor]) ?? places[0];
  const start = input.folder ?? first?.path ?? app.folder.path;
  return listFolder(places, start, input.lookingFor);
}

type DeskCommands = typeof deskFileCommands &
  typeof rosterFileCommands &
  typeof paperCommands &
  typeof charityFileCommands &
  typeof backupCommands &
  typeof restoreCommands &
  typeof fairsCommands;

export function deskFeature(app: AppContext): Feature<Services<DeskCommands>> {
  const queue = new FileQueue();
  const scheduler = new BackupScheduler(app, queue);

  const services: Services<typeof deskFileCommands> = {
    quit: {
      async run() {
        // A backup may be half written, but a stick that hangs must not keep the organiser here.
        await Promise.race([
          queue.run(() => undefined),
          delay(QUIT_TIMEOUT_MS, null, { ref: false }),
        ]);
        app.shell.quit();
      },
    },
    browse: { run: (input) => browse(app, input) },
  };

  return {
    services: {
      ...services,
      ...rosterServices(app),
      ...paperServices(app, queue),
      ...charityServices(app, queue),
      ...backupServices(scheduler),
      ...restoreServices(app, queue),
      ...fairServices(app, queue),
    },
    tick() {
      try {
        const { store, record } = app.fair;
        if (freezeIsOutOfDate(store, record)) asSystem(app, 'mind-board', {});
        scheduler.tick();
      } catch (error) {
        // The fair tells every screen about a failing disk, and this is tried again.
        const isOfTheDisk = error instanceof Refusal || 'syscall' in (error as object);
        if (!isOfTheDisk && !storageFault(error)) throw error;
      }
    },
    before: (type, caller) => scheduler.before(type, caller),
    close: () => scheduler.close(),
  };
}
