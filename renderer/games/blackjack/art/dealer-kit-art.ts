import {
  BRASS_SHEEN,
  clipped,
  disc,
  fill,
  fillRaised,
  linear,
  placed,
  slab,
  stroke,
} from '../../../pieces/brush';
import type { Brush, Point, Stops } from '../../../pieces/brush';
import { drawCardBack } from '../../../pieces/card-back-art';
import { chipColours } from '../../../pieces/chip-art';
import { dealerEdgeY } from '../../../pieces/table-art';
import { PALETTE } from '../../../stage/theme';

/** The centre of the card that leaves the shoe next, and how it is turned. */
export const SHOE_MOUTH = { x: 1560, y: 236, rotation: 1.26 } as const;
export const DISCARD_TRAY = { x: 300, y: 196, rotation: -1.26 } as const;
/** It is let into the dealer's edge, wherever the display's shape puts that. */
export const chipRack = (): Point => ({ x: 960, y: dealerEdgeY() + 32 });

/** Each tube of the rack: the chips in it, and how many. */
const TUBES = [
  [50, 8],
  [100, 11],
  [100, 9],
  [500, 11],
  [500, 10],
  [2500, 11],
  [2500, 8],
  [1000, 11],
  [1000, 9],
  [500, 11],
  [100, 10],
] as const;
const TUBE_WIDTH = 46;
const TUBE_PITCH = 51;
const CHIP_EDGE = 4.6;

const ROUNDED: Stops = [
  [0, '#000000b0'],
  [0.2, '#00000020'],
  [0.4, '#ffffff38'],
  [0.7, '#00000020'],
  [1, '#000000c0'],
];

const POLISHED_WOOD: Stops = [
  [0, PALETTE.woodLight],
  [0.12, PALETTE.wood],
  [0.85, PALETTE.wood],
  [1, PALETTE.woodDark],
];

function drawTube(brush: Brush, tube: number, cents: number, count: number): void {
  const { clay, spot } = chipColours(cents);
  const left = -TUBE_WIDTH / 2;
  const trough = slab(left, -27, TUBE_WIDTH, 54, 3);
  clipped(brush, trough, () => {
    fill(brush, trough, '#1b1512');
    for (let chip = 1; chip <= count; chip++) {
      const y = 27 - chip * CHIP_EDGE;
      fill(brush, slab(left, y, TUBE_WIDTH, CHIP_EDGE - 0.7), clay);
      const turned = (chip * chip * 7 + tube * 11) % 23;
      for (const x of [-23, 0, 23])
        fill(brush, slab(left + x + turned, y, 7, CHIP_EDGE - 0.7), spot);
    }
    fill(brush, trough, linear(brush, [left, 0, -left, 0], ROUNDED));
  });
}

export function drawChipRack(brush: Brush): void {
  const half = (TUBES.length * TUBE_PITCH) / 2 + 7;
  fillRaised(
    brush,
    slab(-half, -35, 2 * half, 70, 9),
    linear(brush, [-60, -90, 60, 90], BRASS_SHEEN),
    4,
  );
  fill(brush, slab(-half + 4, -31, 2 * half - 8, 62, 6), '#0d0907');
  TUBES.forEach(([cents, count], tube) => {
    const x = (tube - (TUBES.length - 1) / 2) * TUBE_PITCH;
    placed(brush, x, 0, 0, () => drawTube(brush, tube, cents, count));
  });
}

/** Seen from above with its mouth downwards; the origin is the middle of the next card. */
export function drawShoe(brush: Brush): void {
  const body = slab(-72, -232, 144, 296, 12);
  fillRaised(brush, body, linear(brush, [-72, 0, 72, 0], POLISHED_WOOD), 9);
  stroke(brush, body, PALETTE.brassDark, 1.5);
  const well = slab(-61, -220, 122, 284, 4);
  fill(brush, well, '#120906');
  for (let y = -172; y < -50; y += 2.4) {
    fill(brush, slab(-57, y, 114, 1.7), Math.round(y) === -143 ? '#ffd23f' : '#e6dcc3');
  }
  fill(brush, slab(-57, -204, 114, 31, 3), linear(brush, [0, -204, 0, -173], POLISHED_WOOD));
  fill(brush, slab(-40, -194, 80, 10, 5), linear(brush, [0, -194, 0, -184], BRASS_SHEEN));
  const depth: Stops = [
    [0, '#00000099'],
    [0.6, '#00000010'],
  ];
  fill(brush, well, linear(brush, [0, -220, 0, 0], depth));
  placed(brush, 0, 6, 0, () => {
    brush.scale(0.95, 0.84);
    fillRaised(brush, slab(-60, -84, 120, 168, 9), PALETTE.cream, 2);
    drawCardBack(brush);
  });
  const plate = new Path2D('M-72-72H72V40H44V10A44 44 0 0 0-44 10V40H-72Z');
  fillRaised(brush, plate, linear(brush, [-72, -72, 72, 40], BRASS_SHEEN), 3);
  stroke(brush, plate, `${PALETTE.brassLight}aa`, 1);
  for (const x of [-59, 59]) {
    for (const y of [-59, 27]) {
      fill(brush, disc(3.6, x, y), PALETTE.woodDark);
      fill(brush, disc(2.4, x, y), PALETTE.brassLight);
    }
  }
}

export function drawDiscardTray(brush: Brush): void {
  const body = slab(-74, -98, 148, 196, 13);
  fillRaised(brush, body, linear(brush, [74, 0, -74, 0], POLISHED_WOOD), 6);
  stroke(brush, body, PALETTE.brassDark, 1.5);
  const well = slab(-64, -88, 128, 176, 8);
  fill(brush, well, '#120906');
  stroke(brush, well, linear(brush, [-64, -88, 64, 88], BRASS_SHEEN), 2.5);
  for (const askew of [0.035, -0.03, 0.005]) {
    placed(brush, 0, 0, askew, () =>
      fillRaised(brush, slab(-56, -79, 112, 158, 8), PALETTE.cream, 1),
    );
  }
  brush.scale(0.94, 0.94);
  drawCardBack(brush);
  fill(brush, slab(-68, -93, 136, 186, 8), '#1a0a0550');
}

export function drawDealerKit(brush: Brush): void {
  placed(brush, chipRack().x, chipRack().y, 0, () => drawChipRack(brush));
  placed(brush, SHOE_MOUTH.x, SHOE_MOUTH.y, SHOE_MOUTH.rotation, () => drawShoe(brush));
  placed(brush, DISCARD_TRAY.x, DISCARD_TRAY.y, DISCARD_TRAY.rotation, () =>
    drawDiscardTray(brush),
  );
}
