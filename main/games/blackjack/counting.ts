// The Hi-Lo count. Low cards leaving the shoe help the player, and tens and aces leaving it hurt.
import { sumOf } from '../../contract/money';
import { ACE, DECK_SIZE, TEN } from './card';
import { VALUES } from './odds/holdings';
import { fullShoe, unseenOf } from './odds/unseen';
import type { Unseen } from './odds/unseen';

export interface Count {
  unseen: Unseen;
  cardsSeen: number;
  running: number;
  /** The running count for each deck not yet seen. It is not rounded. */
  trueCount: number;
}

export function hiLo(value: number): number {
  if (value === ACE || value === TEN) return -1;
  return value <= 6 ? 1 : 0;
}

/** `seen` is how many of each value, from the ace to the ten, have been seen since the shuffle. */
export function countOf(decks: number, seen: readonly number[]): Count {
  const full = fullShoe(decks);
  const unseen = unseenOf((value) => full[value]! - seen[value - 1]!);
  const running = sumOf(VALUES, (value) => hiLo(value) * seen[value - 1]!);
  const left = unseen[0]!;
  return { unseen, cardsSeen: full[0]! - left, running, trueCount: (running * DECK_SIZE) / left };
}
