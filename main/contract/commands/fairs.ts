import { z } from 'zod';
import type { FairState } from '../view';
import { nothing, shortText } from './fields';

/** The fairs that one computer keeps. */
export const fairsCommands = {
  'list-fairs': nothing,
  'new-fair': z.strictObject({ name: shortText }),
  'start-rehearsal': nothing,
  'end-rehearsal': nothing,
  'return-to-fair': z.strictObject({ fairId: shortText }),
  'erase-names': z.strictObject({ fairId: shortText }),
};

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

export interface FairsResults {
  'list-fairs': FairLine[];
  /** `missed` says where names may remain, and why. */
  'erase-names': { missed: string[] };
}
