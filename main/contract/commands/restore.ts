import { z } from 'zod';
import { command, ORGANISER_AT_HOST } from '../access';
import { filePath } from './fields';

export const restoreCommands = {
  'preview-restore': command(ORGANISER_AT_HOST, z.strictObject({ file: filePath })),
  'restore-backup': command(
    ORGANISER_AT_HOST,
    z.strictObject({
      file: filePath,
      /** The preview's `decisions`. The restore is refused if staff have decided more since. */
      ifUnchangedSince: z.int().optional(),
    }),
  ),
};

/** One thing that a restore will undo. */
export interface Undoing {
  words: string;
  /** It bears on who wins, or on who may play. */
  isGrave: boolean;
}

export interface RestorePreview {
  name: string;
  /** When the backup was made. */
  at: number;
  players: number;
  rounds: number;
  /** Otherwise it is of another fair, and comes in beside the current one. */
  replacesCurrent: boolean;
  /** Against the furthest copy of that fair that can be found. */
  undoes: Undoing[];
  /** How far the current fair's journal had got. */
  decisions: number;
}

export interface RestoreResults {
  'preview-restore': RestorePreview;
  /** Null if the backup was of another fair, so that nothing was replaced. */
  'restore-backup': { keptAt: string | null };
}
