import { fill, slab, stroke } from '../../../pieces/brush';
import type { Box } from '../../../pieces/plane';
import {
  dealerEdgeY,
  drawFelt,
  drawGrain,
  drawRail,
  drawStitches,
  paintRoom,
  RAIL_WIDTH,
  TABLE_WIDTH,
} from '../../../pieces/table-art';
import { PALETTE } from '../../../stage/theme';

export const STALL_RAIL_Y = 860;
/** Where the devices are used. */
export const ARENA: Box = { x: 50, y: 226, width: 930, height: 530 };

export function paintStallTable(scale: number): HTMLCanvasElement {
  const railLine = (offset: number): Path2D =>
    new Path2D(`M0 ${STALL_RAIL_Y + offset}H${TABLE_WIDTH}`);
  const { x, y, width, height } = ARENA;
  return paintRoom(
    scale,
    (brush) => {
      const felt = slab(0, dealerEdgeY(), TABLE_WIDTH, STALL_RAIL_Y - dealerEdgeY());
      drawFelt(brush, felt, { x: x + width / 2 + 150, y: y + height / 2 });
      fill(brush, slab(x, y, width, height, 44), `${PALETTE.feltDark}30`);
      stroke(brush, slab(x, y, width, height, 44), PALETTE.brass, 2.5);
      stroke(brush, slab(x + 9, y + 9, width - 18, height - 18, 36), `${PALETTE.brass}66`, 1);
      drawGrain(brush, felt);
      drawRail(brush, railLine(0), RAIL_WIDTH);
      for (const side of [-1, 1]) drawStitches(brush, railLine(side * (RAIL_WIDTH / 2 - 7)));
    },
    30,
  );
}
