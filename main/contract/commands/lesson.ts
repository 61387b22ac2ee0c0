import { z } from 'zod';
import type { LiveFigures, Story } from '../lesson';
import { folder, nothing, rowId } from './fields';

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
