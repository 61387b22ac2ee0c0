import { z } from 'zod';
import type { LiveFigures, Story } from '../lesson';
import { nothing, rowId } from './fields';

/** Without one, the file goes among the data folder's exports. */
const folder = z
  .string()
  .min(1)
  .max(4096)
  .refine((text) => !text.includes('\0'), 'That is not the name of a folder.')
  .optional();

export const lessonCommands = {
  'luck-story': z.strictObject({ playerId: rowId }),
  'live-figures': nothing,
  'save-debrief': z.strictObject({ format: z.enum(['html', 'pdf']), names: z.boolean(), folder }),
  'save-homework': z.strictObject({ folder }),
};

export interface LessonResults {
  'luck-story': Story;
  'live-figures': LiveFigures;
  'save-debrief': { paths: string[] };
  'save-homework': { paths: string[] };
}

/** `share` is how much of a debrief or homework file is made, from 0 to 1. */
export interface LessonPush {
  topic: 'lesson-progress';
  share: number;
}
