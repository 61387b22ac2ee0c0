import { expect, test } from 'vitest';
import { seededRandom } from '../../../../main/games/random';
import { solidFor } from '../../../../renderer/games/stall/art/solids';
import { pointerAt, sectorsOf } from '../../../../renderer/games/stall/art/spinner-geometry';

test('a spinner stops with each drawn label under its pointer, however thin the sector', () => {
  const random = seededRandom(3);
  for (let wheel = 0; wheel < 200; wheel++) {
    const faces = Array.from({ length: 2 + random(19) }, (_, place) => {
      return { label: `${place}`, weight: 1 + random(random(2) ? 1000 : 2) };
    });
    const parts = faces.flatMap(({ label, weight }) => Array(weight).fill(label));
    const drawn = Array.from({ length: 1 + random(6) }, () => faces[random(faces.length)].label);
    const luck = random(1001) / 1000;
    const stops = drawn.map((_, spin) => {
      const turns = pointerAt(sectorsOf(faces), drawn, (spin + 0.95) / drawn.length, () => luck);
      return parts[Math.floor((turns - Math.floor(turns)) * parts.length)];
    });
    expect(stops).toEqual(drawn);
  }
});

test('every die has a face for each number, and shows its first to the viewer', () => {
  for (let sides = 2; sides <= 20; sides++) {
    const facets = solidFor(sides);
    expect(facets.length).toBeGreaterThanOrEqual(sides);
    expect(facets[0].normal[2]).toBeCloseTo(1);
    const corners = { 6: 4, 8: 3, 12: 5, 20: 3 }[facets.length];
    expect(facets.map((facet) => facet.corners.length)).toEqual(facets.map(() => corners));
  }
});
