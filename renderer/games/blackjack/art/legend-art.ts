import { SUITS } from '../../../../main/contract/games/cards';
import { diamond, fill, placed, sector, stroke, TURN, type Brush } from '../../../pieces/brush';
import { drawSuit } from '../../../pieces/suit-art';
import { TABLE_WIDTH } from '../../../pieces/table-art';
import { DISPLAY_FONT, PALETTE, TEXT_FONT } from '../../../stage/theme';

export type Legends = readonly [headline: string, rule: string, insurance: string];

/** Every legend curves about this point, far above the table. */
const PIVOT = { x: TABLE_WIDTH / 2, y: -1100 };

interface Lettering {
  baselineY: number;
  size: number;
  /** Space between letters, as a share of the size. */
  tracking: number;
  maxLength: number;
  weight: number;
  family: string;
  colour: string;
}

const DISPLAY = { family: DISPLAY_FONT, weight: 900, colour: '#ecce7e' };
const TEXT = { family: TEXT_FONT, weight: 500, colour: PALETTE.cream };
const HEADLINE: Lettering = {
  ...DISPLAY,
  baselineY: 374,
  size: 46,
  tracking: 0.07,
  maxLength: 820,
};
const RULE: Lettering = { ...TEXT, baselineY: 406, size: 21, tracking: 0.06, maxLength: 940 };
const INSURANCE: Lettering = {
  ...DISPLAY,
  baselineY: 450,
  size: 24,
  tracking: 0.2,
  maxLength: 820,
};
const BAND = { topY: 422, bottomY: 461, length: 1040 };

/** Paints upright on the arc through `y`, `along` units to the right of the middle. */
function onArc(brush: Brush, y: number, along: number, paint: () => void): void {
  const radius = y - PIVOT.y;
  const angle = along / radius;
  const [right, down] = [radius * Math.sin(angle), radius * Math.cos(angle)];
  placed(brush, PIVOT.x + right, PIVOT.y + down, -angle, paint);
}

/** Shrinks the text to fit if it must, and returns its length. */
function writeOnArc(brush: Brush, text: string, style: Lettering): number {
  brush.font = `${style.weight} ${style.size}px ${style.family}`;
  brush.textAlign = 'center';
  brush.fillStyle = style.colour;
  const letters = [...text];
  // Measuring up to each letter keeps the font's kerning.
  const endOf = (count: number): number =>
    brush.measureText(letters.slice(0, count).join('')).width + count * style.tracking * style.size;
  const length = endOf(letters.length);
  const shrink = Math.min(1, style.maxLength / length);
  letters.forEach((letter, index) => {
    const advance = brush.measureText(letter).width + style.tracking * style.size;
    const along = endOf(index + 1) - advance / 2 - length / 2;
    onArc(brush, style.baselineY, along * shrink, () => {
      brush.scale(shrink, shrink);
      brush.fillText(letter, 0, 0);
    });
  });
  return length * shrink;
}

function drawInsuranceBand(brush: Brush, text: string): void {
  placed(brush, PIVOT.x, PIVOT.y, TURN / 2, () => {
    const [inner, outer] = [BAND.topY - PIVOT.y, BAND.bottomY - PIVOT.y];
    const band = sector(inner, outer, BAND.length / outer);
    fill(brush, band, `${PALETTE.feltDark}66`);
    stroke(brush, band, PALETTE.brass, 2);
  });
  writeOnArc(brush, text.toUpperCase(), INSURANCE);
  SUITS.forEach((suit, index) => {
    const along = (index < 2 ? -1 : 1) * (BAND.length / 2 - (index % 3 === 0 ? 34 : 66));
    const middleY = (BAND.topY + BAND.bottomY) / 2;
    onArc(brush, middleY, along, () => drawSuit(brush, suit, 0, 0, 19, PALETTE.brass));
  });
}

/** For a narrow table: one under another from the origin, on a tighter curve, within `length`. */
export function drawNarrowLegends(
  brush: Brush,
  [headline, ...rest]: Legends,
  length: number,
): void {
  const [baselineY, maxLength] = [PIVOT.y + 900, length];
  placed(brush, -PIVOT.x, -baselineY, 0, () => {
    writeOnArc(brush, headline.toUpperCase(), { ...HEADLINE, size: 38, baselineY, maxLength });
    rest.forEach((text, line) => {
      const below = baselineY + 34 + 30 * line;
      writeOnArc(brush, text, { ...RULE, size: 23, tracking: 0.03, baselineY: below, maxLength });
    });
  });
}

export function drawLegends(brush: Brush, [headline, rule, insurance]: Legends): void {
  const length = writeOnArc(brush, headline.toUpperCase(), HEADLINE);
  for (const side of [-1, 1]) {
    onArc(brush, HEADLINE.baselineY - 16, side * (length / 2 + 34), () => {
      drawSuit(brush, null, 0, 0, 28, PALETTE.brass);
      fill(brush, diamond(18, 1.6, side * 34, 0), PALETTE.brass);
    });
  }
  writeOnArc(brush, rule, RULE);
  if (insurance) drawInsuranceBand(brush, insurance);
}
