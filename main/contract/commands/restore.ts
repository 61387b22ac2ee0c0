import { z } from 'zod';
import { filePath } from './fields';

export const restoreCommands = {
  'restore-backup': z.strictObject({ file: filePath }),
};

export interface RestoreResults {
  /** Null if the backup was of another fair, so that nothing was replaced. */
  'restore-backup': { keptAt: string | null };
}
