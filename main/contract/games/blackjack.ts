import type { CardName } from './cards';

export const BLACKJACK_OPTIONS = {
  decks: [1, 2, 3, 4, 5, 6, 7, 8],
  dealerHitsSoft17: [false, true],
  holeCard: ['peek', 'none-original', 'none-all'],
  doubleOn: ['any', '9-11', '10-11'],
  doubleAfterSplit: [false, true],
  maxSplitHands: [2, 3, 4],
  resplitAces: [false, true],
  hitSplitAces: [false, true],
  surrender: ['none', 'late'],
  blackjackPays: ['3:2', '6:5', '1:1'],
  insurance: [false, true],
  cardsFaceUp: [false, true],
} as const;

export type BlackjackRules = {
  -readonly [Key in keyof typeof BLACKJACK_OPTIONS]: (typeof BLACKJACK_OPTIONS)[Key][number];
};

export const DEFAULT_BLACKJACK: BlackjackRules = {
  decks: 8,
  dealerHitsSoft17: false,
  holeCard: 'peek',
  doubleOn: 'any',
  doubleAfterSplit: true,
  maxSplitHands: 2,
  resplitAces: false,
  hitSplitAces: false,
  surrender: 'none',
  blackjackPays: '3:2',
  insurance: true,
  cardsFaceUp: true,
};

export const BLACKJACK_PRESETS = {
  'chance-fair': DEFAULT_BLACKJACK,
  'atlantic-city-no-hole': {
    ...DEFAULT_BLACKJACK,
    dealerHitsSoft17: true,
    holeCard: 'none-original',
  },
  'las-vegas': { ...DEFAULT_BLACKJACK, decks: 6, maxSplitHands: 4, surrender: 'late' },
  reno: {
    ...DEFAULT_BLACKJACK,
    decks: 1,
    dealerHitsSoft17: true,
    doubleOn: '10-11',
    doubleAfterSplit: false,
    maxSplitHands: 4,
    cardsFaceUp: false,
  },
} satisfies Record<string, BlackjackRules>;

export type PresetName = keyof typeof BLACKJACK_PRESETS;

export const PLAYS = ['hit', 'stand', 'double', 'split', 'surrender'] as const;
export const ACTIONS = [...PLAYS, 'insure', 'decline'] as const;
export type Play = (typeof PLAYS)[number];
export type Action = (typeof ACTIONS)[number];

export type Outcome = 'blackjack' | 'win' | 'push' | 'lose' | 'bust' | 'surrender';

/**
 * One step of a round's record. `hole` is the face-down card being placed, and `natural` or
 * `no-natural` is the answer to the peek. The card itself is written only when it is turned.
 */
export type Step = CardName | Action | 'hole' | 'natural' | 'no-natural';

export interface Total {
  points: number;
  soft: boolean;
}

/** What happened, in order. `seat` is the place at the table, from 0 at the dealer's left. */
export type BlackjackEvent =
  | { type: 'card'; seat: number; hand: number; card: CardName; total: Total }
  | { type: 'dealer-card'; card: CardName; total: Total }
  | { type: 'hole-card' }
  | { type: 'peek'; natural: boolean }
  | { type: 'reveal'; card: CardName; total: Total }
  | { type: 'action'; seat: number; hand: number; action: Action; stakeCents: number }
  | { type: 'insurance-result'; seat: number; netCents: number }
  | { type: 'result'; seat: number; hand: number; outcome: Outcome; netCents: number };
