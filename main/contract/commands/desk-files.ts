import { z } from 'zod';
import { EXPORT_FORMATS } from '../results';
import type { Roster, RosterPlan } from '../roster';
import type { FairState } from '../view';
import { nothing, rowId, shortText } from './fields';

const path = z
  .string()
  .min(1)
  .max(4096)
  .refine((text) => !text.includes('\0'), 'That is not the name of a file or folder.');
/** Without one, the file goes among the data folder's exports. */
const folder = path.optional();

/** `unticketed` is whoever on the roster has never had a ticket. */
export const ticketOrder = {
  holders: z.union([z.enum(['roster', 'unticketed', 'nobody']), rowId]),
  spares: z.int().min(0).max(1000).default(0),
};

/** The organiser's commands that reach outside the fair's file. */
export const deskFileCommands = {
  quit: nothing,
  browse: z.strictObject({
    folder,
    lookingFor: z.enum(['folder', 'backup-folder', 'roster', 'backup']),
  }),
  'preview-roster': z.strictObject({
    source: z.union([z.strictObject({ file: path }), z.strictObject({ text: z.string() })]),
    nameColumns: z.array(z.int()).max(10).optional(),
  }),
  export: z.strictObject({ format: z.enum(EXPORT_FORMATS), folder, fairId: shortText.optional() }),
  'save-tickets': z.strictObject({ ...ticketOrder, folder }),
  'save-rules': z.strictObject({ folder }),

  'list-backups': nothing,
  'back-up': nothing,
  'choose-backup-folder': z.strictObject({ folder: path.nullable() }),
  'restore-backup': z.strictObject({ file: path }),

  'list-fairs': nothing,
  'new-fair': z.strictObject({ name: shortText }),
  'start-rehearsal': nothing,
  'end-rehearsal': nothing,
  'return-to-fair': z.strictObject({ fairId: shortText }),
  'erase-names': z.strictObject({ fairId: shortText }),
};

export interface Place {
  name: string;
  path: string;
  kind: 'drive' | 'folder' | 'exports';
}

export interface Listing {
  places: Place[];
  folder: string;
  /** Null at the top of a place. */
  parent: string | null;
  entries: { name: string; path: string; isFolder: boolean }[];
  /** How many entries there was no room for. */
  more: number;
}

export interface BackupLine {
  file: string;
  at: number;
  kind: 'routine' | 'closed' | 'final' | 'replaced';
}

export interface BackupStatus {
  backups: BackupLine[];
  /** Where second copies go, such as a USB stick. */
  folder: string | null;
  warning: string | null;
  /** The results that finalising saved by itself. */
  finalCopy: string | null;
}

export interface FairSummary {
  name: string;
  state: FairState;
  rehearsal: boolean;
  createdAt: number;
  players: number;
  rounds: number;
  isErased: boolean;
}

export interface FairLine {
  fairId: string;
  isCurrent: boolean;
  /** Or why the file cannot be read. */
  summary: FairSummary | string;
}

export interface DeskFileResults {
  browse: Listing;
  'preview-roster': RosterPlan & Pick<Roster, 'columns' | 'nameColumns' | 'isUnclear'>;
  export: { path: string };
  'save-tickets': { path: string; count: number };
  'save-rules': { path: string };
  'list-backups': BackupStatus;
  /** Null if the backup was of another fair, so that nothing was replaced. */
  'restore-backup': { keptAt: string | null };
  'list-fairs': FairLine[];
  /** `missed` says where names may remain, and why. */
  'erase-names': { missed: string[] };
}
