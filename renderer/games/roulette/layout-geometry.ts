// Where everything lies on the roulette table, in design units.
import { WHEELS, type Spot, type WheelName } from '../../../main/contract/games/roulette';
import { middleOf, type Box, type Point } from '../../pieces/plane';
import type { Cell } from './art/felt-art';

export const WHEEL_CENTRE: Point = { x: 320, y: 450 };
export const LAYOUT_BOX: Box = { x: 640, y: 190, width: 1250, height: 540 };

/** A number is printed this far below the top of its row, which leaves the rest to the chips. */
const LABEL_DOWN = 45;
const ZERO_WIDTH = 94;
const NUMBER = { width: 89, height: 128 };
const NUMBERS: Box = {
  x: LAYOUT_BOX.x + ZERO_WIDTH,
  y: LAYOUT_BOX.y,
  width: 12 * NUMBER.width,
  height: 3 * NUMBER.height,
};
/** Streets and six lines are played on the line between the numbers and the dozens. */
const STREET_Y = NUMBERS.y + NUMBERS.height;
const OUTSIDE_HEIGHT = (LAYOUT_BOX.height - NUMBERS.height) / 2;

/** How far from a line a finger still counts as on it. */
const REACH = { x: 20, y: 24 };
/** Three spots share the side of the 2 on a double-zero layout, so each gets a fixed slice. */
export const CROWDED = { ids: ['00-2', '0-00-2', '0-2'], height: 35 };

function rowOfCells(ids: string[], y: number): Cell[] {
  const width = NUMBERS.width / ids.length;
  return ids.map((id, index) => ({
    id,
    x: NUMBERS.x + index * width,
    y,
    width,
    height: OUTSIDE_HEIGHT,
    labelY: y + OUTSIDE_HEIGHT / 2,
  }));
}

function buildCells(zeros: string[]): Cell[] {
  const rowY = (n: number): number => STREET_Y - (((n - 1) % 3) + 1) * NUMBER.height;
  const zeroHeight = NUMBERS.height / zeros.length;
  return [
    ...zeros.map((id, index) => ({
      id,
      x: LAYOUT_BOX.x,
      y: NUMBERS.y + index * zeroHeight,
      width: ZERO_WIDTH,
      height: zeroHeight,
      labelY: (zeros.length === 1 ? rowY(2) : NUMBERS.y + index * zeroHeight) + LABEL_DOWN,
    })),
    ...Array.from({ length: 36 }, (_, index) => ({
      id: String(index + 1),
      x: NUMBERS.x + Math.floor(index / 3) * NUMBER.width,
      y: rowY(index + 1),
      ...NUMBER,
      labelY: rowY(index + 1) + LABEL_DOWN,
    })),
    ...[1, 2, 3].map((column) => ({
      id: `column${column}`,
      x: NUMBERS.x + NUMBERS.width,
      y: rowY(column),
      width: LAYOUT_BOX.width - ZERO_WIDTH - NUMBERS.width,
      height: NUMBER.height,
      labelY: rowY(column) + LABEL_DOWN,
    })),
    ...rowOfCells(['dozen1', 'dozen2', 'dozen3'], STREET_Y),
    ...rowOfCells(['low', 'even', 'red', 'black', 'odd', 'high'], STREET_Y + OUTSIDE_HEIGHT),
  ];
}

const CELLS: Record<WheelName, readonly Cell[]> = {
  'double-zero': buildCells(['00', '0']),
  'single-zero': buildCells(['0']),
};

/** The printed boxes: one for each pocket and each outside bet, under that spot's id. */
export function cellsOf(wheel: WheelName): readonly Cell[] {
  return CELLS[wheel];
}

/** A spot's chance tells how many pockets its wheel has. */
export function wheelOf(spot: Spot): WheelName {
  const pocketCount = Math.round(spot.pockets.length / spot.chance);
  return pocketCount === WHEELS['double-zero'].length ? 'double-zero' : 'single-zero';
}

/** What the boxes have in common. Neighbours share a line or a point, which has no area. */
function overlapOf(boxes: readonly Box[]): Box {
  const x = Math.max(...boxes.map((box) => box.x));
  const y = Math.max(...boxes.map((box) => box.y));
  const right = Math.min(...boxes.map((box) => box.x + box.width));
  const bottom = Math.min(...boxes.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}

/** The spot's own cell, or the line or point where its numbers meet. */
export function placeOf(spot: Spot): Box {
  const cells = cellsOf(wheelOf(spot));
  const own = cells.find(({ id }) => id === spot.id);
  if (own) return own;
  const covered = cells.filter(({ id }) => spot.pockets.includes(id));
  const shared = overlapOf(covered);
  if (shared.height >= 0) return shared;
  // Numbers from all three rows never meet, so the bet goes at their foot.
  const lowest = covered.filter(({ y, height }) => y + height === STREET_Y);
  return { ...overlapOf(lowest), y: STREET_Y, height: 0 };
}

/** The middle of the spot, where a finger aims. */
export function anchorOf(spot: Spot): Point {
  return middleOf(placeOf(spot));
}

/** Where a finger means the spot. Of zones that overlap, the highest rank wins. */
function zoneOf(spot: Spot): Box & { rank: number } {
  const { x, y, width, height } = placeOf(spot);
  const [reachX, reachY] = [width === 0 ? REACH.x : 0, height === 0 ? REACH.y : 0];
  const across = { x: x - reachX, width: width + 2 * reachX };
  const slice = wheelOf(spot) === 'double-zero' ? CROWDED.ids.indexOf(spot.id) : -1;
  if (slice >= 0) {
    const top = middleOf(NUMBERS).y + (slice - CROWDED.ids.length / 2) * CROWDED.height;
    return { ...across, y: top, height: CROWDED.height, rank: 3 };
  }
  const rank = Math.sign(reachX) + Math.sign(reachY);
  return { ...across, y: y - reachY, height: height + 2 * reachY, rank };
}

const zones = new WeakMap<Spot, ReturnType<typeof zoneOf>>();

/** The spot that a finger at this point means, or null off the layout. */
export function spotAt(x: number, y: number, spots: readonly Spot[]): Spot | null {
  let best: { spot: Spot | null; rank: number } = { spot: null, rank: -1 };
  for (const spot of spots) {
    const zone = zones.get(spot) ?? zoneOf(spot);
    zones.set(spot, zone);
    const inside =
      x >= zone.x && x < zone.x + zone.width && y >= zone.y && y < zone.y + zone.height;
    if (inside && zone.rank > best.rank) best = { spot, rank: zone.rank };
  }
  return best.spot;
}
