import { CHIP_LADDER } from '../../main/contract/chips';
import { currentLocale, i18n } from '../../main/contract/language';
import { moneyText } from '../../main/contract/money';
import { PALETTE, SEAT_COLOURS, TEXT_FONT } from '../stage/theme';
import { around, clipped, diamond, disc, fill, fillRaised, linear, paintCentred } from './brush';
import { placed, sector, stroke, TURN, write, type Brush } from './brush';

export const CHIP_SIZE = 72;
/** Room on every side for the chip's thickness and shadow. */
export const CHIP_MARGIN = 12;
/** Raise each chip of a stack by this much. */
export const CHIP_THICKNESS = 5;

const RADIUS = CHIP_SIZE / 2;

interface ChipColours {
  clay: string;
  spot: string;
  ink: string;
}

const HALF: ChipColours = { clay: '#e88fb0', spot: '#fffaf0', ink: '#8d2450' };

/** Up the ladder of chips, as in a casino where it has a custom, and then round again. */
const COLOURS: ChipColours[] = [
  { clay: '#f1ecdf', spot: '#27509e', ink: '#1c3570' },
  { clay: '#c4222f', spot: '#fffaf0', ink: '#9c1621' },
  { clay: '#2160c4', spot: '#fffaf0', ink: '#17428c' },
  { clay: '#169a4f', spot: '#fffaf0', ink: '#0a5a2c' },
  { clay: '#e2701a', spot: '#fffaf0', ink: '#8f3f06' },
  { clay: '#26262c', spot: '#fffaf0', ink: '#17171b' },
  { clay: '#12929c', spot: '#fffaf0', ink: '#075158' },
  { clay: '#7438b4', spot: '#fffaf0', ink: '#4c2080' },
  { clay: '#efc22e', spot: '#26262c', ink: '#634b00' },
  { clay: '#8c1d4b', spot: '#f6d67a', ink: '#6d1338' },
  { clay: '#7a4a26', spot: '#fffaf0', ink: '#55311a' },
];

export function chipColours(cents: number): ChipColours {
  return COLOURS[CHIP_LADDER.indexOf(cents) % COLOURS.length] ?? HALF;
}

const HALF_LABELS = { USD: '50¢', GBP: '50p', EUR: '50c', points: '½' };

/** A chip has room for five signs or so, and so for no unit of points, nor a long number's. */
function chipLabel(cents: number): string {
  const { currency } = currentLocale();
  if (cents < 100) return HALF_LABELS[currency];
  const money = moneyText(cents, 'compact').replace(/\s/g, '');
  if (currency !== 'points' && money.length <= 5) return money;
  const notation = cents < 1_000_000 ? 'standard' : 'compact';
  return (cents / 100).toLocaleString(i18n.locale, { notation, useGrouping: false });
}

/** Seats differ in pattern as well as colour: how many marks, and the one at twelve o'clock. */
const SEAT_MARKS: readonly [count: number, mark: () => Path2D][] = [
  [4, () => sector(28, RADIUS, TURN / 10)],
  [10, () => disc(3.2, 0, -31.5)],
  [8, () => new Path2D('M-7-36H7L0-27Z')],
  [20, () => sector(28, RADIUS, TURN / 80)],
  [6, () => diamond(7, 4.6, 0, -31.5)],
  [2, () => sector(29.5, 33.5, TURN / 2.5)],
  [9, () => new Path2D('M0-37H5L0-27H-5Z')],
];

function drawClay(brush: Brush, clay: string, drawMarks: () => void): void {
  const face = disc(RADIUS);
  for (let depth = CHIP_THICKNESS; depth > 0; depth--) {
    placed(brush, 0, depth, 0, () => {
      if (depth === CHIP_THICKNESS) fillRaised(brush, face, clay, 1.8);
      else fill(brush, face, clay);
      clipped(brush, face, drawMarks);
      fill(brush, face, depth === CHIP_THICKNESS ? '#000000a0' : '#00000050');
    });
  }
  fill(brush, face, clay);
  clipped(brush, face, drawMarks);
  const light = linear(
    brush,
    [-16, -RADIUS, 16, RADIUS],
    [
      [0, '#ffffff38'],
      [0.5, '#80808000'],
      [1, '#00000026'],
    ],
  );
  fill(brush, face, light);
  stroke(brush, disc(RADIUS - 0.5), '#ffffff48', 0.9);
}

function drawInlay(brush: Brush, radius: number): void {
  fill(brush, disc(radius + 1), '#00000055');
  fill(brush, disc(radius), '#fffaec');
  stroke(brush, disc(radius - 1.2), PALETTE.brass, 1.1);
}

/** The chip's top face is in the middle of the picture, with `CHIP_MARGIN` around it. */
export function paintChip(cents: number, scale: number): HTMLCanvasElement {
  const { clay, spot, ink } = chipColours(cents);
  return paintCentred(CHIP_SIZE + 2 * CHIP_MARGIN, scale, (brush) => {
    drawClay(brush, clay, () =>
      around(brush, 12, (index) => {
        const mark = index % 2 === 0 ? sector(28.5, RADIUS, TURN / 16) : diamond(2, 2.6, 0, -31.5);
        fill(brush, mark, spot);
      }),
    );
    around(brush, 24, () => fill(brush, sector(25, 26.2, TURN / 44), spot));
    drawInlay(brush, 22.5);
    const label = chipLabel(cents);
    const size = [24, 24, 24, 19, 16][label.length] ?? 14;
    write(brush, label, { x: 0, y: 0 }, `700 ${size}px ${TEXT_FONT}`, ink, 38);
  });
}

/** Seats count from 0. The blank centre is 50 units across. */
export function paintSeatChip(seat: number, scale: number): HTMLCanvasElement {
  const [colour, marks] = [SEAT_COLOURS[seat], SEAT_MARKS[seat]];
  if (!colour || !marks)
    throw new RangeError(`Seats run from 0 to 6, so there is no seat ${seat}.`);
  const [count, mark] = marks;
  return paintCentred(CHIP_SIZE + 2 * CHIP_MARGIN, scale, (brush) => {
    drawClay(brush, colour, () => around(brush, count, () => fill(brush, mark(), '#221c2e')));
    drawInlay(brush, 24.5);
  });
}
