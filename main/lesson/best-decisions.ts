import { FEWEST_DECISIONS } from '../contract/prizes';
import { allRounds } from '../fair/history/rounds';
import type { DecisionRecord } from '../fair/standings/decisions-prize';
import type { Store } from '../storage/store';
import { appraise } from './appraiser';

/** The smaller share of mistakes, and then the more decisions. Bets and luck play no part. */
function bestFirst(a: DecisionRecord, b: DecisionRecord): number {
  return a.mistakes * b.decisions - b.mistakes * a.decisions || b.decisions - a.decisions;
}

/** Counted as each player's own story counts them. Equal records share the prize. */
export function bestDeciders(store: Store): DecisionRecord[] {
  const records = new Map(
    store
      .all<{ id: number }>('SELECT id FROM players JOIN names ON player_id = id WHERE NOT excluded')
      .map(({ id }) => [id, { playerId: id, decisions: 0, mistakes: 0 }]),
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
