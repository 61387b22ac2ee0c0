// Where things lie on the big screen. Piles are placed in the layout's own units.
import type { Spot } from '../../../../main/contract/games/roulette';
import type { Point } from '../../../pieces/plane';
import type { Pose } from '../../../stage/timeline';
import { chipPose } from '../chip-poses';
import { anchorOf, LAYOUT_BOX } from '../layout-geometry';

const SCALE = 1.15;
export const LAYOUT_POSE = {
  x: 44 - LAYOUT_BOX.x * SCALE,
  y: 172 - LAYOUT_BOX.y * SCALE,
  scale: SCALE,
};

/** The ball lies above the middle of the wheel, where the number is shown. */
export const RESULT_POSE: Pose = { x: 500, y: 770, scale: 2.5 };

const BESIDE_WORDS = 118;
/** Even-money bets draw the crowd, so their chips stand on the open felt below. */
const BELOW_LAYOUT = 112;
const row = (...xs: number[]): Point[] => xs.map((x) => ({ x, y: 0 }));

export function pilePlace(spot: Spot): { pose: Pose; feet: Point[]; tallest: number } {
  const { x, y } = anchorOf(spot);
  if (spot.kind === 'even-money') {
    const feet = [...row(0, -74, 74), { x: -37, y: -26 }, { x: 37, y: -26 }];
    return { pose: { x, y: y + BELOW_LAYOUT, scale: 0.7 }, feet, tallest: 8 };
  }
  if (spot.kind === 'dozen') {
    return {
      pose: { x: x - BESIDE_WORDS, y: y + 10, scale: 0.62 },
      feet: row(30, -44),
      tallest: 7,
    };
  }
  const pose = chipPose(spot, 0, 1);
  // On a line, a taller stack would reach a number.
  const isOnLine = spot.kind !== 'straight' && spot.kind !== 'column';
  return isOnLine
    ? { pose: { ...pose, scale: 0.5 }, feet: row(0), tallest: 4 }
    : { pose: { ...pose, y: pose.y + 13, scale: 0.6 }, feet: row(0), tallest: 5 };
}

/** Where an outside bet's total is written, in stage units. Null for a spot with no room for it. */
export function totalPlace(spot: Spot): Point | null {
  const { x, y } = anchorOf(spot);
  const at =
    spot.kind === 'dozen'
      ? { x: x + BESIDE_WORDS, y }
      : spot.kind === 'even-money' && { x, y: y + BELOW_LAYOUT + 54 };
  return at ? { x: LAYOUT_POSE.x + at.x * SCALE, y: LAYOUT_POSE.y + at.y * SCALE } : null;
}
