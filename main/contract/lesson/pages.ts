// The lessons as plain data, with their words already in the reader's language. The games and
// main/lesson write them, and main/files/debrief lays them out as slides and on paper.
import type { Results } from '../results';

export type Ink = 'green' | 'gold' | 'red' | 'blue' | 'purple' | 'black' | 'grey' | 'sand';

export interface Axis {
  label?: string;
  /** Money is in cents, and a percentage is a share of 1. */
  unit: 'money' | 'percent' | 'count' | 'number' | 'name';
  /** The two ends, or all the names in order. Whatever lies beyond the ends is cut off. */
  domain?: (number | string)[];
}

type Place = number | string;
export type Point = [x: Place, y: number];
export type Span = [x: Place, low: number, high: number];

/** A mark that has a name is explained in the chart's key. */
export type Mark = { ink: Ink; name?: string } & (
  | { shape: 'line' | 'dashes' | 'dots'; points: Point[] }
  | { shape: 'threads'; paths: Point[][] }
  | { shape: 'band'; spans: Span[] }
  /** On an axis of numbers, each bar starts at its `x` and is `width` wide. */
  | { shape: 'bars'; spans: Span[]; width?: number }
  | { shape: 'level'; y: number }
);

export interface Chart {
  /** Describes it to someone who cannot see it. */
  label: string;
  x: Axis;
  y: Axis;
  marks: Mark[];
}

/** The first cell of each row is its heading. */
export interface Table {
  headings: string[];
  rows: string[][];
}

export type WorkedLine = [words: string, sum: string];

/** One slide, or one section on paper. */
export interface Page {
  title: string;
  /** Sentences. Those that do not apply to this fair are `false`. */
  text: (string | false)[];
  charts?: Chart[];
  table?: Table;
  /** Slides uncover these one at a time. */
  lines?: WorkedLine[];
  /** What to take away. */
  point?: string;
  /** Neighbouring pages that have this are one slide, with a button of this name for each. */
  setting?: string;
}

export interface Exercise {
  id: string;
  question: string;
  answer: string;
  /** For the teacher: how to get the question's figures from the homework file. */
  source?: string;
}

export interface Lesson {
  title: string;
  question: string;
  pages: Page[];
  exercises: Exercise[];
}

/** One pupil's own result. */
export interface Slip {
  name: string;
  className: string | null;
  opening: string;
  parts: { name: string; meaning: string; cents: number }[];
  resultCents: number;
  verdict: string;
}

/** All that is printed or projected for one fair, or for one class in it. */
export interface Course {
  fair: Results['fair'];
  notices: string[];
  headline: [name: string, figure: string][];
  lessons: Lesson[];
  appendix: Page[];
}

/** Ready for a screen: `css` styles each of the `slides`, which are HTML that holds no script. */
export interface SlideDeck {
  css: string;
  slides: string[];
}

export const PAPERS = ['handout', 'slides', 'key', 'slips'] as const;
export type Paper = (typeof PAPERS)[number];

/** The keys that clickers send, and how many slides each moves by. */
export const SLIDE_KEYS: Partial<Record<string, number>> = {
  ...{ PageDown: 1, ArrowRight: 1, ArrowDown: 1, ' ': 1 },
  ...{ PageUp: -1, ArrowLeft: -1, ArrowUp: -1 },
};
