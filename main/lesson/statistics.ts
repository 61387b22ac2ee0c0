import type { RateCheck, WheelCheck } from '../contract/lesson/debrief';
import type { WheelCounts } from '../contract/lesson/lesson';
import { sumOf } from '../contract/money';
import { seededRandom } from '../games/random';

const TAIL = 0.025;
/** The usual rule for trusting the chi-square curve. */
const LEAST_EXPECTED_HITS = 5;
const SIMULATED_WHEELS = 9999;
const SEED = 38;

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

/** The share of fair wheels that are at least as uneven, counting the real one among them. */
function simulatedTail(squares: number, spins: number, pocketCount: number): number {
  const random = seededRandom(SEED);
  const hits = new Int32Array(pocketCount);
  let asUneven = 1;
  for (let wheel = 0; wheel < SIMULATED_WHEELS; wheel++) {
    hits.fill(0);
    for (let spin = 0; spin < spins; spin++) hits[random(pocketCount)]!++;
    if (hits.reduce((sum, count) => sum + count ** 2, 0) >= squares) asUneven++;
  }
  return asUneven / (SIMULATED_WHEELS + 1);
}

export function checkWheel(counts: WheelCounts): WheelCheck {
  const { spins, pockets } = counts;
  const expected = spins / pockets.length;
  // Chi-square rises with this whole number, so ties between wheels are found exactly.
  const squares = sumOf(pockets, ({ hits }) => hits ** 2);
  const chiSquare = Math.max(squares / expected - spins, 0);
  const simulated = expected < LEAST_EXPECTED_HITS;
  const p = simulated
    ? simulatedTail(squares, spins, pockets.length)
    : chiSquareTail(chiSquare, pockets.length - 1);
  const { low, high } = checkRate(0, spins, 1 / pockets.length);
  return { ...counts, low, high, chiSquare, p, simulated };
}
