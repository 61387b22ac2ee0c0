// Every picture here is square, with its subject in the middle.
import { colourOf, WHEELS } from '../../../../main/contract/games/roulette';
import type { PocketColour, WheelName } from '../../../../main/contract/games/roulette';
import {
  around,
  BRASS_SHEEN,
  diamond,
  disc,
  fill,
  fillRaised,
  linear,
  paintCentred,
} from '../../../pieces/brush';
import {
  placed,
  radial,
  sector,
  stroke,
  TURN,
  withStops,
  write,
  type Brush,
} from '../../../pieces/brush';
import { drawCompassRose } from '../../../pieces/card-back-art';
import { PALETTE, TEXT_FONT } from '../../../stage/theme';
import { BALL_RADIUS, DEFLECTORS, pocketAngle, WHEEL_RADII } from './wheel-geometry';

export { BALL_RADIUS, WHEEL_RADII };

export const POCKET_COLOURS: Record<PocketColour, string> = {
  red: PALETTE.red,
  black: PALETTE.ink,
  green: PALETTE.zeroGreen,
};

const BOWL_MARGIN = 36;
const MARKER_RADIUS = 24;

/** Light that comes and goes `count` times around a turned surface. */
function sheen(brush: Brush, dark: string, bright: string, count: number): CanvasGradient {
  const stops = Array.from(
    { length: 2 * count + 1 },
    (_, index) => [index / (2 * count), index % 2 === 0 ? dark : bright] as const,
  );
  return withStops(brush.createConicGradient(-TURN / 10, 0, 0), stops);
}

function drawBrassRing(brush: Brush, radius: number, width: number): void {
  stroke(brush, disc(radius), '#00000070', width + 2);
  stroke(brush, disc(radius), sheen(brush, '#a07a2c', PALETTE.brassLight, 4), width);
}

/** Darkens a ring towards its edges, by an opacity in hexadecimal for each. */
function shadeRing(
  brush: Brush,
  inner: number,
  outer: number,
  [within, without]: [string, string],
): void {
  const shade = radial(brush, inner, outer, [
    [0, `#000000${within}`],
    [0.4, '#00000000'],
    [0.6, '#00000000'],
    [1, `#000000${without}`],
  ]);
  stroke(brush, disc((inner + outer) / 2), shade, outer - inner);
}

/** Veneer in eight leaves, with the grain running outwards. */
function drawVeneer(
  brush: Brush,
  inner: number,
  outer: number,
  dark: string,
  bright: string,
): void {
  fill(brush, disc(outer), sheen(brush, dark, bright, 2));
  const spoke = new Path2D(`M0 ${-inner}V${-outer}`);
  around(brush, 360, (index) => {
    const figure = Math.abs(Math.sin(index * index * 1.7));
    stroke(brush, spoke, `rgb(40 14 2 / ${0.2 * figure})`, (0.3 + figure) * (outer / 200));
  });
  placed(brush, 0, 0, TURN / 16, () =>
    around(brush, 8, () => stroke(brush, spoke, `${PALETTE.brass}99`, 1)),
  );
}

function drawDeflector(brush: Brush, lengthwise: boolean): void {
  const [halfWidth, halfHeight] = lengthwise ? [6, 13] : [16, 6];
  fillRaised(brush, diamond(halfWidth, halfHeight), PALETTE.brass, 1.5);
  fill(brush, new Path2D(`M0 0H${-halfWidth}L0 ${-halfHeight}Z`), '#fff3c8');
  fill(brush, new Path2D(`M0 0H${halfWidth}L0 ${halfHeight}Z`), PALETTE.brassDark);
}

/** The part that stands still. */
export function paintWheelBowl(scale: number): HTMLCanvasElement {
  const { bowl, track, apron, head } = WHEEL_RADII;
  return paintCentred(2 * (bowl + BOWL_MARGIN), scale, (brush) => {
    fillRaised(brush, disc(bowl), PALETTE.woodDark, 10);
    fill(brush, disc(bowl), sheen(brush, '#3a170a', '#8c4420', 2));
    shadeRing(brush, track, bowl, ['50', 'a0']);
    stroke(brush, disc((bowl + track) / 2), sheen(brush, '#ffe6c000', '#ffe6c055', 2), 2.5);
    fill(brush, disc(track), sheen(brush, '#170b06', '#523020', 2));
    shadeRing(brush, apron, track, ['00', 'c0']);
    drawVeneer(brush, head, apron, '#7a3f19', '#c4813d');
    shadeRing(brush, head, apron, ['90', '20']);
    fill(brush, disc(head + 2), '#050302');
    drawBrassRing(brush, bowl - 1, 2);
    drawBrassRing(brush, track, 2.5);
    drawBrassRing(brush, apron, 1);
    around(brush, DEFLECTORS.count, (index) =>
      placed(brush, 0, -DEFLECTORS.radius, 0, () => drawDeflector(brush, index % 2 === 1)),
    );
  });
}

