import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { colourOf, WHEELS } from '../../../main/contract/games/roulette';
import { secureRandom } from '../../../main/fair/secure-random';
import { seededRandom } from '../../../main/games/random';
import { layoutOf } from '../../../main/games/roulette/layout';
import { betNetCents, drawPocket } from '../../../main/games/roulette/spin';

const reference = JSON.parse(readFileSync('test/cases/roulette.json', 'utf8'));
const EVEN_MONEY = ['red', 'black', 'odd', 'even', 'low', 'high'];

function chiSquare(wheel, random, spins) {
  const counts = new Map(WHEELS[wheel].map((pocket) => [pocket, 0]));
  for (let spin = 0; spin < spins; spin++) {
    const pocket = drawPocket({ wheel, halfBack: false }, random);
    counts.set(pocket, counts.get(pocket) + 1);
  }
  const expected = spins / counts.size;
  return [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

describe.each([
  ['double-zero', 161, 1 / 19],
  ['single-zero', 157, 1 / 37],
])('the %s wheel', (wheel, spotCount, edge) => {
  const { spots, wheel: pockets } = reference[wheel];

  test('has the true order and colours', () => {
    expect(WHEELS[wheel]).toEqual(pockets);
    expect(pockets.filter((pocket) => colourOf(pocket) === 'red').sort()).toEqual(
      [...reference.red].sort(),
    );
  });

  test.each([false, true])('pays every spot for every pocket, with halfBack %s', (halfBack) => {
    const rules = { wheel, halfBack };
    expect(layoutOf(rules).size).toBe(spotCount);
    expect([...layoutOf(rules).keys()].sort()).toEqual(spots.map(({ id }) => id).sort());
    for (const { id, pockets: covered, pays } of spots) {
      const halves = halfBack && EVEN_MONEY.includes(id);
      const nets = pockets.map((pocket) => betNetCents(rules, { spot: id, cents: 100 }, pocket));
      const loss = (pocket) => (halves && Number(pocket) === 0 ? -50 : -100);
      expect(nets, id).toEqual(
        pockets.map((pocket) => (covered.includes(pocket) ? 100 * pays : loss(pocket))),
      );
      const exactEdge = id === '0-00-1-2-3' ? 3 / 38 : halves ? edge / 2 : edge;
      expect(-nets.reduce((sum, net) => sum + net) / 100 / pockets.length, id).toBeCloseTo(
        exactEdge,
        14,
      );
      expect(layoutOf(rules).get(id).houseEdge, id).toBeCloseTo(exactEdge, 14);
    }
  });

  test('favours no pocket', () => {
    // With 36 or 37 degrees of freedom, a fair wheel passes 68 once in a thousand, and 130 once in 10^11.
    expect(chiSquare(wheel, seededRandom(4), 400_000)).toBeLessThan(68);
    expect(chiSquare(wheel, secureRandom, 400_000)).toBeLessThan(130);
    const random = seededRandom(4);
    expect(
      chiSquare(wheel, (bound) => random(256) % bound, 400_000),
      'modulo bias',
    ).toBeGreaterThan(130);
  });
});
