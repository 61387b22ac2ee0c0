import { z } from 'zod';
import { command, ORGANISER_AT_HOST } from '../access';
import { EXPORT_FORMATS } from '../results';
import { folder, rowId, shortText } from './fields';

/** Without one, it is for everyone. */
const className = shortText.optional();

/** `roster` is everyone whom a list or the staff added, and `unticketed` those with no ticket yet. */
export const ticketOrder = {
  holders: z.union([z.enum(['roster', 'unticketed', 'nobody']), rowId]),
  spares: z.int().min(0).max(1000).default(0),
  className,
};

/** What the desk saves for people to read and print. */
export const paperCommands = {
  export: command(
    ORGANISER_AT_HOST,
    z.strictObject({
      format: z.enum(EXPORT_FORMATS),
      folder,
      fairId: shortText.optional(),
      className,
    }),
  ),
  'save-tickets': command(ORGANISER_AT_HOST, z.strictObject({ ...ticketOrder, folder })),
  'save-rules': command(ORGANISER_AT_HOST, z.strictObject({ folder })),
};

export interface PaperResults {
  export: { path: string };
  'save-tickets': { path: string; count: number };
  'save-rules': { path: string };
}
