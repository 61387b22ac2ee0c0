import type { Bet } from '../table';
import type { BlackjackRules, Step } from './blackjack';
import type { DealerResult, QuickHand, QuickOutcome } from './real-round';
import type { Pocket, RouletteRules } from './roulette';

export interface RecordedSeat {
  seat: number;
  /** Null for a practice seat. */
  playerId: number | null;
}

/** All that is needed to settle a round again, in any game. It holds nothing that has not been shown. */
export interface GameRecord {
  kind: string;
  rules: unknown;
  seats: RecordedSeat[];
  /** One player's part of the room's round with this number. All its parts had the same luck. */
  shared?: number;
}

export interface BlackjackRecord extends Pick<GameRecord, 'shared'> {
  kind: 'blackjack';
  rules: BlackjackRules;
  /** `spareCents` is what the player had left after the bet, which limits their choices. */
  seats: (RecordedSeat & { betCents: number; spareCents: number })[];
  steps: Step[];
  /**
   * How many cards of each value, from the ace to the ten, had been dealt since the shuffle when the
   * round began. All zeros marks a shuffle. Rounds with real cards, and those of format 1, lack it.
   */
  seen?: number[];
}

export interface RouletteRecord extends Pick<GameRecord, 'shared'> {
  kind: 'roulette';
  rules: RouletteRules;
  seats: (RecordedSeat & { bets: Bet[] })[];
  pocket: Pocket | null;
}

export interface MarkedHand extends QuickHand {
  /** In an open round: a mark that a later tap made impossible, kept in case that was a slip. */
  displacedMark?: QuickOutcome;
}

export interface QuickSeat extends RecordedSeat {
  betCents: number;
  insured: boolean;
  hands: MarkedHand[];
  /** In an open round: the hands as they were before the latest split, or the undoing of one. */
  displacedHands?: MarkedHand[];
}

/** Blackjack with real cards, of which the dealer gave only the results. */
export interface QuickRecord {
  kind: 'quick';
  rules: BlackjackRules;
  seats: QuickSeat[];
  dealer: DealerResult | null;
}
