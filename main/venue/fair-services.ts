import type { fairsCommands } from '../contract/commands/fairs';
import { tidyName } from '../fair/players/names';
import { endRehearsal, returnToFair, startFair, startRehearsal } from './changing-fairs';
import { AT_THE_DESK } from './desk-work';
import type { DeskPremises, FileQueue } from './desk-work';
import { eraseFair, relatedFairs } from './erasing';
import { listFairs } from './past-fairs';
import type { Services } from './service';

export function fairServices(
  premises: DeskPremises,
  queue: FileQueue,
): Services<typeof fairsCommands> {
  return {
    'list-fairs': { ...AT_THE_DESK, run: () => queue.run(() => listFairs(premises)) },
    'new-fair': {
      ...AT_THE_DESK,
      run: ({ name, keepRehearsalSettings }) =>
        queue.run(() =>
          startFair(premises, tidyName(name, 'name for the fair'), keepRehearsalSettings),
        ),
    },
    'start-rehearsal': {
      ...AT_THE_DESK,
      run: () => queue.run(() => startRehearsal(premises)),
    },
    'end-rehearsal': {
      ...AT_THE_DESK,
      run: ({ keepRehearsalSettings }) =>
        queue.run(() => endRehearsal(premises, keepRehearsalSettings)),
    },
    'return-to-fair': {
      ...AT_THE_DESK,
      run: ({ fairId }) => queue.run(() => returnToFair(premises, fairId)),
    },
    'same-people': {
      ...AT_THE_DESK,
      run: ({ fairId }) => queue.run(() => relatedFairs(premises, fairId)),
    },
    'erase-names': {
      ...AT_THE_DESK,
      run: async ({ fairId, withCopies }) => ({
        missed: await queue.run(() => eraseFair(premises, fairId, withCopies)),
      }),
    },
  };
}
