import { Easing } from '@tweenjs/tween.js';
import type { WeightedFace } from '../../../../main/contract/games/stall';
import {
  clipped,
  disc,
  fill,
  linear,
  paintCentred,
  placed,
  radial,
  stroke,
  TURN,
  write,
} from '../../../pieces/brush';
import type { Brush } from '../../../pieces/brush';
import { drawSuit } from '../../../pieces/suit-art';
import { PALETTE, TEXT_FONT } from '../../../stage/theme';
import { drawShadow, dyesOf, gridOf, mix, phase, Stamps } from './device-art';
import type { Cue, DeviceArt, Dye } from './device-art';

const RADIUS = 50;
const SHAKE_END = 0.22;
const BAG = 'M-42-78C-150-10-150 128-62 136Q0 144 62 136C150 128 150-10 42-78Z';
const FRILL = 'M-42-78L-76-132Q-52-148-36-134Q-18-152 0-136Q18-152 36-134Q52-148 76-132L42-78Z';
const FOLDS =
  'M-26-70Q-70-10-76 50M26-70Q70-10 76 50M-8-70Q-20-45-22-25M10-70Q22-45 24-25M-22-84L-36-132M0-84V-134M22-84L36-132';
const CORD = 'M-48-80Q0-66 48-80M30-76Q62-62 58-22M30-76Q78-80 88-46';

/** Its label is written on it, so that nothing depends on telling colours apart. */
export function drawMarble(brush: Brush, label: string, { paint, ink }: Dye): void {
  fill(brush, disc(RADIUS), paint);
  const glass = radial(
    brush,
    2,
    RADIUS * 1.5,
    [
      [0, '#ffffff99'],
      [0.35, '#ffffff00'],
      [0.7, '#00000018'],
      [1, '#000000a0'],
    ],
    { x: -16, y: -20 },
  );
  fill(brush, disc(RADIUS), glass);
  fill(brush, disc(6, -20, -27), '#ffffffdd');
  const size = [...label].length <= 2 ? 46 : [...label].length <= 5 ? 29 : 22;
  write(brush, label, { x: 0, y: 2 }, `700 ${size}px ${TEXT_FONT}`, ink, RADIUS * 1.7);
}

function paintBag(colour: string, scale: number): HTMLCanvasElement {
  return paintCentred(310, scale, (brush) => {
    const velvet = linear(
      brush,
      [-130, -60, 130, 100],
      [
        [0, '#ffffff38'],
        [0.4, '#ffffff00'],
        [1, '#00000088'],
      ],
    );
    for (const shape of [new Path2D(FRILL), new Path2D(BAG)]) {
      fill(brush, shape, colour);
      fill(brush, shape, velvet);
      clipped(brush, shape, () => stroke(brush, new Path2D(FOLDS), '#00000030', 5));
      stroke(brush, shape, `${PALETTE.brassLight}88`, 2);
    }
    brush.lineCap = 'round';
    stroke(brush, new Path2D(CORD), PALETTE.brassDark, 10);
    stroke(brush, new Path2D(CORD), PALETTE.brassLight, 5);
    for (const [x, y] of [
      [58, -18],
      [89, -42],
    ])
      fill(brush, disc(9, x, y), PALETTE.brass);
    stroke(brush, disc(44, 0, 48), PALETTE.brass, 2.5);
    drawSuit(brush, null, 0, 48, 56, PALETTE.brassLight);
  });
}

export function marbleArt(count: number, faces: WeightedFace[]): DeviceArt {
  const dyes = dyesOf(faces);
  const stamps = new Stamps();
  const tray = gridOf(count, count > 4 ? 3 : 2, 124);
  const width = 310 + tray.size.width;
  const bagX = 150 - width / 2;
  const flightOf = (index: number): [start: number, end: number] => {
    const share = (1 - SHAKE_END) / count;
    return [SHAKE_END + index * share, SHAKE_END + (index + 1) * share];
  };
  return {
    size: { width: width + 20, height: 460 },
    draw(brush, { faces: drawn, progress, colour }) {
      stamps.fit(brush);
      const places = tray.places.map(({ x, y }) => ({ x: x + 155, y: y + 60 }));
      for (const { x, y } of places) {
        fill(brush, disc(RADIUS + 6, x, y), '#00000030');
        stroke(brush, disc(RADIUS + 6, x, y), `${PALETTE.brass}88`, 2);
      }
      drawShadow(brush, { x: bagX + 8, y: 95 }, 140);
      const marbles = (drawn ?? []).map((label, index) => ({
        label,
        index,
        flight: phase(progress, ...flightOf(index)),
      }));
      const drawFlying = ({ label, index, flight }: (typeof marbles)[number]): void => {
        const to = places[index]!;
        const across = Easing.Quadratic.InOut(phase(flight, 0.15, 0.85));
        const rise = mix(-20, -160, Easing.Quadratic.Out(phase(flight, 0, 0.35)));
        const y = mix(rise, to.y, Easing.Bounce.Out(phase(flight, 0.35, 1)));
        if (flight === 1) drawShadow(brush, { x: to.x + 5, y: to.y + 9 }, RADIUS * 1.25);
        placed(brush, mix(bagX, to.x, across), y, (across - 1) * TURN, () => {
          const size = mix(0.6, 1, phase(flight, 0, 0.3));
          brush.scale(size, size);
          drawMarble(brush, label, dyes[faces.findIndex((face) => face.label === label)]!);
        });
      };
      // A marble rises from behind the bag, and comes down in front of it.
      marbles.filter(({ flight }) => flight > 0 && flight < 0.35).forEach(drawFlying);
      const shake = phase(progress, 0, SHAKE_END);
      placed(
        brush,
        bagX,
        -30,
        Math.sin(shake * TURN * 3) * 0.16 * Math.sin(shake * Math.PI),
        () => {
          brush.translate(0, 80);
          stamps.draw(brush, colour, (scale) => paintBag(colour, scale));
        },
      );
      marbles.filter(({ flight }) => flight >= 0.35).forEach(drawFlying);
    },
    cues: (drawn) => [
      [0.01, 'chips'],
      ...drawn.map((_, index): Cue => [mix(...flightOf(index), 0.59), 'marble']),
    ],
  };
}
