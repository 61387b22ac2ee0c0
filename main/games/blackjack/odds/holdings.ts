import { ACE, TEN, valueOf } from '../card';
import type { Card } from '../card';
import { Hand } from '../hand';

/**
 * A holding is a set of card values that has not bust, whatever their order, as an index into the
 * tables below. Every holding comes after those it can grow from.
 */
export type Holding = number;

export const EMPTY: Holding = 0;
export const BUST: Holding = -1;
export const VALUES = [ACE, 2, 3, 4, 5, 6, 7, 8, 9, TEN] as const;
/** The length of a row that is indexed by card value. */
export const ROW = TEN + 1;
/** Twenty-one aces. */
export const MOST_CARDS = 21;

function listHoldings(): { grown: number[]; counts: number[]; hardTotals: number[] } {
  // A holding's key has a digit for each value, in a base just big enough for its count.
  const digits = [0, 1];
  for (const value of VALUES) digits.push(digits[value]! * (Math.floor(21 / value) + 1));
  const keys = [0];
  const byKey = new Map<number, Holding>();
  const hardTotals = [0];
  const counts = new Array<number>(ROW).fill(0);
  const grown: number[] = [];
  for (let holding = 0; holding < keys.length; holding++) {
    grown.push(holding);
    for (let value = ACE; value <= TEN; value++) {
      const hardTotal = hardTotals[holding]! + value;
      const key = keys[holding]! + digits[value]!;
      let next = hardTotal > 21 ? BUST : byKey.get(key);
      if (next === undefined) {
        next = keys.push(key) - 1;
        byKey.set(key, next);
        hardTotals.push(hardTotal);
        for (let other = 0; other < ROW; other++) {
          counts.push(counts[holding * ROW + other]! + (other === 0 || other === value ? 1 : 0));
        }
      }
      grown.push(next);
    }
  }
  return { grown, counts, hardTotals };
}

const listed = listHoldings();
const GROWN = Int16Array.from(listed.grown);
/** A row for each holding: its number of cards, then how many it has of each value. */
const COUNTS = Uint8Array.from(listed.counts);
const HARD_TOTALS = Uint8Array.from(listed.hardTotals);
const POINTS = HARD_TOTALS.map((hard, holding) => (isSoft(holding) ? hard + 10 : hard));

export const HOLDING_COUNT = HARD_TOTALS.length;

/** The holding with one more card, or `BUST`. */
export function grow(holding: Holding, value: number): Holding {
  return GROWN[holding * ROW + value]!;
}

export function countIn(holding: Holding, value: number): number {
  return COUNTS[holding * ROW + value]!;
}

export function sizeOf(holding: Holding): number {
  return COUNTS[holding * ROW]!;
}

export function isSoft(holding: Holding): boolean {
  return HARD_TOTALS[holding]! <= 11 && countIn(holding, ACE) > 0;
}

export function pointsOf(holding: Holding): number {
  return POINTS[holding]!;
}

/** The cards must not be bust. */
export function holdingOf(cards: readonly Card[]): Holding {
  let holding = EMPTY;
  for (const card of cards) holding = grow(holding, valueOf(card));
  return holding;
}

/** A hand of these values, to put to the table's own rules. */
export function handOf(values: readonly number[]): Hand {
  const hand = new Hand(0);
  // The deck starts with one suit's ace to ten.
  for (const value of values) hand.add(value - 1);
  return hand;
}

/** The 55 pairs of values that a hand can start with. */
export const STARTS = VALUES.flatMap((first) =>
  VALUES.filter((second) => second >= first).map((second) => [first, second] as const),
);

/** A natural is asked nothing. */
export const PLAYED_STARTS = STARTS.filter((start) => !handOf(start).isNatural);
