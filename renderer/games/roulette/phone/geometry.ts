// The kiosk's layout, turned upright. A phone is too small to aim at a line between two numbers, so
// the player first says how many numbers a chip is to cover, and a touch then finds the nearest such spot.
import type { Spot } from '../../../../main/contract/games/roulette';
import { middleOf } from '../../../pieces/plane';
import type { Box, Point } from '../../../pieces/plane';
import type { Size } from '../../../stage/size';
import { LAYOUT_BOX, placeOf } from '../layout-geometry';

/** How many numbers a chip covers. The five of a double-zero top line go with the sixes. */
export const SPANS = [1, 2, 3, 4, 6] as const;
export type Span = (typeof SPANS)[number];

/** A spot on the edge of the numbers is meant from this far outside them, as a share of the width. */
const EDGE_REACH = 0.05;
/** A chip touches a number whose middle is this near, as a share of the width. */
const CHIP_REACH = 0.07;

/** Null for an outside bet. */
export function spanOf({ pockets }: Spot): Span | null {
  return SPANS.find((span) => pockets.length <= span) ?? null;
}

/** A spot's cell, line or point, in shares of the upright layout's width and height. */
export function uprightPlaceOf(spot: Spot): Box {
  const { x, y, width, height } = placeOf(spot);
  return {
    x: 1 - (y + height - LAYOUT_BOX.y) / LAYOUT_BOX.height,
    y: (x - LAYOUT_BOX.x) / LAYOUT_BOX.width,
    width: height / LAYOUT_BOX.height,
    height: width / LAYOUT_BOX.width,
  };
}

export function hasCell(spot: Spot): boolean {
  return (spanOf(spot) ?? 1) === 1;
}

function cellAt({ x, y }: Point, spots: readonly Spot[]): Spot | undefined {
  return spots.filter(hasCell).find((spot) => {
    const box = uprightPlaceOf(spot);
    return x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
  });
}

/** What a touch means. `point` is in shares of `size`. Null off the layout, which places nothing. */
export function spotAt(point: Point, size: Size, span: Span, spots: readonly Spot[]): Spot | null {
  const cell = cellAt(point, spots) ?? null;
  if (span === 1) return cell;
  const hasEdgeSpots = span !== 2;
  const number = [cell, hasEdgeSpots && cellAt({ ...point, x: point.x + EDGE_REACH }, spots)].find(
    (each) => each && spanOf(each) === 1,
  );
  if (!number) return cell;
  const distanceTo = (spot: Spot): number => {
    const { x, y } = middleOf(uprightPlaceOf(spot));
    return Math.hypot((x - point.x) * size.width, (y - point.y) * size.height);
  };
  const covering = spots.filter(
    (spot) => spanOf(spot) === span && spot.pockets.includes(number.id),
  );
  return covering.toSorted((a, b) => distanceTo(a) - distanceTo(b))[0] ?? null;
}

/** The numbers in line with a chip on this spot, which must step aside to be read. */
export function numbersUnder(spot: Spot, spots: readonly Spot[]): string[] {
  const across = (each: Spot): number => middleOf(uprightPlaceOf(each)).x;
  return spots
    .filter((each) => spanOf(each) === 1 && spanOf(spot) && spot.pockets.includes(each.id))
    .filter((each) => Math.abs(across(each) - across(spot)) < CHIP_REACH)
    .map(({ id }) => id);
}
