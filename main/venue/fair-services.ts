import type { fairsCommands } from '../contract/commands/fairs';
import { tidyName } from '../fair/players/names';
import { endRehearsal, returnToFair, startFair } from './changing-fairs';
import { AT_THE_DESK } from './desk-work';
import type { DeskPremises, FileQueue } from './desk-work';
import { eraseFair, listFairs } from './past-fairs';
import type { Services } from './service';

export function fairServices(
  premises: DeskPremises,
  queue: FileQueue,
): Services<typeof fairsCommands> {
  return {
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
}
