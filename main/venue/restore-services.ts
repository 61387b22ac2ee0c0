import type { restoreCommands } from '../contract/commands/restore';
import { AT_THE_DESK } from './desk-work';
import type { DeskPremises, FileQueue } from './desk-work';
import { restore } from './restore';
import type { Services } from './service';

export function restoreServices(
  premises: DeskPremises,
  queue: FileQueue,
): Services<typeof restoreCommands> {
  return {
    'restore-backup': {
      ...AT_THE_DESK,
      run: async ({ file }) => ({ keptAt: await queue.run(() => restore(premises, file)) }),
    },
  };
}
