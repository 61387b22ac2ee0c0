// Imagines the fair going on: the same bets, made again and again, with fresh luck each time.
import type { TakePoint } from '../contract/lesson/lesson';
import { seededRandom } from '../games/random';
import type { Random } from '../games/random';
import { extendTrail, pointsOf, startTrail } from './trail';

const MOST_POINTS = 200;
const GRAIN = 2 ** 30;

/** Between 0 and 1, and never either. */
function uniform(random: Random): number {
  return (random(GRAIN) + 0.5) / GRAIN;
}

/**
 * How far the house's take in some rounds falls from the expected take, with their true variance.
 * One round is drawn as a bet that wins or loses its stake, so that a long shot stays a long shot.
 * Many rounds together are drawn from the bell curve.
 */
function luckCents(
  { rounds, stakedCents, expectedCents, variance }: TakePoint,
  random: Random,
): number {
  const mostCents = stakedCents - expectedCents;
  if (rounds > 1 || mostCents <= 0) {
    const radius = Math.sqrt(-2 * variance * Math.log(uniform(random)));
    return radius * Math.cos(2 * Math.PI * uniform(random));
  }
  const houseWins = uniform(random) < variance / (variance + mostCents ** 2);
  return houseWins ? mostCents : -variance / mostCents;
}

function combine(a: TakePoint, b: TakePoint, sign: 1 | -1): TakePoint {
  return {
    rounds: a.rounds + sign * b.rounds,
    stakedCents: a.stakedCents + sign * b.stakedCents,
    actualCents: a.actualCents + sign * b.actualCents,
    expectedCents: a.expectedCents + sign * b.expectedCents,
    variance: Math.max(0, a.variance + sign * b.variance),
  };
}

/** From the real fair's end until it is `times` as long. With one seed, a longer run continues a shorter. */
export function playOn(take: TakePoint[], times: number, seed: number): TakePoint[] {
  const random = seededRandom(seed);
  const stretches = take.slice(1).map((point, index) => combine(point, take[index]!, -1));
  const trail = startTrail(take.at(-1)!, MOST_POINTS);
  for (let fair = 1; fair < times; fair++) {
    for (const stretch of stretches) {
      const actualCents = stretch.expectedCents + luckCents(stretch, random);
      extendTrail(trail, combine(trail.latest, { ...stretch, actualCents }, 1));
    }
  }
  return pointsOf(trail);
}
