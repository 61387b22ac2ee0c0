// A finished round with real cards or a real wheel, as a dealer says that it really went.
import type { Message } from '../language';
import type { Bet } from '../table';
import type { Action, BlackjackRules } from './blackjack';
import type { Rank } from './cards';
import type { DealerResult, Payout, QuickOutcome, QuickView } from './real-round';
import type { Pocket, WheelName } from './roulette';

/** A real card, whose suit is not kept, a call, or the answer to the peek. */
export type TappedStep = `${Rank}?` | Action | 'natural' | 'no-natural';

/** A place in a guided round where the dealer tapped a step. */
export interface GuidedTap {
  /** Its index among the round's steps. */
  at: number;
  /** Null for the dealer's own. */
  seat: number | null;
  /** Null where the round has yet to be told. */
  step: TappedStep | null;
  /** All that could have happened there. */
  options: TappedStep[];
}

/** What a dealer can tap about a real round, by the name of its command or change. */
export interface Marks {
  'mark-hand': { seat: number; hand: number; mark?: QuickOutcome | null; doubled?: boolean };
  'mark-seat': { seat: number; handCount?: number; insured?: boolean };
  'mark-dealer': { result: DealerResult | null };
  'enter-card': { rank: Rank };
  'answer-peek': { natural: boolean };
  act: { action: string };
  'undo-step': object;
  'replace-step': { at: number; step: TappedStep };
  'mark-pocket': { pocket: Pocket };
}

export interface NamedSpot {
  id: string;
  name: string;
  words?: Message;
  pockets: readonly Pocket[];
}

export type ChangedPlay =
  | (QuickView & { rules: BlackjackRules })
  | { kind: 'wheel'; wheel: WheelName; pocket: Pocket | null; spots: NamedSpot[] }
  | { kind: 'guided'; taps: GuidedTap[] };

export interface ChangedPayout extends Payout {
  name: string;
  bets: Bet[];
  /** What the round has paid so far. */
  paidCents: number;
}

/** Nothing has changed yet. */
export interface RoundPreview {
  play: ChangedPlay;
  payouts: ChangedPayout[];
  /** Why it cannot be confirmed as it stands, or null if it can. */
  whyNot: string | null;
  whyNotWords?: Message;
}
