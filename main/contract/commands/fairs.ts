import { z } from 'zod';
import { command, ORGANISER_AT_HOST } from '../access';
import type { FairState } from '../view';
import { nothing, shortText } from './fields';

/** Without it, a fair that follows a rehearsal has the last real fair's settings, or the usual. */
const keepRehearsalSettings = z.boolean().default(false);

/** The fairs that one computer keeps. */
export const fairsCommands = {
  'list-fairs': command(ORGANISER_AT_HOST, nothing),
  'new-fair': command(
    ORGANISER_AT_HOST,
    z.strictObject({ name: shortText, keepRehearsalSettings }),
  ),
  'start-rehearsal': command(ORGANISER_AT_HOST, nothing),
  'end-rehearsal': command(ORGANISER_AT_HOST, z.strictObject({ keepRehearsalSettings })),
  'return-to-fair': command(ORGANISER_AT_HOST, z.strictObject({ fairId: shortText })),
  'same-people': command(ORGANISER_AT_HOST, z.strictObject({ fairId: shortText })),
  /** `withCopies` also erases the rehearsals and duplicates that `same-people` says it can. */
  'erase-names': command(
    ORGANISER_AT_HOST,
    z.strictObject({ fairId: shortText, withCopies: z.boolean().default(false) }),
  ),
};

export interface FairSummary {
  name: string;
  state: FairState;
  rehearsal: boolean;
  createdAt: number;
  players: number;
  rounds: number;
  /** In a list of fairs, this is true only if its backups and second copies are erased too. */
  isErased: boolean;
}

export interface FairLine {
  fairId: string;
  isCurrent: boolean;
  /** Or why the file cannot be read. */
  summary: FairSummary | string;
  /** The real fair that comes back when the rehearsal ends. */
  isWaiting: boolean;
  /** Where names may remain, if erasing has begun and could not finish. */
  unerased: string[];
}

/** Another fair on this computer that names some of the same people. */
export interface RelatedFair {
  fairId: string;
  summary: FairSummary;
  /** A `duplicate` is the same fair, restored beside it. A `separate` one is another real fair. */
  relation: 'rehearsal' | 'duplicate' | 'separate';
  /** It is current, or waits for a rehearsal, so it cannot be erased now. */
  isInUse: boolean;
}

export interface FairsResults {
  'list-fairs': FairLine[];
  'same-people': RelatedFair[];
  /** `missed` says where names may remain, and why. */
  'erase-names': { missed: string[] };
}
