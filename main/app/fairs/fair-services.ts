import type { fairsCommands } from '../../contract/commands/fairs';
import { tidyName } from '../../fair/players/names';
import type { FileQueue } from '../desk-work';
import type { AppContext, Services } from '../service';
import { endRehearsal, returnToFair, startFair, startRehearsal } from './changing-fairs';
import { eraseFair, relatedFairs } from './erasing';
import { listFairs } from './past-fairs';

export function fairServices(app: AppContext, queue: FileQueue): Services<typeof fairsCommands> {
  return {
    'list-fairs': { run: () => queue.run(() => listFairs(app)) },
    'new-fair': {
      run: ({ name, keepRehearsalSettings }) =>
        queue.run(() => startFair(app, tidyName(name, 'fair'), keepRehearsalSettings)),
    },
    'start-rehearsal': { run: () => queue.run(() => startRehearsal(app)) },
    'end-rehearsal': {
      run: ({ keepRehearsalSettings }) => queue.run(() => endRehearsal(app, keepRehearsalSettings)),
    },
    'return-to-fair': { run: ({ fairId }) => queue.run(() => returnToFair(app, fairId)) },
    'same-people': { run: ({ fairId }) => queue.run(() => relatedFairs(app, fairId)) },
    'erase-names': {
      run: async ({ fairId, withCopies }) => ({
        missed: await queue.run(() => eraseFair(app, fairId, withCopies)),
      }),
    },
  };
}
