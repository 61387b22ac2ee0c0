import type { paperCommands } from '../contract/commands/papers';
import { AT_THE_DESK } from './desk-work';
import type { DeskPremises, FileQueue } from './desk-work';
import { exportResults, saveRules, saveTickets } from './paperwork';
import type { Services } from './service';

export function paperServices(
  premises: DeskPremises,
  queue: FileQueue,
): Services<typeof paperCommands> {
  return {
    export: { ...AT_THE_DESK, run: (input) => queue.run(() => exportResults(premises, input)) },
    'save-tickets': {
      ...AT_THE_DESK,
      run: (input) => queue.run(() => saveTickets(premises, input)),
    },
    'save-rules': {
      ...AT_THE_DESK,
      run: ({ folder }) => queue.run(() => saveRules(premises, folder)),
    },
  };
}
