import type { RouletteRecord } from '../../../contract/games/records';
import { WHEELS } from '../../../contract/games/roulette';
import type { WheelCounts } from '../../../contract/lesson/lesson';
import { sumOf } from '../../../contract/money';
import { seededRandom } from '../../random';
import { checkRate, chiSquareTail } from '../../statistics';

/** The usual rule for trusting the chi-square curve. */
const LEAST_EXPECTED_HITS = 5;
const SIMULATED_WHEELS = 9999;
const SEED = 38;

export interface WheelCheck extends WheelCounts {
  /** The range for any one pocket, as in a `RateCheck`. */
  low: number;
  high: number;
  chiSquare: number;
  p: number;
  /** Whether `p` comes from seeded spins, because the chi-square curve needs more than these. */
  simulated: boolean;
}

/** Each kind of wheel is counted by itself, because their chances differ. */
export function addToWheels(wheels: WheelCounts[], { rules, pocket }: RouletteRecord): void {
  let counts = wheels.find(({ wheel }) => wheel === rules.wheel);
  if (!counts) {
    const inOrder = WHEELS[rules.wheel].toSorted((a, b) => +a - +b || a.length - b.length);
    const pockets = inOrder.map((name) => ({ pocket: name, hits: 0 }));
    wheels.push((counts = { wheel: rules.wheel, spins: 0, pockets }));
  }
  counts.spins++;
  counts.pockets.find((count) => count.pocket === pocket)!.hits++;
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
