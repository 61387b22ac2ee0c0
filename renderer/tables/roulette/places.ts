import type { Spot } from '../../../main/contract/roulette';
import { TURN } from '../../pieces/plane';
import type { Point } from '../../pieces/plane';
import { ROULETTE_RAIL_Y } from '../../pieces/roulette-felt-art';
import type { Pose } from '../../stage/timeline';
import { anchorOf } from './layout-geometry';

/** Losing chips go here, and winnings come from here. */
export const CROUPIER: Point = { x: 1265, y: 60 };

/** In the same order as at the blackjack table. */
export function plateOf(seat: number): Point {
  return { x: 960 + (3 - seat) * 264, y: ROULETTE_RAIL_Y + 4 };
}

/** Players who share a spot get smaller chips side by side, so that each stays in sight. */
export function chipPose(spot: Spot, position: number, sharers: number): Pose {
  const { x, y } = anchorOf(spot);
  if (sharers === 1) return { x, y, scale: 0.7 };
  const fromMiddle = position - (sharers - 1) / 2;
  if (spot.kind === 'dozen') return { x: x + fromMiddle * 46, y, scale: 0.62 };
  if (spot.kind === 'even-money')
    return {
      x: x + fromMiddle * Math.min(46, 160 / sharers),
      y: y + (sharers > 4 ? (position % 2) * 32 - 16 : 0),
      scale: 0.58,
    };
  const [angle, radius] = [(position / sharers + 0.625) * TURN, 11 + sharers * 2.8];
  return {
    x: x + Math.cos(angle) * radius,
    y: y + Math.sin(angle) * radius,
    scale: sharers > 3 ? 0.44 : 0.54,
  };
}
