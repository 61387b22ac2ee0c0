// Angles are in radians, clockwise from twelve o'clock, as a sprite's rotation is.
import { WHEELS, type Pocket, type WheelName } from '../../../../main/contract/games/roulette';
import { TURN } from '../../../pieces/plane';

/** The wheel's rings in design units, from the outside in. Each value is an outer edge. */
export const WHEEL_RADII = {
  bowl: 295,
  track: 274,
  apron: 250,
  head: 217,
  numbers: 213,
  pockets: 171,
  cone: 131,
} as const;

export const BALL_RADIUS = 10;
export const DEFLECTORS = { count: 8, radius: 233 } as const;

/** Where the middle of a pocket is when the head is not turned. */
export function pocketAngle(wheel: WheelName, pocket: Pocket): number {
  const index = WHEELS[wheel].indexOf(pocket);
  if (index < 0) throw new RangeError(`A ${wheel} wheel has no pocket "${pocket}".`);
  return (index / WHEELS[wheel].length) * TURN;
}
