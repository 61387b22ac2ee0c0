import type { BlackjackRules } from '../../../contract/games/blackjack';
import { VALUES } from './holdings';
import { solve } from './solver';
import type { Solved } from './solver';
import { fullShoe } from './unseen';

/** All that is worked out for a rule set. It survives a structured clone, so a worker can make it. */
export interface Analysis {
  key: string;
  /** From the ace to the ten. */
  byUpcard: Solved[];
}

/** Each takes about a megabyte. */
const MOST_RULE_SETS_KEPT = 8;

/** The least recently used comes first. */
const kept = new Map<string, (Solved | undefined)[]>();

/** The same for rule sets that differ only in what cannot alter a play. */
export function playKeyOf(rules: BlackjackRules): string {
  return [
    rules.decks,
    rules.dealerHitsSoft17,
    rules.holeCard,
    rules.doubleOn,
    rules.doubleAfterSplit,
    rules.maxSplitHands,
    rules.resplitAces && rules.maxSplitHands > 2,
    rules.hitSplitAces,
    rules.surrender,
  ].join();
}

function keep(key: string, byUpcard: (Solved | undefined)[]): void {
  kept.delete(key);
  kept.set(key, byUpcard);
  for (const oldKey of kept.keys()) if (kept.size > MOST_RULE_SETS_KEPT) kept.delete(oldKey);
}

/** A question about one hand solves only its up card. */
export function solvedFor(rules: BlackjackRules, up: number): Solved {
  const key = playKeyOf(rules);
  const byUpcard = kept.get(key) ?? [];
  keep(key, byUpcard);
  return (byUpcard[up - 1] ??= solve(rules, fullShoe(rules.decks), up));
}

export function analyse(rules: BlackjackRules): Analysis {
  return { key: playKeyOf(rules), byUpcard: VALUES.map((up) => solvedFor(rules, up)) };
}

/** Takes in what another thread worked out. */
export function adopt(analysis: Analysis): void {
  keep(analysis.key, [...analysis.byUpcard]);
}

/** Whether every question under these rules is now a look-up. */
export function isWarm(rules: BlackjackRules): boolean {
  const byUpcard = kept.get(playKeyOf(rules));
  return VALUES.every((up) => byUpcard?.[up - 1] !== undefined);
}

/** For test files, which share this module and must each start cold. */
export function forgetAnalyses(): void {
  kept.clear();
}
