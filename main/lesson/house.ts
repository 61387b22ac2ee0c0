import type { TakePoint } from '../contract/lesson/lesson';
import { sumOf } from '../contract/money';
import { expectedCentsOf } from '../games/game-lesson';
import type { Appraisal, SharedLuck } from '../games/game-lesson';
import { amendTrail, extendTrail, startTrail } from './trail';
import type { Trail } from './trail';

const MOST_TAKE_POINTS = 300;

/** It is plain data, so a worker can go on with it. */
export interface Take extends Trail<TakePoint> {
  /** The room's latest round, with the swings of its parts so far added up. */
  shared?: SharedLuck;
}

export function startTake(): Take {
  const nothing = { rounds: 0, stakedCents: 0, actualCents: 0, expectedCents: 0, variance: 0 };
  return startTrail(nothing, MOST_TAKE_POINTS);
}

/** Whether this is one more part of a round of the room's that the take has already counted. */
export function isLaterPart(take: Take, { shared }: Appraisal): boolean {
  return shared !== undefined && shared.round === take.shared?.round;
}

function varianceOf(swings: readonly number[]): number {
  return sumOf(swings, (swing) => swing ** 2);
}

/** All the parts of a room's round make one round, whose variance is that of their sum. */
export function addToTake(take: Take, appraisal: Appraisal): void {
  const { seats, shared } = appraisal;
  const { latest } = take;
  const isLater = isLaterPart(take, appraisal);
  const before = (isLater && take.shared?.swings) || [];
  const swings = shared?.swings.map((swing, at) => swing + (before[at] ?? 0));
  if (shared && swings) take.shared = { round: shared.round, swings };
  const variance = swings ? varianceOf(swings) - varianceOf(before) : appraisal.variance;
  (isLater ? amendTrail : extendTrail)(take, {
    rounds: latest.rounds + Number(!isLater),
    stakedCents: latest.stakedCents + sumOf(seats, (seat) => seat.betCents),
    actualCents: latest.actualCents - sumOf(seats, (seat) => seat.netCents),
    expectedCents: latest.expectedCents - sumOf(seats, expectedCentsOf),
    // Bets that cancel out exactly can leave a rounding error below zero.
    variance: Math.max(0, latest.variance + variance),
  });
}
