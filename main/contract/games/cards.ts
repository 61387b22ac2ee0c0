export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;
export const SUITS = ['s', 'h', 'd', 'c'] as const;

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];

/** Rank then suit, such as `Td`. A real card tapped in by a dealer has the suit `?`. */
export type CardName = `${Rank}${Suit | '?'}`;

export function rankOf(card: CardName): Rank {
  return card[0] as Rank;
}

export function suitOf(card: CardName): Suit | null {
  return card[1] === '?' ? null : (card[1] as Suit);
}
