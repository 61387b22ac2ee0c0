import { describe, expect, test } from 'vitest';
import { ROULETTE_OPTIONS } from '../../../../main/contract/games/roulette';
import { layoutOf } from '../../../../main/games/roulette/layout';
import {
  anchorOf,
  cellsOf,
  LAYOUT_BOX,
  spotAt,
} from '../../../../renderer/games/roulette/layout-geometry';
import cases from '../../../cases/roulette.json';

const UNITS_PER_PIXEL_AT_768 = 1080 / 768;
/** The smallest touch target that WCAG 2.2 AA allows. */
const MIN_TARGET_PIXELS = 24;

const touches = (cell, { x, y }) =>
  x >= cell.x && x <= cell.x + cell.width && y >= cell.y && y <= cell.y + cell.height;

/** For each spot, the side of the largest square of screen pixels that all choose it. */
function largestSquares(spots) {
  const largest = new Map();
  let above = [];
  for (let y = 100; y < 560; y++) {
    const row = [];
    for (let x = 430; x < 1366; x++) {
      const id = spotAt(
        (x + 0.5) * UNITS_PER_PIXEL_AT_768,
        (y + 0.5) * UNITS_PER_PIXEL_AT_768,
        spots,
      )?.id;
      const neighbours = [row[x - 1], above[x], above[x - 1]];
      const side =
        1 + Math.min(...neighbours.map((pixel) => (pixel && pixel.id === id ? pixel.side : 0)));
      row[x] = { id, side };
      largest.set(id, Math.max(side, largest.get(id) ?? 0));
    }
    above = row;
  }
  return largest;
}

describe.each(ROULETTE_OPTIONS.wheel)('the %s layout', (wheel) => {
  const layout = layoutOf({ wheel, halfBack: false });
  const spots = [...layout.values()];
  const numberCells = cellsOf(wheel).filter(({ id }) => cases[wheel].wheel.includes(id));

  test('every spot has a finger-sized zone at 1366x768', () => {
    const squares = largestSquares(spots);
    const small = cases[wheel].spots.filter(({ id }) => !(squares.get(id) >= MIN_TARGET_PIXELS));
    expect(small.map(({ id }) => `${id}: ${squares.get(id)} px`)).toEqual([]);
  });

  test('a touch on the chips of a spot chooses that spot', () => {
    for (const spot of spots) {
      const { x, y } = anchorOf(spot);
      expect(spotAt(x, y, spots)?.id).toBe(spot.id);
      expect(spotAt(x, y, spots.toReversed())?.id).toBe(spot.id);
    }
  });

  test('chips touch exactly the numbers they cover, or the foot of their streets', () => {
    for (const spot of spots.filter(({ pockets }) => pockets.length <= 6)) {
      const atFoot =
        ['street', 'six-line', 'top-line'].includes(spot.kind) || spot.id === '0-1-2-3';
      const expected = spot.pockets.filter(
        (pocket) => !atFoot || pocket === '0' || pocket % 3 === 1,
      );
      const touched = numberCells.filter((cell) => touches(cell, anchorOf(spot)));
      expect(touched.map(({ id }) => id).sort(), spot.id).toEqual(expected.sort());
    }
  });

  test('each dozen lies below its numbers, and each column bet beside its own', () => {
    for (const cell of cellsOf(wheel).filter(({ id }) => /^(dozen|column)/.test(id))) {
      const inLine = numberCells.filter(({ id, x, y }) =>
        cell.id.startsWith('dozen')
          ? x >= cell.x && x < cell.x + cell.width
          : Number(id) > 0 && y === cell.y,
      );
      expect(inLine.map(({ id }) => id)).toEqual(layout.get(cell.id).pockets);
    }
  });

  test('a touch off the layout chooses nothing', () => {
    const { x, y, width, height } = LAYOUT_BOX;
    const outside = [
      [x - 1, 300],
      [x + width + 1, 300],
      [1200, y - 1],
      [1200, y + height + 1],
      [x + 10, y + height - 10],
      [NaN, NaN],
    ];
    for (const point of outside) expect(spotAt(...point, spots)).toBeNull();
  });
});
