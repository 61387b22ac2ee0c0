// The tests of significance that the games' pages of the lesson share.
import { t } from '@lingui/core/macro';
import type { Chart } from '../contract/lesson/pages';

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

/** A p-value under this is called unusual. */
export const UNUSUAL = 0.05;
const TAIL = UNUSUAL / 2;

/** The chance of each number of hits, built outwards from the likeliest so that none overflows. */
function binomial(trials: number, chance: number): Float64Array {
  const weights = new Float64Array(trials + 1);
  const mode = Math.min(Math.floor((trials + 1) * chance), trials);
  const odds = chance / (1 - chance);
  weights[mode] = 1;
  for (let k = mode; k < trials; k++)
    weights[k + 1] = (weights[k]! * odds * (trials - k)) / (k + 1);
  for (let k = mode; k > 0; k--) weights[k - 1] = (weights[k]! * k) / (odds * (trials - k + 1));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

/** `p` is twice the smaller tail, so it is under 0.05 only when the hits are outside the range. */
export function checkRate(hits: number, trials: number, chance: number): RateCheck {
  const chances = binomial(trials, chance);
  const between = (from: number, to: number): number =>
    chances.subarray(from, to + 1).reduce((sum, each) => sum + each, 0);
  let low = 0;
  for (let tail = chances[low]!; tail < TAIL;) tail += chances[++low]!;
  let high = trials;
  for (let tail = chances[high]!; tail < TAIL;) tail += chances[--high]!;
  const p = Math.min(1, 2 * between(0, hits), 2 * between(hits, trials));
  return { trials, hits, chance, low, high, p };
}

/** One less the series for the lower incomplete gamma function. */
export function chiSquareTail(chiSquare: number, degrees: number): number {
  const shape = degrees / 2;
  const x = chiSquare / 2;
  // Far out, the series' first term would underflow.
  if (x > shape + 500) return 0;
  let logGamma = degrees % 2 === 1 ? Math.log(Math.PI) / 2 : 0;
  for (let factor = shape; factor > 0; factor--) logGamma += Math.log(factor);
  let lower = 0;
  let term = Math.exp(shape * Math.log(x) - x - logGamma);
  for (let n = 1; term > lower * Number.EPSILON; n++) {
    lower += term;
    term *= x / (shape + n);
  }
  return Math.max(1 - lower, 0);
}

/** Counts how often something happens. */
export class Rate {
  private trials = 0;
  private hits = 0;
  private expectedHits = 0;

  add(happened: boolean, chance: number): void {
    this.trials++;
    this.hits += Number(happened);
    this.expectedHits += chance;
  }

  /** Trials whose chances differ vary less than the binomial, so the check errs towards chance. */
  check(): RateCheck {
    return checkRate(this.hits, this.trials, this.expectedHits / Math.max(this.trials, 1));
  }
}

/** Each named rate as a dot, over its exact chance and the range that luck usually gives. */
export function rateChart(
  words: { label: string; x?: string; y: string },
  rates: [name: string, check: RateCheck][],
): Chart {
  const top = Math.max(
    ...rates.map(([, { high, hits, trials }]) => Math.max(high, hits) / trials),
    ...rates.map(([, { chance }]) => chance),
  );
  const hair = top / 150;
  return {
    label: words.label,
    x: { label: words.x, unit: 'name', domain: rates.map(([name]) => name) },
    y: { label: words.y, unit: 'percent' },
    marks: [
      {
        ...{ shape: 'bars', ink: 'sand', name: t`Usual range of luck` },
        spans: rates.map(([name, { low, high, trials }]) => [name, low / trials, high / trials]),
      },
      {
        ...{ shape: 'bars', ink: 'gold', name: t`Exact chance` },
        spans: rates.map(([name, { chance }]) => [name, chance - hair, chance + hair]),
      },
      {
        ...{ shape: 'dots', ink: 'green', name: t`At this fair` },
        points: rates.map(([name, { hits, trials }]) => [name, hits / trials]),
      },
    ],
  };
}
