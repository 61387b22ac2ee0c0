import type { GameRecord } from '../../contract/games/records';

/** What happened in a round. A dealer can change it afterwards, but not its game or its players. */
export type RoundFacts = Omit<GameRecord, 'rules'>;

export function factsOf(record: GameRecord): RoundFacts {
  const facts = { ...record, rules: undefined };
  return facts;
}

function castOf({ kind, seats }: RoundFacts): string {
  return JSON.stringify([kind, seats.map(({ seat, playerId }) => [seat, playerId])]);
}

export function withFacts(record: GameRecord, facts: RoundFacts): GameRecord {
  if (castOf(facts) !== castOf(record)) {
    throw new Error('it was changed as if it were another game, or had other players');
  }
  return { ...facts, rules: record.rules };
}

export function areSameFacts(one: RoundFacts, other: RoundFacts): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** What a `change` in the journal holds. The round's own record is kept as the latest `after`. */
export interface FactsChange {
  before: RoundFacts;
  after: RoundFacts;
}
