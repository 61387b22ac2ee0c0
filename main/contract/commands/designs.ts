// Designing a stall's game. A team has no sign-in: its code is what opens the draft.
import { z } from 'zod';
import { ANYWHERE, command, ORGANISER, ORGANISER_AT_HOST } from '../access';
import type { Access } from '../access';
import { STALL_BEGINNINGS, STALL_LIMITS as LIMITS } from '../games/stall';
import type { BetAnalysis, ChanceBounds, PrizeAnalysis } from '../games/stall';
import type { StallDesign } from '../games/stall-design';
import type { StallReport, StallResults, StallStanding } from '../games/stall-results';
import { filePath, folder, nothing, rowId, shortText } from './fields';

const DESIGNING: Access = { role: 'anyone', from: ['kiosk', 'booth', 'phone'] };
const code = shortText;
const bet = z.int().min(0).max(LIMITS.bets);
const answer = z.string().max(60);

const STALL_PAPERS = ['game', 'poster', 'report', 'data'] as const;
export type StallPaper = (typeof STALL_PAPERS)[number];

export const designCommands = {
  designing: command(DESIGNING, nothing),
  'new-design': command(
    DESIGNING,
    z.strictObject({ team: shortText, from: z.enum(STALL_BEGINNINGS) }),
  ),
  /** `game` is what a game's file holds. It becomes a new draft. */
  'import-design': command(DESIGNING, z.strictObject({ game: z.unknown() })),
  'open-design': command(DESIGNING, z.strictObject({ code })),
  /** Refused as stale if a team-mate has saved since `revision`. */
  'save-design': command(DESIGNING, z.strictObject({ code, revision: rowId, design: z.unknown() })),
  'hand-in-design': command(DESIGNING, z.strictObject({ code })),
  'enter-answers': command(
    DESIGNING,
    z.strictObject({
      ...{ code, revision: rowId, bet },
      chances: z.array(answer).max(LIMITS.prizes),
      expected: answer,
    }),
  ),
  'team-code': command(ORGANISER, z.strictObject({ stallId: rowId })),
};

/** Those that work on another thread, or on files. */
export const designWorkCommands = {
  'design-odds': command(DESIGNING, z.strictObject({ code })),
  'design-bust': command(
    DESIGNING,
    z.strictObject({
      ...{ code, bet },
      floatCents: z.int().min(0).max(LIMITS.cents),
      plays: z.int().min(1).max(LIMITS.plays),
    }),
  ),
  'try-design': command(DESIGNING, z.strictObject({ code, bet })),
  'stall-report': command(DESIGNING, z.strictObject({ code })),
  'stall-data': command(DESIGNING, z.strictObject({ code })),
  'stall-board': command(ANYWHERE, nothing),
  'load-design': command(ORGANISER_AT_HOST, z.strictObject({ file: filePath })),
  'save-stall-paper': command(
    ORGANISER_AT_HOST,
    z.strictObject({ stallId: rowId, paper: z.enum(STALL_PAPERS), folder }),
  ),
};

export interface Draft {
  stallId: number;
  code: string;
  revision: number;
  design: StallDesign;
  /** Of this revision. */
  status: 'draft' | 'handed-in' | 'approved';
  /** This or an earlier revision has been approved, so there may be results. */
  isStall: boolean;
}

export interface Mark {
  /** As the team typed it. */
  answer: string;
  isRight: boolean;
}

export interface BetOdds {
  /** For each prize. It is told even while the answers are hidden. */
  neverWon: PrizeAnalysis['neverWon'][];
  /** Null while the answers are hidden. */
  analysis: BetAnalysis | null;
  /** Null until the team has answered for the bet as it now stands. */
  marks: { chances: Mark[]; expected: Mark } | null;
}

export interface DesignOdds {
  revision: number;
  /** Empty for a game of skill. */
  bets: BetOdds[];
  /** How many sets of answers the team has entered, for this version and earlier ones. */
  tries: number;
}

export interface DesignResults {
  designing: { mayStart: boolean; mayOpen: boolean };
  'new-design': { code: string };
  'import-design': { code: string };
  'open-design': Draft;
  'save-design': { revision: number };
  'team-code': { code: string };
  'design-odds': DesignOdds;
  'design-bust': ChanceBounds;
  'try-design': StallResults;
  'stall-report': StallReport;
  'stall-data': { csv: string };
  'stall-board': StallStanding[];
  'load-design': { code: string; name: string };
  'save-stall-paper': { path: string; hasQrCode: boolean };
}
