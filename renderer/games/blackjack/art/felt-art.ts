import { around, diamond, disc, fill, placed, stroke } from '../../../pieces/brush';
import type { Brush, Point } from '../../../pieces/brush';
import {
  dealerEdgeY,
  drawDealerEdge,
  drawFelt,
  drawGrain,
  drawRail,
  drawStitches,
  paintRoom,
  RAIL_WIDTH,
  TABLE_WIDTH,
} from '../../../pieces/table-art';
import { PALETTE } from '../../../stage/theme';
import { drawDealerKit } from './dealer-kit-art';
import { drawLegends } from './legend-art';
import type { Legends } from './legend-art';

export { chipRack, DISCARD_TRAY, SHOE_MOUTH } from './dealer-kit-art';

export interface TablePicture {
  scale: number;
  /** An empty third legend leaves out the insurance band. */
  legends: Legends;
  circles: readonly Point[];
  circleRadius: number;
}

/** The left half of the rail's centre line, as the control points of two Bézier curves. */
const RAIL_CURVES: readonly (readonly [Point, Point, Point, Point])[] = [
  [
    { x: -120, y: 70 },
    { x: -130, y: 450 },
    { x: -50, y: 632 },
    { x: 170, y: 735 },
  ],
  [
    { x: 170, y: 735 },
    { x: 370, y: 829 },
    { x: 660, y: 872 },
    { x: 960, y: 872 },
  ],
];

/** The rail's centre line, or a parallel to it `inset` units nearer the felt. */
function railLine(inset: number): Path2D {
  const steps = 32;
  const left = RAIL_CURVES.flatMap(([a, b, c, d]) =>
    Array.from({ length: steps }, (_, step) => {
      const [t, u] = [step / steps, 1 - step / steps];
      const at = (axis: keyof Point): number =>
        u ** 3 * a[axis] + 3 * u * t * (u * b[axis] + t * c[axis]) + t ** 3 * d[axis];
      const slope = (axis: keyof Point): number =>
        u * u * (b[axis] - a[axis]) + 2 * u * t * (c[axis] - b[axis]) + t * t * (d[axis] - c[axis]);
      const push = inset / Math.hypot(slope('x'), slope('y'));
      return { x: at('x') + slope('y') * push, y: at('y') - slope('x') * push };
    }),
  );
  // On a tall display it runs on up to the dealer's edge.
  left.unshift({ x: left[0]?.x ?? 0, y: dealerEdgeY() });
  const right = left.map(({ x, y }) => ({ x: TABLE_WIDTH - x, y })).reverse();
  const line = new Path2D();
  for (const { x, y } of [...left, ...right]) line.lineTo(x, y);
  return line;
}

export function drawBettingCircle(brush: Brush, radius: number): void {
  fill(brush, disc(radius), `${PALETTE.feltDark}55`);
  stroke(brush, disc(radius), PALETTE.brass, 3);
  stroke(brush, disc(radius - 6), `${PALETTE.brassLight}66`, 1);
  around(brush, 4, () => fill(brush, diamond(4.5, 6, 0, -radius), PALETTE.brassLight));
}

export function paintBlackjackTable(table: TablePicture): HTMLCanvasElement {
  return paintRoom(table.scale, (brush) => {
    const rail = railLine(0);
    drawFelt(brush, rail, { x: TABLE_WIDTH / 2, y: 440 });
    drawLegends(brush, table.legends);
    for (const { x, y } of table.circles) {
      placed(brush, x, y, 0, () => drawBettingCircle(brush, table.circleRadius));
    }
    drawGrain(brush, rail);
    drawDealerEdge(brush);
    drawRail(brush, rail, RAIL_WIDTH);
    for (const side of [-1, 1]) drawStitches(brush, railLine(side * (RAIL_WIDTH / 2 - 7)));
    drawDealerKit(brush);
  });
}
