import { setTimeout as delay } from 'node:timers/promises';
import type { deskFileCommands, Listing, Place } from '../contract/commands/desk-files';
import type { ParsedInputOf } from '../contract/messages';
import { Refusal } from '../contract/refusal';
import { boardNeedsMinding } from '../fair/public-board';
import { storageFailure } from '../storage/failure';
import { BackupKeeper } from './backup-keeper';
import { backupServices } from './backup-services';
import { AT_THE_DESK, command, FileQueue } from './desk-work';
import type { DeskPremises } from './desk-work';
import { fairServices } from './fair-services';
import { paperServices } from './paper-services';
import { findPlaces, listFolder } from './places';
import { restoreServices } from './restore-services';
import { rosterServices } from './roster-services';
import { ownExportFolder } from './save-export';
import type { Department, Premises, Services } from './service';

const QUIT_PATIENCE_MS = 10_000;
const FIRST_PLACE = {
  folder: 'exports',
  'backup-folder': 'drive',
  roster: 'folder',
  backup: 'drive',
};

async function browse(premises: Premises, input: ParsedInputOf<'browse'>): Promise<Listing> {
  const places: Place[] = await findPlaces(premises.shell.userFolders?.());
  // With this computer's disk full, a stick must still be within reach.
  const path = await ownExportFolder(premises.folder, premises.fair.store.file).catch(() => null);
  if (path && input.lookingFor !== 'backup-folder')
    places.push({ name: 'Exports', path, kind: 'exports' });
  const first = places.find(({ kind }) => kind === FIRST_PLACE[input.lookingFor]) ?? places[0];
  const start = input.folder ?? first?.path ?? premises.folder.path;
  return listFolder(places, start, input.lookingFor);
}

export function deskDepartment(premises: DeskPremises): Department {
  const queue = new FileQueue();
  const keeper = new BackupKeeper(premises, queue);

  const services: Services<typeof deskFileCommands> = {
    quit: {
      ...AT_THE_DESK,
      async run() {
        // A backup may be half written, but a stick that hangs must not keep the organiser here.
        await Promise.race([
          queue.run(() => undefined),
          delay(QUIT_PATIENCE_MS, null, { ref: false }),
        ]);
        premises.shell.quit();
      },
    },
    browse: { ...AT_THE_DESK, run: (input) => browse(premises, input) },
  };

  return {
    services: {
      ...services,
      ...rosterServices(premises),
      ...paperServices(premises, queue),
      ...backupServices(keeper),
      ...restoreServices(premises, queue),
      ...fairServices(premises, queue),
    },
    tick() {
      try {
        const { store, record } = premises.fair;
        if (boardNeedsMinding(store, record)) command(premises, 'mind-board', {});
        keeper.tick();
      } catch (error) {
        // The fair tells every screen about a failing disk, and this is tried again.
        const isOfTheDisk = error instanceof Refusal || 'syscall' in (error as object);
        if (!isOfTheDisk && !storageFailure(error)) throw error;
      }
    },
    before: (type, caller) => keeper.before(type, caller),
    close: () => keeper.close(),
  };
}
