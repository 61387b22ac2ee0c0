import { z } from 'zod';
import { command, ORGANISER_AT_HOST, OWN_PLAYER, PUBLIC } from '../access';
import type { LiveFigures, Story } from '../lesson/lesson';
import { PAPERS } from '../lesson/pages';
import type { SlideDeck } from '../lesson/pages';
import { folder, nothing, rowId, shortText } from './fields';

export const lessonCommands = {
  'luck-story': command(OWN_PLAYER, z.strictObject({ playerId: rowId })),
  'live-figures': command(PUBLIC, nothing),
  'save-debrief': command(
    ORGANISER_AT_HOST,
    z.strictObject({
      /** Without it, the handout. */
      paper: z.enum(PAPERS).optional(),
      format: z.enum(['html', 'pdf']),
      names: z.boolean(),
      className: shortText.optional(),
      folder,
    }),
  ),
  'lesson-slides': command(
    ORGANISER_AT_HOST,
    z.strictObject({ names: z.boolean(), className: shortText.optional() }),
  ),
  'save-homework': command(
    ORGANISER_AT_HOST,
    z.strictObject({ className: shortText.optional(), folder }),
  ),
};

export interface LessonResults {
  'luck-story': Story;
  'live-figures': LiveFigures;
  'save-debrief': { paths: string[] };
  'lesson-slides': SlideDeck;
  'save-homework': { paths: string[] };
}

/** `share` is how much of a debrief or homework file is made, from 0 to 1. */
export interface LessonPush {
  topic: 'lesson-progress';
  share: number;
}
