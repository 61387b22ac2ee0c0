import type { restoreCommands } from '../../contract/commands/restore';
import { AT_THE_DESK } from '../desk-work';
import type { FileQueue } from '../desk-work';
import type { AppContext, Services } from '../service';
import { previewRestore, restore } from './restore';

export function restoreServices(
  app: AppContext,
  queue: FileQueue,
): Services<typeof restoreCommands> {
  return {
    'preview-restore': {
      ...AT_THE_DESK,
      run: ({ file }) => queue.run(() => previewRestore(app, file)),
    },
    'restore-backup': {
      ...AT_THE_DESK,
      run: async (input) => ({ keptAt: await queue.run(() => restore(app, input)) }),
    },
  };
}
