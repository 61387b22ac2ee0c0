import type { Point } from '../../../pieces/plane';
import { placeX } from '../../../table/position';
import { ROULETTE_RAIL_Y } from '../art/felt-art';

/** Losing chips go here, and winnings come from here. */
export const CROUPIER: Point = { x: 1265, y: 60 };

export function plateOf(seat: number): Point {
  return { x: placeX(seat), y: ROULETTE_RAIL_Y + 4 };
}
