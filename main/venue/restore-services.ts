import type { restoreCommands } from '../contract/commands/restore';
import { AT_THE_DESK } from './desk-work';
import type { DeskPremises, FileQueue } from './desk-work';
import { previewRestore, restore } from './restore';
import type { Services } from './service';

export function restoreServices(
  premises: DeskPremises,
  queue: FileQueue,
): Services<typeof restoreCommands> {
  return {
    'preview-restore': {
      ...AT_THE_DESK,
      run: ({ file }) => queue.run(() => previewRestore(premises, file)),
    },
    'restore-backup': {
      ...AT_THE_DESK,
      run: async (input) => ({ keptAt: await queue.run(() => restore(premises, input)) }),
    },
  };
}
