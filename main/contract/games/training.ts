// The counting trainer, which only practice has.
import type { Action } from './blackjack';

/** Of the cards turned face up since the shuffle. */
export interface ShoeCount {
  /** Hi-Lo: +1 for each 2 to 6, and −1 for each ten, picture or ace. */
  running: number;
  /** The running count for each deck not yet seen. */
  trueCount: number;
  unseenCards: number;
}

export interface TrainingView {
  /** Null while the trainer is off. */
  count: ShoeCount | null;
  /** The choice that is due, as the game's trainer needs it. It holds only what has been seen. */
  question: unknown;
}

/** A choice at which the cards seen make another play better than the chart's. */
export interface Departure {
  chart: Action;
  best: Action;
  /** Per unit of the hand's bet. */
  gain: number;
}
