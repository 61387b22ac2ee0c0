import { isDeepStrictEqual } from 'node:util';
import { FEWEST_DECISIONS } from '../contract/prizes';
import { loadFair } from '../fair/fair-record';
import { allRounds } from '../fair/history/rounds';
import { awardedRecords } from '../fair/standings/decisions-prize';
import type { DecisionRecord } from '../fair/standings/decisions-prize';
import { rankingOf } from '../fair/standings/standings';
import type { Store } from '../storage/store';
import { appraise } from './appraiser';

/** The smaller share of mistakes, and then the more decisions. Bets and luck play no part. */
function bestFirst(a: DecisionRecord, b: DecisionRecord): number {
  return a.mistakes * b.decisions - b.mistakes * a.decisions || b.decisions - a.decisions;
}

/** Among those who are ranked, counted as their own stories count. Equal records share the prize. */
export function bestDeciders(store: Store): DecisionRecord[] {
  const records = new Map(
    rankingOf(store, loadFair(store))
      .standings.toSorted((a, b) => a.playerId - b.playerId)
      .map(({ playerId }) => [playerId, { playerId, decisions: 0, mistakes: 0 }]),
  );
  for (const round of allRounds(store)) {
    for (const seat of appraise(round)?.appraisal.seats ?? []) {
      const record = records.get(seat.playerId);
      if (!record) continue;
      record.decisions += seat.decisionCount ?? 0;
      record.mistakes += seat.mistakes?.length ?? 0;
    }
  }
  const [best, ...rest] = [...records.values()]
    .filter(({ decisions }) => decisions >= FEWEST_DECISIONS)
    .sort(bestFirst);
  return best ? [best, ...rest.filter((record) => bestFirst(best, record) === 0)] : [];
}

/** For `verify`: weighs every decision again, and gives what is wrong with the award. */
export function checkDecisionsPrize(store: Store): string[] {
  const awarded = awardedRecords(store, loadFair(store));
  if (!awarded) return [];
  const due = bestDeciders(store);
  if (isDeepStrictEqual(awarded, due)) return [];
  const words = (records: DecisionRecord[]): string =>
    records
      .map(
        ({ playerId, decisions, mistakes }) =>
          `player ${playerId} (${decisions - mistakes} of ${decisions} right)`,
      )
      .join(', ') || 'nobody';
  return [
    `The prize for the best decisions went to ${words(awarded)}, but is due to ${words(due)}.`,
  ];
}
