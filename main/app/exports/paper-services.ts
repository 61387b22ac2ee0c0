import type { paperCommands } from '../../contract/commands/papers';
import type { FileQueue } from '../desk-work';
import type { AppContext, Services } from '../service';
import { exportResults, saveRules, saveTickets } from './papers';

export function paperServices(app: AppContext, queue: FileQueue): Services<typeof paperCommands> {
  return {
    export: { run: (input) => queue.run(() => exportResults(app, input)) },
    'save-tickets': { run: (input) => queue.run(() => saveTickets(app, input)) },
    'save-rules': { run: ({ folder }) => queue.run(() => saveRules(app, folder)) },
  };
}
