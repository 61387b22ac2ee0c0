import type { Point } from '../../pieces/plane';
import { ROULETTE_RAIL_Y } from '../../pieces/roulette-felt-art';
import { placeX } from '../../table/position';

/** Losing chips go here, and winnings come from here. */
export const CROUPIER: Point = { x: 1265, y: 60 };

export function plateOf(seat: number): Point {
  return { x: placeX(seat), y: ROULETTE_RAIL_Y + 4 };
}
