import type { SettledStallBet, StallRecord, StallRules } from '../../contract/games/stall-design';
import { settledBets } from '../../games/stall/record';
import type { Store } from '../../storage/store';

export interface StallPlay extends SettledStallBet {
  roundId: number;
  at: number;
  playerId: number;
  /** Shared by all the plays of one version. */
  rules: StallRules;
  /** Null if it was played with real props. */
  faces: StallRecord['faces'];
}

/** Each bet made for money at a stall, in order. A void round's are left out. */
export function* playsOf(store: Store, stallId: number): Generator<StallPlay> {
  const ofStall = "FROM rule_sets WHERE rules ->> 'stallId' = ?";
  const versions = new Map(
    store
      .all<{ id: number; rules: string }>(`SELECT id, rules ${ofStall}`, stallId)
      .map(({ id, rules }) => [id, JSON.parse(rules) as StallRules]),
  );
  const rounds = store.iterate<{ roundId: number; at: number; setId: number; json: string }>(
    `SELECT id AS roundId, at, rule_set_id AS setId, record AS json FROM rounds
     WHERE status = 'settled' AND rule_set_id IN (SELECT id ${ofStall}) ORDER BY id`,
    stallId,
  );
  for (const { roundId, at, setId, json } of rounds) {
    const record = { ...JSON.parse(json), rules: versions.get(setId) } as StallRecord;
    const { rules, faces, seats } = record;
    for (const bet of settledBets(record)) {
      const playerId = seats.find(({ seat }) => seat === bet.seat)?.playerId;
      if (playerId) yield { ...bet, roundId, at, playerId, rules, faces };
    }
  }
}
