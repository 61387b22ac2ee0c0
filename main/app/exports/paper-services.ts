import type { paperCommands } from '../../contract/commands/papers';
import { AT_THE_DESK } from '../desk-work';
import type { FileQueue } from '../desk-work';
import type { AppContext, Services } from '../service';
import { exportResults, saveRules, saveTickets } from './papers';

export function paperServices(
  app: AppContext,
  queue: FileQueue,
): Services<typeof paperCommands> {
  return {
    export: { ...AT_THE_DESK, run: (input) => queue.run(() => exportResults(app, input)) },
    'save-tickets': {
      ...AT_THE_DESK,
      run: (input) => queue.run(() => saveTickets(app, input)),
    },
    'save-rules': {
      ...AT_THE_DESK,
      run: ({ folder }) => queue.run(() => saveRules(app, folder)),
    },
  };
}