function drawPockets(brush: Brush, wheel: WheelName): void {
  const { numbers, pockets, cone } = WHEEL_RADII;
  const span = TURN / WHEELS[wheel].length;
  for (const pocket of WHEELS[wheel]) {
    placed(brush, 0, 0, pocketAngle(wheel, pocket), () => {
      fill(brush, sector(cone, numbers, span), POCKET_COLOURS[colourOf(pocket)]);
      const middle = { x: 0, y: -(numbers + pockets) / 2 - 2 };
      write(brush, pocket, middle, `700 23px ${TEXT_FONT}`, '#fffaec', 24);
    });
  }
  fill(brush, disc(pockets), '#00000038');
  shadeRing(brush, cone, pockets, ['70', '90']);
  placed(brush, 0, 0, span / 2, () =>
    around(brush, WHEELS[wheel].length, () => {
      const fret = new Path2D(`M0 ${-cone}V${-pockets}`);
      stroke(brush, fret, '#00000055', 6);
      stroke(brush, fret, PALETTE.brassLight, 2.2);
      stroke(brush, new Path2D(`M0 ${-pockets}V${-numbers}`), PALETTE.brass, 1.1);
    }),
  );
}

function drawKnob(brush: Brush, radius: number, y: number): void {
  const polish = radial(
    brush,
    0,
    radius,
    [
      [0, '#fffbe6'],
      [0.5, PALETTE.brass],
      [1, PALETTE.brassDark],
    ],
    { x: 0, y },
  );
  fillRaised(brush, disc(radius, 0, y), polish, 2);
}

function drawTurret(brush: Brush): void {
  fillRaised(brush, disc(46), PALETTE.brassDark, 3);
  fill(brush, disc(46), sheen(brush, PALETTE.brassDark, PALETTE.brassLight, 4));
  stroke(brush, disc(39), '#4a300a88', 1.2);
  fill(brush, disc(32), sheen(brush, PALETTE.brassLight, '#6b4a14', 4));
  around(brush, 4, () => {
    const arm = new Path2D('M-7-14Q-2.5-50-4-82H4Q2.5-50 7-14Z');
    fillRaised(brush, arm, linear(brush, [-6, 0, 6, 0], BRASS_SHEEN), 2.5);
    drawKnob(brush, 10, -88);
  });
  drawKnob(brush, 20, 0);
  drawKnob(brush, 10, 0);
}

/** The part that turns. Unturned, it has the pocket 0 at twelve o'clock. */
export function paintWheelHead(wheel: WheelName, scale: number): HTMLCanvasElement {
  const { head, pockets, cone } = WHEEL_RADII;
  return paintCentred(2 * (head + 3), scale, (brush) => {
    drawPockets(brush, wheel);
    drawVeneer(brush, 40, cone, '#6a3114', '#bd7636');
    shadeRing(brush, 40, cone, ['30', '80']);
    drawBrassRing(brush, head - 2, 4);
    drawBrassRing(brush, pockets, 2.5);
    drawBrassRing(brush, cone, 4);
    drawBrassRing(brush, cone - 16, 0.8);
    drawTurret(brush);
  });
}

export function paintBall(scale: number): HTMLCanvasElement {
  return paintCentred(4 * BALL_RADIUS, scale, (brush) => {
    const ivory = radial(
      brush,
      1,
      BALL_RADIUS * 1.5,
      [
        [0, '#ffffff'],
        [0.5, '#f6f1e2'],
        [1, '#9c937c'],
      ],
      { x: -3, y: -4 },
    );
    fillRaised(brush, disc(BALL_RADIUS), ivory, 2);
  });
}

/** The star that marks the winning number, 74 units across. No chip has its outline. */
export function paintWinMarker(scale: number): HTMLCanvasElement {
  return paintCentred(4 * MARKER_RADIUS, scale, (brush) => {
    const glow = radial(brush, MARKER_RADIUS - 4, 2 * MARKER_RADIUS, [
      [0, `${PALETTE.brassLight}aa`],
      [0.4, `${PALETTE.brassLight}33`],
      [1, `${PALETTE.brassLight}00`],
    ]);
    fill(brush, disc(2 * MARKER_RADIUS), glow);
    fillRaised(brush, disc(MARKER_RADIUS - 4), PALETTE.woodDark, 4);
    drawBrassRing(brush, MARKER_RADIUS - 4, 3.5);
    brush.scale(1.6, 1.6);
    drawCompassRose(brush);
  });
}
