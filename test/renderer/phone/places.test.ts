import { describe, expect, test } from 'vitest';
import { ROULETTE_OPTIONS } from '../../../main/contract/games/roulette';
import { layoutOf } from '../../../main/games/roulette/layout';
import { INDEX_WIDTH, soloPlaces } from '../../../renderer/games/blackjack/phone/places';
import {
  numbersUnder,
  spanOf,
  SPANS,
  spotAt,
  uprightPlaceOf,
} from '../../../renderer/games/roulette/phone/geometry';
import { middleOf } from '../../../renderer/pieces/plane';

describe.each(ROULETTE_OPTIONS.wheel)('the upright %s layout', (wheel) => {
  const spots = [...layoutOf({ wheel, halfBack: false }).values()];
  /** In pixels, on a screen of 360 by 640. */
  const size = { width: 281, height: 371 };
  const SLIP_PX = 7;

  test('moves a number aside for a chip in line with it, and for no other', () => {
    const under = (wanted) =>
      numbersUnder(
        spots.find(({ id }) => id === wanted),
        spots,
      );
    expect(under('17')).toEqual(['17']);
    expect(under('0')).toEqual(['0']);
    expect(under('17-20')).toEqual(['17', '20']);
    expect(['16-17', '16-17-19-20', 'column2', 'black'].flatMap(under)).toEqual([]);
  });

  test('reaches every spot, even when the finger slips', () => {
    const missed = spots.filter((spot) => {
      const { x, y } = middleOf(uprightPlaceOf(spot));
      return [
        [0, 0],
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
      ].some(([right, down]) => {
        const point = {
          x: x + (right * SLIP_PX) / size.width,
          y: y + (down * SLIP_PX) / size.height,
        };
        return spotAt(point, size, spanOf(spot) ?? 1, spots) !== spot;
      });
    });
    expect(spots.length).toBeGreaterThan(150);
    expect(missed.map(({ id }) => id)).toEqual([]);
  });

  test.each(SPANS)(
    'with chips that cover %i, takes outside bets, and always covers the number touched',
    (span) => {
      for (const cell of spots.filter((spot) => (spanOf(spot) ?? 1) === 1)) {
        const meant = spotAt(middleOf(uprightPlaceOf(cell)), size, span, spots);
        if (spanOf(cell) === null) expect(meant).toBe(cell);
        else if (Number(cell.id) > 0) expect(meant.pockets).toContain(cell.id);
      }
      expect(spotAt({ x: 1.1, y: 0.5 }, size, span, spots)).toBeNull();
    },
  );
});

test.each([
  [360, 414],
  [360, 553],
  [790, 576],
])(
  'on a felt of %i by %i, no hand hides an index, meets another or leaves the felt',
  (width, height) => {
    const { handPlaces, dealerPlace } = soloPlaces({ width, height });
    for (const counts of [[2], [11], [2, 7], [6, 2, 4], [5, 5, 5, 8]]) {
      const hands = handPlaces(0, counts);
      const edges = [0, ...hands.flatMap(({ box }) => [box.x, box.x + box.width]), width];
      expect(edges).toEqual(edges.toSorted((a, b) => a - b));
      for (const {
        cards: [first, second],
      } of [...hands, dealerPlace(9)]) {
        expect(second.x - first.x).toBeGreaterThan(INDEX_WIDTH * first.scale - 0.01);
      }
      const { box } = dealerPlace(2);
      expect(box.y + box.height).toBeLessThan(Math.min(...hands.map((hand) => hand.box.y)));
    }
  },
);
