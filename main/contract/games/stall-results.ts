// What a stall's game did when it was played, beside what its odds said. Money is the stall's.
import type { FractionText } from './stall';
import type { StallColour } from './stall-design';

export interface PrizeCount {
  /** Null for the plays that won nothing. */
  name: string | null;
  wins: number;
  /** Null for a game of skill, or while the answers are hidden. So is all that is expected. */
  chance: FractionText | null;
}

export interface BetCounts {
  name: string;
  /** Which of the stall's played versions it belongs to, from 1. */
  version: number;
  plays: number;
  /** Fewer than the plays if people at one screen shared a result. */
  rounds: number;
  prizes: PrizeCount[];
}

/** The totals after so many plays. */
export interface TakingsPoint {
  plays: number;
  stakedCents: number;
  takingsCents: number;
  /** `rangeCents` is two standard deviations. */
  expected: { cents: number; rangeCents: number } | null;
}

export interface StallResults {
  bets: BetCounts[];
  /** From the first play to the last, thinned out. */
  path: TakingsPoint[];
}

export interface StallReport extends StallResults {
  name: string;
  team: string;
  floatCents: number;
  balanceCents: number;
}

export interface StallStanding {
  stallId: number;
  /** Stalls that are level share one. */
  rank: number;
  name: string;
  team: string;
  colour: StallColour;
  /** What it holds, less its float. */
  profitCents: number;
}
