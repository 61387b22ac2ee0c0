import type { ValueName } from '../games/coach';
import type { Results } from '../results';
import type { Settings } from '../settings';
import type { Game } from '../table';
import type { Apart, Mistake, Parts, Story, TakePoint, WheelCounts } from './lesson';

export interface DebriefPlayer extends Story {
  /** The public name, or a number when names are left out. */
  name: string;
  /** Null for someone excluded, or short of the least number of rounds. */
  rank: number | null;
  /** Holds a prize place, is tied for one, or is among the best of the one class shown. */
  leads: boolean;
}

/** How often something happened, beside how often it should. */
export interface RateCheck {
  trials: number;
  hits: number;
  chance: number;
  /** Chance alone gives from `low` to `high` hits at least 95 times in 100. */
  low: number;
  high: number;
  /** Exact binomial, two-sided. */
  p: number;
}

export interface WheelCheck extends WheelCounts {
  /** The range for any one pocket, as in a `RateCheck`. */
  low: number;
  high: number;
  chiSquare: number;
  p: number;
  /** Whether `p` comes from seeded spins, because the chi-square curve needs more than these. */
  simulated: boolean;
}

export const STYLES = ['timid', 'chart', 'bold'] as const;
export type Style = (typeof STYLES)[number];

export interface StyleResult {
  style: Style;
  betCents: number;
  /** The balance at which they stop, if any. */
  goalCents: number | null;
  /** The share of these players who took a prize, with two standard errors of it. */
  prizeShare: number;
  prizeMargin: number;
  brokeShare: number;
  meanCents: number;
  meanMarginCents: number;
}

export interface Rerun {
  seed: number;
  fairs: number;
  players: number;
  roundsEach: number;
  /** The real fair was too small to be a contest, so a class of the usual size stands in. */
  imagined: boolean;
  styles: StyleResult[];
}

/** Every figure in the debrief. */
export interface Debrief {
  fair: Results['fair'];
  /** The one class that the figures are of. Ranks and the re-run are still the whole fair's. */
  className?: string;
  settings: Settings;
  /** Everyone who took part, best first. */
  players: DebriefPlayer[];
  rounds: { noCards: number; voided: number };
  /** The sums of the players' own. */
  parts: Parts;
  apart: Apart;
  take: Record<Game, TakePoint[]>;
  naturals: RateCheck;
  busts: (RateCheck & { upcard: ValueName })[];
  wheels: WheelCheck[];
  /** Commonest first. The cost is that of all its times together. */
  mistakes: (Mistake & { count: number })[];
  rerun: Rerun;
}
