import type { fairsCommands } from '../../contract/commands/fairs';
import { tidyName } from '../../fair/players/names';
import { AT_THE_DESK } from '../desk-work';
import type { FileQueue } from '../desk-work';
import type { AppContext, Services } from '../service';
import { endRehearsal, returnToFair, startFair, startRehearsal } from './changing-fairs';
import { eraseFair, relatedFairs } from './erasing';
import { listFairs } from './past-fairs';

export function fairServices(
  app: AppContext,
  queue: FileQueue,
): Services<typeof fairsCommands> {
  return {
    'list-fairs': { ...AT_THE_DESK, run: () => queue.run(() => listFairs(app)) },
    'new-fair': {
      ...AT_THE_DESK,
      run: ({ name, keepRehearsalSettings }) =>
        queue.run(() =>
          startFair(app, tidyName(name, 'name for the fair'), keepRehearsalSettings),
        ),
    },
    'start-rehearsal': {
      ...AT_THE_DESK,
      run: () => queue.run(() => startRehearsal(app)),
    },
    'end-rehearsal': {
      ...AT_THE_DESK,
      run: ({ keepRehearsalSettings }) =>
        queue.run(() => endRehearsal(app, keepRehearsalSettings)),
    },
    'return-to-fair': {
      ...AT_THE_DESK,
      run: ({ fairId }) => queue.run(() => returnToFair(app, fairId)),
    },
    'same-people': {
      ...AT_THE_DESK,
      run: ({ fairId }) => queue.run(() => relatedFairs(app, fairId)),
    },
    'erase-names': {
      ...AT_THE_DESK,
      run: async ({ fairId, withCopies }) => ({
        missed: await queue.run(() => eraseFair(app, fairId, withCopies)),
      }),
    },
  };
}
