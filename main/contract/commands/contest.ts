import { z } from 'zod';
import { command, ORGANISER } from '../access';
import type { Decider } from '../prizes';
import { nothing, rowId } from './fields';

export const contestCommands = {
  /** The app sends it, once it has weighed the decisions of a fair whose results are final. */
  'award-decisions': command(
    { role: 'organiser', from: [] },
    z.strictObject({
      winners: z.array(z.strictObject({ playerId: rowId, decisions: z.int(), mistakes: z.int() })),
    }),
  ),
};

export const reviewCommands = {
  'review-winners': command(ORGANISER, nothing),
};

/** A fact about a winner that an organiser may want to look into. None proves anything. */
export type Finding =
  | {
      kind: 'covered';
      /** Those who bet on what the winner did not. */
      others: string[];
      rounds: number;
      /** In the round that paid the winner most. */
      covered: number;
      outcomes: number;
      netCents: number;
      othersNetCents: number;
    }
  | { kind: 'same-phone' | 'same-screen'; others: string[] }
  | { kind: 'adjustments' | 'stalls' | 'chips' | 'top-ups'; cents: number }
  /** Ranked with fewer rounds than the minimum, for having had real chips. */
  | { kind: 'few-rounds'; rounds: number };

export interface WinnersReview {
  /** Only the winners of whom there is something to say, best first. */
  winners: { playerId: number; name: string; balanceCents: number; findings: Finding[] }[];
  /** Who would win the prize for the best decisions. Null if there is no such prize. */
  deciders: Decider[] | null;
}

export interface ContestResults {
  'review-winners': WinnersReview;
}
