import type {
  BlackjackRecord,
  QuickRecord,
  RoundRecord,
  RouletteRecord,
} from '../contract/records';

/** The part of a record that a dealer can change afterwards: all but its rules, players and bets. */
export type RoundFacts =
  | Pick<RouletteRecord, 'pocket'>
  | Pick<BlackjackRecord, 'steps'>
  | (Pick<QuickRecord, 'dealer'> & {
      marks: Pick<QuickRecord['seats'][number], 'insured' | 'hands'>[];
    });

export function factsOf(record: RoundRecord): RoundFacts {
  if (record.kind === 'roulette') return { pocket: record.pocket };
  if (record.kind === 'blackjack') return { steps: record.steps };
  const marks = record.seats.map(({ insured, hands }) => ({ insured, hands }));
  return { dealer: record.dealer, marks };
}

export function withFacts(record: RoundRecord, facts: RoundFacts): RoundRecord {
  if (record.kind === 'roulette' && 'pocket' in facts) return { ...record, pocket: facts.pocket };
  if (record.kind === 'blackjack' && 'steps' in facts) return { ...record, steps: facts.steps };
  if (record.kind === 'quick' && 'marks' in facts) {
    const seats = record.seats.map((seat, position) => ({ ...seat, ...facts.marks[position] }));
    return { ...record, dealer: facts.dealer, seats };
  }
  throw new Error('it was changed as if it were another game');
}

export function areSameFacts(one: RoundFacts, other: RoundFacts): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** What a `change` in the journal holds. The round's own record is kept as the latest `after`. */
export interface FactsChange {
  before: RoundFacts;
  after: RoundFacts;
}
