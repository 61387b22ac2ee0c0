import type { TakePoint } from '../contract/lesson/lesson';
import { sumOf } from '../contract/money';
import { expectedCentsOf } from '../games/game-lesson';
import type { Appraisal } from '../games/game-lesson';
import { extendTrail, startTrail } from './trail';
import type { Trail } from './trail';

const MOST_TAKE_POINTS = 300;

export function startTake(): Trail<TakePoint> {
  const nothing = { rounds: 0, stakedCents: 0, actualCents: 0, expectedCents: 0, variance: 0 };
  return startTrail(nothing, MOST_TAKE_POINTS);
}

export function addToTake(take: Trail<TakePoint>, { seats, variance }: Appraisal): void {
  const { latest } = take;
  extendTrail(take, {
    rounds: latest.rounds + 1,
    stakedCents: latest.stakedCents + sumOf(seats, (seat) => seat.betCents),
    actualCents: latest.actualCents - sumOf(seats, (seat) => seat.netCents),
    expectedCents: latest.expectedCents - sumOf(seats, expectedCentsOf),
    variance: latest.variance + variance,
  });
}
