import { z } from 'zod';
import { EXPORT_FORMATS } from '../results';
import { folder, rowId, shortText } from './fields';

/** `unticketed` is whoever on the roster has never had a ticket. */
export const ticketOrder = {
  holders: z.union([z.enum(['roster', 'unticketed', 'nobody']), rowId]),
  spares: z.int().min(0).max(1000).default(0),
};

/** What the desk saves for people to read and print. */
export const paperCommands = {
  export: z.strictObject({ format: z.enum(EXPORT_FORMATS), folder, fairId: shortText.optional() }),
  'save-tickets': z.strictObject({ ...ticketOrder, folder }),
  'save-rules': z.strictObject({ folder }),
};

export interface PaperResults {
  export: { path: string };
  'save-tickets': { path: string; count: number };
  'save-rules': { path: string };
}
