import type { WeightedFace } from '../../../../main/contract/games/stall';
import {
  around,
  BRASS_SHEEN,
  disc,
  fill,
  fillRaised,
  linear,
  paintCentred,
  placed,
  radial,
  sector,
  stroke,
  TURN,
  write,
} from '../../../pieces/brush';
import type { Brush } from '../../../pieces/brush';
import { PALETTE, TEXT_FONT } from '../../../stage/theme';
import { dyesOf, scatter, Stamps } from './device-art';
import type { Cue, DeviceArt, Dye } from './device-art';
import { drawMarble } from './marble-art';
import { pointerAt, sectorsOf } from './spinner-geometry';
import type { Sector } from './spinner-geometry';

const RADIUS = 200;
const RIM = 226;
const PEGS = 24;
const POINTER = 'M0 46L-19-4A21 21 0 1 1 19-4Z';
const CUE_STEPS = 400;

function drawLabel(brush: Brush, { label, span }: Sector, ink: string): void {
  const room = span * TURN * (RADIUS - 45);
  const isShort = [...label].length <= 2;
  if (isShort && room >= 60)
    return write(brush, label, { x: 0, y: 52 - RADIUS }, `700 52px ${TEXT_FONT}`, ink);
  // It ends at the rim, and must fit between the sector's edges where it starts.
  const [angle, length] = [span * TURN, 0.6 * [...label].length];
  const size = Math.min(32, (angle * (RADIUS - 12)) / (1 + angle * length));
  // A sliver has no room for its label. The marble beside the wheel names the result.
  if (size < 7) return;
  placed(brush, 0, 12 + Math.min(125, size * length) / 2 - RADIUS, -TURN / 4, () =>
    write(brush, label, { x: 0, y: 0 }, `700 ${size}px ${TEXT_FONT}`, ink, 125),
  );
}

function paintFace(sectors: Sector[], dyes: Dye[], scale: number): HTMLCanvasElement {
  return paintCentred(2 * RADIUS + 4, scale, (brush) => {
    sectors.forEach((each, index) =>
      placed(brush, 0, 0, (each.start + each.span / 2) * TURN, () => {
        const wedge = sector(0, RADIUS, each.span * TURN);
        fill(brush, wedge, dyes[index]!.paint);
        stroke(brush, wedge, PALETTE.brassLight, Math.min(2.5, each.span * 150));
        drawLabel(brush, each, dyes[index]!.ink);
      }),
    );
    fill(
      brush,
      disc(RADIUS),
      radial(brush, 30, RADIUS, [
        [0, '#00000055'],
        [0.35, '#00000000'],
        [0.9, '#00000000'],
        [1, '#00000055'],
      ]),
    );
    fillRaised(brush, disc(34), linear(brush, [-34, -34, 34, 34], BRASS_SHEEN), 3);
    around(brush, 6, () => fill(brush, disc(3, 0, -22), PALETTE.brassDark));
    fill(brush, disc(11), PALETTE.woodDark);
  });
}

function paintRim(scale: number): HTMLCanvasElement {
  return paintCentred(2 * RIM + 60, scale, (brush) => {
    const brass = linear(brush, [-RIM, -RIM, RIM, RIM], BRASS_SHEEN);
    fillRaised(brush, disc(RIM), brass, 8);
    fill(brush, disc(RIM - 4), PALETTE.wood);
    fill(brush, disc(RADIUS + 4), brass);
    around(brush, PEGS, () => {
      const at = { x: 0, y: -(RADIUS + RIM) / 2 };
      fill(
        brush,
        disc(11, at.x, at.y),
        radial(
          brush,
          2,
          11,
          [
            [0, '#fffbe6'],
            [0.35, '#ffe08a'],
            [1, '#ffd23f00'],
          ],
          at,
        ),
      );
    });
  });
}

export function spinnerArt(count: number, faces: WeightedFace[]): DeviceArt {
  const [sectors, dyes, stamps] = [sectorsOf(faces), dyesOf(faces), new Stamps()];
  const pointed = (drawn: string[], progress: number): number =>
    pointerAt(sectors, drawn, progress, (spin) => scatter(drawn, spin));
  const pitch = Math.min(116, 470 / count);
  return {
    size: { width: 2 * RIM + 50 + pitch, height: 2 * RIM + 60 },
    draw(brush, { faces: drawn, progress }) {
      stamps.fit(brush);
      const turns = drawn ? pointed(drawn, progress) : sectors[0]!.span / 2;
      placed(brush, -pitch / 2 - 5, 8, 0, () => {
        stamps.draw(brush, 'rim', paintRim);
        placed(brush, 0, 0, -turns * TURN, () =>
          stamps.draw(brush, 'face', (scale) => paintFace(sectors, dyes, scale)),
        );
        const speed = drawn ? Math.abs(pointed(drawn, Math.min(1, progress + 0.01)) - turns) : 0;
        const flick = Math.min(0.45, speed * 40) * Math.abs(Math.sin(turns * PEGS * Math.PI));
        placed(brush, 0, -RIM + 2, -flick, () => {
          fill(brush, new Path2D(POINTER), PALETTE.cream);
          stroke(brush, new Path2D(POINTER), PALETTE.ink, 3);
          fill(brush, disc(7, 0, -12), PALETTE.red);
        });
      });
      for (let spin = 0; spin < count; spin++) {
        placed(brush, RIM + 18, 8 + (spin - (count - 1) / 2) * pitch, 0, () => {
          brush.scale(pitch / 116, pitch / 116);
          fill(brush, disc(54), '#00000030');
          stroke(brush, disc(54), `${PALETTE.brass}88`, 2);
          const place = faces.findIndex(({ label }) => label === drawn?.[spin]);
          if (place >= 0 && progress * count >= spin + 0.9)
            drawMarble(brush, faces[place]!.label, dyes[place]!);
        });
      }
    },
    cues(drawn) {
      const pegAt = (step: number): number => Math.floor(pointed(drawn, step / CUE_STEPS) * PEGS);
      const steps = Array.from({ length: CUE_STEPS }, (_, step) => step + 1);
      return steps
        .filter((step) => pegAt(step) !== pegAt(step - 1))
        .map((step): Cue => [step / CUE_STEPS, 'tick']);
    },
  };
}
