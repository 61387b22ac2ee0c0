// The figures of "Good or lucky?" and of the live charts, as they are sent to a screen.
import type { Mistake } from '../games/mistake-text';
import type { Pocket, WheelName } from '../games/roulette';

/** A result from rounds with recorded cards or pockets, from the player's side, in whole cents. */
export interface Parts {
  edgeCents: number;
  choicesCents: number;
  luckCents: number;
}

export const APART_KINDS = ['no-cards', 'skill', 'cashier', 'corrections', 'under-way'] as const;
/** Money that did not come from a finished round with known odds, so cannot be split into `Parts`. */
export type Apart = Record<(typeof APART_KINDS)[number], number>;

export interface PathPoint {
  /** How many rounds and cashier entries came before. */
  step: number;
  cents: number;
}

/** The parts and what is apart add up to the balance less the starting money. */
export interface Story {
  startingCents: number;
  /** A stake is still the player's own until it is settled. */
  balanceCents: number;
  /** Those that the parts come from. */
  rounds: number;
  stakedCents: number;
  parts: Parts;
  apart: Apart;
  /** One standard deviation of luck, for these bets. */
  swingCents: number;
  decisions: number;
  mistakes: number;
  costliest: Mistake | null;
  path: PathPoint[];
}

/** The house's running totals. */
export interface TakePoint {
  rounds: number;
  stakedCents: number;
  actualCents: number;
  /** The house edge plus the cost of the players' mistakes. */
  expectedCents: number;
  /** Of the actual take, in cents squared. */
  variance: number;
}

export interface WheelCounts {
  wheel: WheelName;
  spins: number;
  /** In the order of their numbers. */
  pockets: { pocket: Pocket; hits: number }[];
}

/** What the games count for their own live charts. */
export interface LiveCounts {
  wheels: WheelCounts[];
}

export function noLiveCounts(): LiveCounts {
  return { wheels: [] };
}

/** For public screens, so it names nobody. */
export interface LiveFigures extends LiveCounts {
  /** From before the first round to the latest. */
  take: TakePoint[];
}

/** Two standard deviations. */
export function bandCents({ variance }: TakePoint): number {
  return 2 * Math.sqrt(variance);
}

export function partsCents({ edgeCents, choicesCents, luckCents }: Parts): number {
  return edgeCents + choicesCents + luckCents;
}
