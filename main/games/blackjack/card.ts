import { RANKS, SUITS } from '../../contract/games/cards';
import type { CardName } from '../../contract/games/cards';

/** An index into the deck, suit by suit. The 13 after the deck are ranks of unknown suit. */
export type Card = number;

export const DECK_SIZE = 52;
export const ACE = 1;
export const TEN = 10;

const NAMES = [...SUITS, '?' as const].flatMap((suit) =>
  RANKS.map((rank): CardName => `${rank}${suit}`),
);
const BY_NAME = new Map<string, Card>(NAMES.map((name, card) => [name, card]));
const VALUES = Uint8Array.from(NAMES, (_, card) => Math.min((card % RANKS.length) + 1, TEN));

/** 1 for an ace, up to 10. */
export function valueOf(card: Card): number {
  return VALUES[card] as number;
}

export function nameOf(card: Card): CardName {
  return NAMES[card] as CardName;
}

export function cardNamed(name: string): Card | undefined {
  return BY_NAME.get(name);
}
