// A stall banks its own game from a float. It is bust once it could not pay a play's top prize.
import Fraction from 'fraction.js';
import type { BetAnalysis, ChanceBounds } from '../../contract/games/stall';
import { checkPlays } from './trial';

/** About how many multiplications one walk may take. */
const WORK = 60_000_000;
/** Totals less likely than this are not followed. Their chance widens the bounds. */
const NEGLIGIBLE = 1e-18;

/** Whether a stall can take a play. The stake is in its hands by the time that it pays. */
export function canCover(
  balanceCents: number,
  stakeCents: number,
  topPayoutCents: number,
): boolean {
  return balanceCents + stakeCents >= topPayoutCents;
}

interface Step {
  units: number;
  probability: number;
}

function addScaled(target: Float64Array, source: Float64Array, { units, probability }: Step): void {
  const end = Math.min(source.length, target.length - units);
  for (let at = 0; at < end; at++) target[at + units]! += source[at]! * probability;
}

/** Follows the chance of each total paid out, play by play, while that is at most `mostAfter`. */
function walk(steps: Step[], plays: number, mostAfter: (play: number) => number): ChanceBounds {
  const longest = Math.max(...steps.map(({ units }) => units));
  let chances = Float64Array.of(1);
  let [least, bust, dropped] = [0, 0, 0];
  for (let play = 1; play <= plays && chances.length > 0; play++) {
    const room = Math.max(0, mostAfter(play) - least + 1);
    const next = new Float64Array(Math.min(room, chances.length + longest));
    for (const step of steps) {
      addScaled(next, chances, step);
      for (let at = Math.max(0, room - step.units); at < chances.length; at++) {
        bust += chances[at]! * step.probability;
      }
    }
    let [start, end] = [0, next.length];
    while (start < end && next[start]! < NEGLIGIBLE) dropped += next[start++]!;
    while (start < end && next[end - 1]! < NEGLIGIBLE) dropped += next[--end]!;
    chances = next.subarray(start, end);
    least += start;
  }
  return { atLeast: Math.min(1, bust), atMost: Math.min(1, bust + dropped) };
}

/** The first of 1, 2, 5, 10, 20 … that is at least `cents`. Most prizes are multiples of it. */
function roundUnit(cents: number): number {
  const power = 10 ** Math.floor(Math.log10(cents));
  return power * ([1, 2, 5].find((digit) => digit * power >= cents) ?? 10);
}

/**
 * The chance that a float is bust within so many plays of one bet, each staking one cost. Nothing
 * is sampled. The bounds agree to nine decimal places, unless the prizes make too many different
 * totals to follow. Then the prizes are rounded down for one bound, and up for the other.
 */
export function bustChance(bet: BetAnalysis, floatCents: number, plays: number): ChanceBounds {
  checkPlays(plays);
  const { topPrizeCents, stdDevCents, noPrize } = bet;
  const costCents = -noPrize.netCents;
  if (!canCover(floatCents, costCents, topPrizeCents)) return { atLeast: 1, atMost: 1 };
  const mostPaidCents = (play: number): number =>
    floatCents + (play + 1) * costCents - topPrizeCents;
  if (topPrizeCents <= costCents || plays * topPrizeCents <= mostPaidCents(plays)) {
    return { atLeast: 0, atMost: 0 };
  }

  const outcomes = [...bet.prizes, { ...noPrize, prizeCents: 0 }].filter(
    (line) => line.probability > 0,
  );
  const walkIn = (unitCents: number, round: (units: number) => number): ChanceBounds => {
    const steps = outcomes.map(({ prizeCents, probability }) => ({
      units: round(prizeCents / unitCents),
      probability,
    }));
    return walk(steps, plays, (play) => Math.floor(mostPaidCents(play) / unitCents));
  };
  const likelySpanCents = 16 * stdDevCents * Math.sqrt(plays) + 4 * topPrizeCents;
  const spanCents = Math.min(mostPaidCents(plays), likelySpanCents);
  const finestCents = (spanCents * plays * outcomes.length) / WORK;
  const common = outcomes.reduce(
    (unit, line) => unit.gcd(line.prizeCents),
    new Fraction(topPrizeCents),
  );
  if (common.valueOf() >= finestCents) return walkIn(common.valueOf(), Math.round);
  const unitCents = roundUnit(finestCents);
  return {
    atLeast: walkIn(unitCents, Math.floor).atLeast,
    atMost: walkIn(unitCents, Math.ceil).atMost,
  };
}
