// Approving stalls' games and running them. Their teams' own commands are in designs.ts.
import { z } from 'zod';
import { ANYWHERE, command, ORGANISER } from '../access';
import type { Access } from '../access';
import type { Device, StallAnalysis } from '../games/stall';
import type { StallColour, StallDesign, StallRules, StallState } from '../games/stall-design';
import type { PlayerMatch } from '../view';
import { nothing, rowId, shortText } from './fields';

export const MOST_FLOAT_CENTS = 100_000_000;

const KEEPER: Access = { role: 'dealer', from: ['device'], forKeeper: true };
const amount = z.int().min(0).max(MOST_FLOAT_CENTS);

const approval = z.strictObject({
  stallId: rowId,
  /** Of the draft that the organiser was shown. */
  revision: rowId,
  /** All that it is to have been given. */
  floatCents: amount,
  /** The second yes, which a game that favours the player needs. */
  mayFavourPlayers: z.boolean().default(false),
});

/** These wait for a game's analysis, which is worked out on another thread. */
export const stallDeskCommands = {
  'stall-desk': command(ORGANISER, nothing),
  'approve-stall': command(ORGANISER, approval),
};

const play = { spot: z.string().max(2), cents: z.int().min(1) };

export const stallCommands = {
  /** The second half of `approve-stall`. No screen may send it. */
  'record-approval': command(
    { ...ORGANISER, from: [] },
    approval.extend({ analysis: z.custom<StallAnalysis | null>() }),
  ),
  'change-stall': command(
    ORGANISER,
    z.strictObject({
      stallId: rowId,
      isOpen: z.boolean().optional(),
      propsOnly: z.boolean().optional(),
      floatCents: amount.optional(),
      maxStakeCents: amount.optional(),
      keeperCapCents: amount.optional(),
    }),
  ),
  'set-stall-member': command(
    ORGANISER,
    z.strictObject({ stallId: rowId, playerId: rowId, isMember: z.boolean() }),
  ),
  /** Only one that was never approved. */
  'delete-draft': command(ORGANISER, z.strictObject({ stallId: rowId })),
  /** Every approved stall. A lobby offers those that are open and played on screens. */
  stalls: command(ANYWHERE, nothing),

  /** Among players who are signed in on a phone, and so can be asked. */
  'keeper-find': command(KEEPER, z.strictObject({ name: shortText })),
  'keeper-ticket': command(KEEPER, z.strictObject({ code: shortText })),
  /** Handing over a ticket is agreeing. Without one, the player is asked on their own phone. */
  'keeper-serve': command(
    KEEPER,
    z.union([
      z.strictObject({ ticket: shortText, ...play }),
      z.strictObject({ playerId: rowId, ...play }),
    ]),
  ),
  'answer-keeper': command(
    { role: 'anyone', from: ['phone'] },
    z.strictObject({ playId: rowId, agree: z.boolean() }),
  ),
  /** `prize` is its place among the bet's prizes, or null for none. */
  'keeper-settle': command(
    KEEPER,
    z.strictObject({ playId: rowId, prize: z.int().min(0).nullable() }),
  ),
  'keeper-cancel': command(KEEPER, nothing),
};

export interface StallListing {
  stallId: number;
  name: string;
  team: string;
  colour: StallColour;
  costCents: number;
  /** Its first, for a picture. */
  device: Device | null;
  state: StallState;
  propsOnly: boolean;
}

/** A design, with the exact odds that the organiser judges it by. */
export interface JudgedDesign {
  design: StallDesign;
  /** Null for a game of skill, or one with a `problem`. */
  analysis: StallAnalysis | null;
  /** Why it cannot be played yet. */
  problem: string | null;
}

export interface DeskStall {
  stallId: number;
  code: string;
  revision: number;
  /** The version in play. */
  approved: JudgedDesign | null;
  /** Null unless it differs from that. */
  draft: JudgedDesign | null;
  isHandedIn: boolean;
  /** Null until it is approved. */
  state: StallState | null;
  propsOnly: boolean;
  floatCents: number;
  balanceCents: number;
  maxStakeCents: number;
  keeperCapCents: number;
  members: PlayerMatch[];
}

/** The play that a keeper has in hand. */
export interface KeepersPlay {
  playId: number;
  name: string;
  rules: StallRules;
  spot: string;
  cents: number;
  answer: 'asked' | 'agreed' | 'declined' | 'lapsed';
  /** Until it lapses. */
  remainingMs: number;
}

export interface KeeperDesk {
  rules: StallRules;
  state: StallState;
  balanceCents: number;
  maxStakeCents: number;
  play: KeepersPlay | null;
}

export interface StallResults {
  'stall-desk': DeskStall[];
  stalls: StallListing[];
  'keeper-find': PlayerMatch[];
  'keeper-ticket': PlayerMatch;
  'keeper-settle': { paidCents: number };
}
