import type { restoreCommands } from '../../contract/commands/restore';
import type { FileQueue } from '../desk-work';
import type { AppContext, Services } from '../service';
import { previewRestore, restore } from './restore';

export function restoreServices(
  app: AppContext,
  queue: FileQueue,
): Services<typeof restoreCommands> {
  return {
    'preview-restore': { run: ({ file }) => queue.run(() => previewRestore(app, file)) },
    'restore-backup': {
      run: async (input) => ({ keptAt: await queue.run(() => restore(app, input)) }),
    },
  };
}
