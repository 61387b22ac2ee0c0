import { Easing } from '@tweenjs/tween.js';
import { faceWords } from '../../../../main/contract/games/stall-words';
import { i18n } from '../../../../main/contract/language';
import {
  around,
  diamond,
  disc,
  fill,
  linear,
  paintCentred,
  placed,
  slab,
  stroke,
  TURN,
  write,
} from '../../../pieces/brush';
import type { Brush } from '../../../pieces/brush';
import { TEXT_FONT } from '../../../stage/theme';
import { drawShadow, gridOf, phase, Stamps } from './device-art';
import type { Cue, DeviceArt } from './device-art';

const RADIUS = 70;
const THICKNESS = 12;
const FLIGHT = 0.6;
const CROWN = 'M-30 6L-36-30L-16-14L0-38L16-14L36-30L30 6Z';

/** The two sides differ in metal and in picture, as well as in their word. */
const METALS = {
  heads: { bright: '#fff0b0', mid: '#e5b945', dark: '#8a6114', ink: '#4a3206' },
  tails: { bright: '#ffffff', mid: '#c3cbd4', dark: '#66707c', ink: '#262d36' },
};
type Side = keyof typeof METALS;

function drawEmblem(brush: Brush, side: Side, paint: string): void {
  if (side === 'tails') {
    placed(brush, 0, -14, 0, () =>
      around(brush, 8, (index) =>
        fill(brush, index % 2 ? diamond(4, 11, 0, -11) : diamond(7, 17, 0, -16), paint),
      ),
    );
    return;
  }
  fill(brush, new Path2D(CROWN), paint);
  fill(brush, slab(-30, 9, 60, 6, 2), paint);
  for (const x of [-36, 0, 36]) fill(brush, disc(4.5, x, x === 0 ? -41 : -33), paint);
}

function paintSide(side: Side, scale: number): HTMLCanvasElement {
  const { bright, mid, dark, ink } = METALS[side];
  return paintCentred(2 * RADIUS + 4, scale, (brush) => {
    const sheen = (from: string, to: string): CanvasGradient =>
      linear(
        brush,
        [-RADIUS, -RADIUS, RADIUS, RADIUS],
        [
          [0.1, from],
          [0.5, mid],
          [0.95, to],
        ],
      );
    fill(brush, disc(RADIUS), sheen(bright, dark));
    stroke(brush, disc(RADIUS - 8), sheen(dark, bright), 3);
    around(brush, 48, () => fill(brush, disc(1.2, 0, 3.5 - RADIUS), `${dark}aa`));
    placed(brush, 1.5, 1.5, 0, () => drawEmblem(brush, side, bright));
    drawEmblem(brush, side, dark);
    const word = faceWords({ kind: 'coins', count: 1 }, side).toLocaleUpperCase(i18n.locale);
    write(brush, word, { x: 0, y: 33 }, `700 21px ${TEXT_FONT}`, ink, 80);
  });
}

export function coinArt(count: number): DeviceArt {
  const { size, places } = gridOf(count, Math.max(3, Math.ceil(Math.sqrt(count * 1.2))), 164);
  const stamps = new Stamps();
  const startOf = (index: number): number => (count === 1 ? 0.1 : (index / (count - 1)) * 0.28);
  return {
    size: { width: size.width + 70, height: size.height + 150 },
    draw(brush, { faces, progress }) {
      stamps.fit(brush);
      places.forEach(({ x, y }, index) => {
        const start = startOf(index);
        const flight = phase(progress, start, start + FLIGHT);
        const settling = phase(progress, start + FLIGHT, start + FLIGHT + 0.12);
        const height = 4 * flight * (1 - flight);
        const resting = (faces?.[index] ?? (index % 2 ? 'tails' : 'heads')) as Side;
        // Every coin starts heads up, so none gives its result away.
        const turns = resting === 'heads' ? 4 : 4.5;
        const wobble = Math.sin(settling * TURN * 1.5) * (1 - settling) * 0.5;
        const angle = Easing.Sinusoidal.Out(flight) * turns * TURN + wobble;
        const [squash, side] = [
          Math.abs(Math.cos(angle)),
          Math.cos(angle) >= 0 ? 'heads' : 'tails',
        ] as const;
        drawShadow(brush, { x: x + 4, y: y + 30 }, RADIUS * (1.2 - height * 0.4), 1 - height * 0.6);
        placed(brush, x, y + 20 - height * 85, 0, () => {
          brush.scale(1 + height * 0.25, 1 + height * 0.25);
          const edge = new Path2D();
          const depth = 4 + THICKNESS * Math.abs(Math.sin(angle));
          edge.ellipse(0, depth, RADIUS, RADIUS * squash, 0, 0, TURN);
          edge.rect(-RADIUS, 0, 2 * RADIUS, depth);
          fill(brush, edge, METALS[side].dark);
          brush.scale(1, Math.max(squash, 0.01));
          stamps.draw(brush, side, (scale) => paintSide(side, scale));
        });
      });
    },
    cues: () =>
      places.flatMap((_, index): Cue[] => [
        [startOf(index), 'flip'],
        [startOf(index) + FLIGHT, 'coin'],
      ]),
  };
}
