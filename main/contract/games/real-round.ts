// Rounds whose cards or wheel are real. The dealer says what happened, and the screen keeps the money.
import type { Outcome } from './blackjack';
import type { Pocket } from './roulette';

export const QUICK_OUTCOMES = ['win', 'lose', 'push', 'blackjack', 'surrender'] as const;
export type QuickOutcome = (typeof QUICK_OUTCOMES)[number];

/** What the dealer's own hand did, where that decides the hands that are not marked. */
export const DEALER_RESULTS = ['bust', 'blackjack'] as const;
export type DealerResult = (typeof DEALER_RESULTS)[number];

export interface QuickHand {
  mark: QuickOutcome | null;
  doubled: boolean;
}

export interface QuickHandView extends QuickHand {
  stakeCents: number;
  result: { outcome: Outcome; netCents: number } | null;
  mayMark: QuickOutcome[];
  mayDouble: boolean;
}

export interface QuickSeatView {
  seat: number;
  hands: QuickHandView[];
  insuranceCents: number;
  insuranceNetCents: number;
  maySplit: boolean;
}

export interface QuickView {
  kind: 'quick';
  dealer: DealerResult | null;
  seats: QuickSeatView[];
}

export interface GuidedView {
  kind: 'guided';
  need: 'seat-card' | 'dealer-card' | 'reveal' | 'peek' | 'choice' | 'nothing';
  /** Whose card or choice is next. Null when it is the dealer's. */
  place: { seat: number; hand: number } | null;
  /** The dealer's second card has just been taken as dealt, face down. */
  holeIsNew: boolean;
  mayUndo: boolean;
}

export interface WheelView {
  kind: 'wheel';
  pocket: Pocket | null;
}

export type RealPlayView = QuickView | GuidedView | WheelView;

export interface Payout {
  seat: number;
  stakedCents: number;
  /** Null until the dealer has said enough. */
  netCents: number | null;
}

/** While the round is open its payouts are a preview: nothing is paid until it is confirmed. */
export type RealRoundView = RealPlayView & {
  payouts: Payout[];
  maySettle: boolean;
};
