import { setTimeout as delay } from 'node:timers/promises';
import type { deskFileCommands } from '../contract/commands/desk';
import type { Listing, Place } from '../contract/commands/desk-files';
import type { ParsedInputOf } from '../contract/messages';
import { Refusal } from '../contract/refusal';
import { tidyName } from '../fair/players/names';
import { planRoster } from '../fair/players/roster-plan';
import { boardNeedsMinding } from '../fair/public-board';
import { storageFailure } from '../storage/failure';
import { BackupKeeper } from './backup-keeper';
import { endRehearsal, restore, returnToFair, startFair } from './changing-fairs';
import { AT_THE_DESK, command, FileQueue } from './desk-work';
import type { DeskPremises } from './desk-work';
import { exportResults, saveRules, saveTickets } from './paperwork';
import { eraseFair, listFairs } from './past-fairs';
import { findPlaces, listFolder } from './places';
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
  const places: Place[] = await findPlaces();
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
    'preview-roster': {
      ...AT_THE_DESK,
      async run(input) {
        const roster = await premises.jobs.run('roster', input);
        const { columns, nameColumns, isUnclear } = roster;
        return { ...planRoster(premises.fair.store, roster), columns, nameColumns, isUnclear };
      },
    },
    export: { ...AT_THE_DESK, run: (input) => queue.run(() => exportResults(premises, input)) },
    'save-tickets': {
      ...AT_THE_DESK,
      run: (input) => queue.run(() => saveTickets(premises, input)),
    },
    'save-rules': {
      ...AT_THE_DESK,
      run: ({ folder }) => queue.run(() => saveRules(premises, folder)),
    },

    'list-backups': { ...AT_THE_DESK, run: () => keeper.status() },
    'back-up': { ...AT_THE_DESK, run: () => keeper.backUp() },
    'choose-backup-folder': { ...AT_THE_DESK, run: ({ folder }) => keeper.choose(folder) },
    'restore-backup': {
      ...AT_THE_DESK,
      run: async ({ file }) => ({ keptAt: await queue.run(() => restore(premises, file)) }),
    },

    'list-fairs': { ...AT_THE_DESK, run: () => queue.run(() => listFairs(premises)) },
    'new-fair': {
      ...AT_THE_DESK,
      run: ({ name }) =>
        queue.run(() => startFair(premises, tidyName(name, 'name for the fair'), false)),
    },
    'start-rehearsal': {
      ...AT_THE_DESK,
      run: () => queue.run(() => startFair(premises, premises.fair.record.name, true)),
    },
    'end-rehearsal': { ...AT_THE_DESK, run: () => queue.run(() => endRehearsal(premises)) },
    'return-to-fair': {
      ...AT_THE_DESK,
      run: ({ fairId }) => queue.run(() => returnToFair(premises, fairId)),
    },
    'erase-names': {
      ...AT_THE_DESK,
      run: async ({ fairId }) => ({ missed: await queue.run(() => eraseFair(premises, fairId)) }),
    },
  };

  return {
    services,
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
    close: () => keeper.close(),
  };
}
