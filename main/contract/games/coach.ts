import type { Message } from '../language';
import type { Action, Play } from './blackjack';

/** A card as the odds see it: J, Q and K are all `T`. */
export const VALUE_NAMES = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T'] as const;
export type ValueName = (typeof VALUE_NAMES)[number];

export interface ChartCell {
  play: Play;
  /** What to do when a double or surrender is not on offer. */
  otherwise?: Play;
}

export interface ChartRow {
  /** Unique in the chart, such as `hard-12`, `soft-18` or `pair-8`. */
  id: string;
  section: 'hard' | 'soft' | 'pair';
  /** Such as `12`, `A,7` or `8,8`. */
  label: string;
  /** One for each of the chart's up cards. */
  cells: ChartCell[];
}

export interface Chart {
  source: 'gaffney' | 'solver';
  upcards: ValueName[];
  rows: ChartRow[];
}

export interface Hint {
  action: Action;
  /** One line, for someone who has never played. */
  reason: string;
  /** The same, for a screen to put into its own language. */
  words?: Message;
  /** The chart's cell for this hand; insurance has none. */
  cell: { rowId: string; upcard: ValueName } | null;
}

export interface ChoiceOdds {
  /**
   * The expected net of each action on offer, per unit of the hand's bet. For insurance it is that
   * of the side bet alone, so declining is worth zero.
   */
  ev: Partial<Record<Action, number>>;
  /** The chance that one more card busts the hand. */
  bustChance: number;
}

/** How a choice compares with the best one. The hinted play always counts as best. */
export interface Verdict {
  chosen: Action;
  best: Action;
  /** Expected loss against the best play, per unit of the hand's bet. Zero unless a mistake. */
  cost: number;
}
