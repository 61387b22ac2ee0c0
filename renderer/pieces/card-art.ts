import { signal } from '@preact/signals';
import { rankOf, suitOf } from '../../main/contract/games/cards';
import type { CardName, Rank, Suit } from '../../main/contract/games/cards';
import { DISPLAY_FONT, PALETTE, TEXT_FONT } from '../stage/theme';
import { around, clipped, diamond, disc, fill, fillRaised, linear } from './brush';
import { paintPicture, placed, slab, stroke, TURN, write, type Brush } from './brush';
import { drawCardBack } from './card-back-art';
import { drawSuit, suitColour } from './suit-art';

export const CARD_WIDTH = 120;
export const CARD_HEIGHT = 168;
/** Room on every side for the shadow. */
export const CARD_MARGIN = 12;

const COURT_URLS = import.meta.glob<string>('../../assets/cards/*.svg', {
  eager: true,
  query: '?url',
  import: 'default',
});
const courtFigures = new Map<string, HTMLImageElement>();
export const hasCourtArt = signal(false);

/** The picture's frame, which steps around both indices. */
const FRAME = 'M-24-74H44Q48-74 48-70V21H31Q24 21 24 28V74H-44Q-48 74-48 70V-21H-31Q-24-21-24-28Z';

/** The heights of the pips in the two outer columns and in the middle one. */
const PIPS: Partial<Record<Rank, [outer: number[], middle: number[]]>> = {
  2: [[], [-44, 44]],
  3: [[], [-48, 0, 48]],
  4: [[-52, 52], []],
  5: [[-52, 52], [0]],
  6: [[-52, 0, 52], []],
  7: [[-52, 0, 52], [-26]],
  8: [
    [-52, 0, 52],
    [-26, 26],
  ],
  9: [[-57, -21, 21, 57], [0]],
  T: [
    [-58, -19, 19, 58],
    [-38.5, 38.5],
  ],
};

async function loadEveryCourt(): Promise<void> {
  const loads = Object.entries(COURT_URLS).map(async ([file, url]) => {
    const image = new Image();
    image.src = url;
    await image.decode();
    courtFigures.set(file.slice(-'Ks.svg'.length, -'.svg'.length), image);
  });
  await Promise.all(loads);
  hasCourtArt.value = true;
}

let loading: Promise<void> | undefined;

/** Await this, and `loadFonts`, before painting a card. */
export function loadCourtArt(): Promise<void> {
  return (loading ??= loadEveryCourt());
}

function labelOf(rank: Rank): string {
  return rank === 'T' ? '10' : rank;
}

/** Fanned cards show only their leftmost 34 units, so the index stays inside them. */
function drawIndex(brush: Brush, rank: Rank, suit: Suit | null): void {
  const x = -CARD_WIDTH / 2 + 18;
  brush.letterSpacing = rank === 'T' ? '-2px' : '0px';
  const nudge = rank === 'T' ? -1 : 0;
  write(
    brush,
    labelOf(rank),
    { x: x + nudge, y: -64 },
    `700 35px ${TEXT_FONT}`,
    suitColour(suit),
    29,
  );
  drawSuit(brush, suit, x, -34.5, 23);
}

function drawPips(brush: Brush, suit: Suit, outer: number[], middle: number[]): void {
  const panel = slab(-25.5, -74, 51, 148, 4);
  fill(brush, panel, '#f0d98a40');
  stroke(brush, panel, PALETTE.brass, 0.8);
  const size = outer.length === 0 ? 34 : 22;
  const pip = (x: number, y: number): void =>
    placed(brush, x, y, y > 0 ? TURN / 2 : 0, () => drawSuit(brush, suit, 0, 0, size));
  for (const y of outer) for (const x of [-12.5, 12.5]) pip(x, y);
  for (const y of middle) pip(0, y);
}

function drawRosette(brush: Brush): void {
  stroke(brush, disc(35), PALETTE.brass, 1.4);
  around(brush, 36, () => fill(brush, disc(0.8, 0, -31.5), PALETTE.brass));
  around(brush, 2, () => {
    fill(brush, diamond(3.5, 8, 0, -47), PALETTE.brass);
    fill(brush, disc(1.6, 0, -60), PALETTE.brass);
  });
}

function drawCourt(brush: Brush, card: CardName): void {
  const figure = courtFigures.get(card);
  if (!figure) throw new Error(`The picture of ${card} is not loaded: await loadCourtArt() first.`);
  const frame = new Path2D(FRAME);
  clipped(brush, frame, () => brush.drawImage(figure, -48, -74, 96, 148));
  stroke(brush, frame, '#b8923c', 1);
}

function drawFace(brush: Brush, card: CardName): void {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  const pips = PIPS[rank];
  if (suit === null) {
    drawRosette(brush);
    const lift = rank === 'Q' || rank === 'J' ? -3 : 0;
    write(
      brush,
      labelOf(rank),
      { x: 0, y: lift },
      `900 44px ${DISPLAY_FONT}`,
      suitColour(suit),
      46,
    );
  } else if (rank === 'A') {
    drawRosette(brush);
    drawSuit(brush, suit, 0, suit === 'h' ? 3 : suit === 'd' ? 0 : -2, 46);
  } else if (pips) {
    drawPips(brush, suit, ...pips);
  } else {
    drawCourt(brush, card);
  }
  around(brush, 2, () => drawIndex(brush, rank, suit));
}

/** The card is in the middle of the picture, with `CARD_MARGIN` around it. */
export function paintCard(card: CardName | 'back', scale: number): HTMLCanvasElement {
  const [width, height] = [CARD_WIDTH + 2 * CARD_MARGIN, CARD_HEIGHT + 2 * CARD_MARGIN];
  return paintPicture(width, height, scale, (brush) => {
    brush.translate(width / 2, height / 2);
    const outline = slab(-CARD_WIDTH / 2, -CARD_HEIGHT / 2, CARD_WIDTH, CARD_HEIGHT, 9);
    const paper = linear(
      brush,
      [-40, -84, 40, 84],
      [
        [0, '#fffefa'],
        [1, '#f5eedc'],
      ],
    );
    fillRaised(brush, outline, paper, 2.8);
    stroke(brush, outline, '#5a4a2a66', 0.7);
    if (card === 'back') drawCardBack(brush);
    else drawFace(brush, card);
  });
}
