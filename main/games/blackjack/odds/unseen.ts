import { ACE, TEN } from '../card';
import { countIn, ROW, sizeOf, VALUES } from './holdings';
import type { Holding } from './holdings';

/** The cards that a player cannot see: their number at index 0, then how many of each value. */
export type Unseen = Int32Array;

export function unseenOf(countOf: (value: number) => number): Unseen {
  const counts = VALUES.map(countOf);
  return Int32Array.of(
    counts.reduce((sum, count) => sum + count),
    ...counts,
  );
}

export function fullShoe(decks: number): Unseen {
  return unseenOf((value) => decks * (value === TEN ? 16 : 4));
}

export function without(unseen: Unseen, ...values: number[]): Unseen {
  const rest = unseen.slice();
  for (const value of values) rest[value]!--;
  rest[0]! -= values.length;
  return rest;
}

/** Writes into `rest`, so that the solver's inner loop allocates nothing. */
export function withoutHolding(
  unseen: Unseen,
  holding: Holding,
  rest: Unseen = new Int32Array(ROW),
): Unseen {
  rest[0] = unseen[0]! - sizeOf(holding);
  for (let value = ACE; value <= TEN; value++) {
    rest[value] = unseen[value]! - countIn(holding, value);
  }
  return rest;
}

export function canSupply(unseen: Unseen, holding: Holding): boolean {
  for (let value = ACE; value <= TEN; value++) {
    if (countIn(holding, value) > unseen[value]!) return false;
  }
  return true;
}

/** The chance that the next cards are these, in this order. */
export function chanceOfDrawing(unseen: Unseen, ...values: number[]): number {
  const rest = unseen.slice();
  let chance = 1;
  for (const value of values) chance *= Math.max(rest[value]!--, 0) / rest[0]!--;
  return chance;
}
