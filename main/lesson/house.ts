import type { RouletteRecord } from '../contract/games/records';
import { WHEELS } from '../contract/games/roulette';
import type { TakePoint, WheelCounts } from '../contract/lesson/lesson';
import { sumOf } from '../contract/money';
import type { Appraisal } from './appraiser';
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
    expectedCents:
      latest.expectedCents - sumOf(seats, (seat) => seat.edgeCents + seat.choicesCents),
    variance: latest.variance + variance,
  });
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
