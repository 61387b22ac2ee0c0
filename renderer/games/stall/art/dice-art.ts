import { Easing } from '@tweenjs/tween.js';
import { disc, fill, placed, slab, stroke, TURN, write } from '../../../pieces/brush';
import type { Brush } from '../../../pieces/brush';
import { PALETTE, TEXT_FONT } from '../../../stage/theme';
import { drawShadow, gridOf, mix, phase, scatter } from './device-art';
import type { Cue, DeviceArt } from './device-art';
import { dot, solidFor, turned, unit } from './solids';
import type { Facet, Vector } from './solids';

const RADIUS = 84;
const PITCH = 200;
const LAMP = unit([-0.3, -0.4, 1]);
/** At rest it is seen a little from one side, so that it looks solid. */
const LEAN: [axis: Vector, angle: number] = [unit([1, -0.7, 0]), 0.3];
const BOUNCES = [0.16, 0.42, 0.64, 0.82];

const PIPS = ['4', '08', '048', '0268', '02468', '023568'];

/** The number on each facet, with `shown` on the first. A solid with facets to spare leaves them blank. */
function numbering(facets: Facet[], sides: number, shown: number): (number | null)[] {
  if (sides === 6) {
    const low = [1, 2, 3].filter((pips) => pips !== Math.min(shown, 7 - shown));
    return [shown, ...low].flatMap((pips) => [pips, 7 - pips]);
  }
  const isBlank = (place: number): boolean => place >= sides && facets.length % sides !== 0;
  return facets.map((_, place) => (isBlank(place) ? null : ((shown - 1 + place) % sides) + 1));
}

function drawMark(brush: Brush, value: number, facetCount: number, ink: string): void {
  if (facetCount === 6) {
    for (const cell of PIPS[value - 1] ?? '') {
      const [x, y] = [(Number(cell) % 3) - 1, Math.floor(Number(cell) / 3) - 1];
      fill(brush, disc(value === 1 ? 14 : 9.5, x * 26, y * 26), ink);
    }
    return;
  }
  const size = { 8: 56, 12: 50 }[facetCount] ?? 36;
  write(brush, String(value), { x: 0, y: 0 }, `700 ${size}px ${TEXT_FONT}`, ink);
  if (value === 6 || value === 9) fill(brush, slab(-size / 4, size * 0.44, size / 2, 3), ink);
}

function drawDie(
  brush: Brush,
  facets: Facet[],
  numbers: (number | null)[],
  turn: (vector: Vector) => Vector,
  { colour, isAtRest }: { colour: string; isAtRest: boolean },
): void {
  const outlineOf = (corners: Vector[]): Path2D => {
    const outline = new Path2D();
    for (const [x, y] of corners.map(turn)) outline.lineTo(x * RADIUS, y * RADIUS);
    outline.closePath();
    return outline;
  };
  const seen = facets
    .map((facet, place) => ({ ...facet, place, normal: turn(facet.normal) }))
    .filter(({ normal }) => normal[2] > 0)
    .sort((a, b) => a.normal[2] - b.normal[2]);
  brush.lineJoin = 'round';
  // A thick line along every edge rounds the corners off.
  for (const { corners } of seen) stroke(brush, outlineOf(corners), '#cfc3a3', 13);
  for (const { corners, normal, middle, right, down, place } of seen) {
    const outline = outlineOf(corners);
    const lit = Math.max(0, dot(normal, LAMP));
    fill(brush, outline, `hsl(44 ${30 + 50 * lit}% ${60 + 38 * lit}%)`);
    stroke(brush, outline, '#e6dcc0', 4);
    const value = numbers[place];
    if (!value) continue;
    const [[ax, ay], [bx, by], [x, y]] = [turn(right), turn(down), turn(middle)];
    brush.save();
    brush.transform(ax, ay, bx, by, x * RADIUS, y * RADIUS);
    // Only the face that counts is in full ink.
    if (isAtRest && place > 0) brush.globalAlpha *= 0.3;
    drawMark(brush, value, facets.length, value === 1 ? colour : PALETTE.ink);
    brush.restore();
  }
}

/** How high a die is, from 1 as it is thrown to 0 at each bounce. */
function heightAt(progress: number): number {
  const next = BOUNCES.findIndex((bounce) => progress < bounce);
  if (next < 0) return 0;
  const share = phase(progress, BOUNCES[next - 1] ?? -BOUNCES[0]!, BOUNCES[next]!);
  return 4 * share * (1 - share) * 0.45 ** next;
}

export function diceArt(count: number, sides: number): DeviceArt {
  const facets = solidFor(sides);
  const { size, places } = gridOf(count, count === 4 ? 2 : 3, PITCH);
  // They come to rest one after another.
  const endOf = (index: number): number => 1 - (count - 1 - index) * 0.05;
  return {
    size: { width: size.width + 60, height: size.height + 70 },
    draw(brush, { faces, progress, colour }) {
      places.forEach((place, index) => {
        const luck = (salt: number): number => scatter(faces, index * 8 + salt) - 0.5;
        const own = phase(progress, 0, endOf(index));
        const left = 1 - Easing.Quadratic.Out(own);
        const x = place.x + luck(0) * 24 - left * (size.width / 2 + PITCH / 2);
        const y = mix(place.y + luck(1) * 36, place.y + luck(2) * 120, left);
        const axis = unit([luck(3) * 1.6, 1, luck(4)]);
        const turn = (vector: Vector): Vector => {
          const lying = turned(turned(vector, [0, 0, 1], luck(5) * 0.6), ...LEAN);
          return turned(lying, axis, -left * TURN * (2.6 + luck(6)));
        };
        const height = heightAt(own);
        const shown = faces ? Number(faces[index]) : sides - (index % sides);
        placed(brush, x, y, 0, () => {
          brush.globalAlpha = phase(own, 0, 0.08);
          drawShadow(brush, { x: 8 + height * 30, y: 14 + height * 40 }, 100, 1 - height / 2);
          brush.translate(0, -height * 40);
          brush.scale(1 + height * 0.3, 1 + height * 0.3);
          drawDie(brush, facets, numbering(facets, sides, shown), turn, {
            colour,
            isAtRest: own === 1,
          });
        });
      });
    },
    cues: () => places.flatMap((_, index) => BOUNCES.map((at): Cue => [at * endOf(index), 'die'])),
  };
}
