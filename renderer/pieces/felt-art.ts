import { PALETTE } from '../stage/theme';
import { around, diamond, disc, fill, placed, slab, stroke } from './brush';
import type { Brush, Point } from './brush';
import { drawDealerKit } from './dealer-kit-art';
import { drawLegends, type Legends } from './legend-art';
import {
  drawFelt,
  drawGrain,
  drawRail,
  drawStitches,
  drawDealerEdge,
  paintRoom,
} from './table-art';
import { DEALER_EDGE_Y, RAIL_WIDTH, TABLE_HEIGHT, TABLE_WIDTH } from './table-art';

export { CHIP_RACK, DISCARD_TRAY, SHOE_MOUTH } from './dealer-kit-art';

export interface BlackjackTable {
  scale: number;
  /** An empty third legend leaves out the insurance band. */
  legends: Legends;
  circles: readonly Point[];
  circleRadius: number;
}

/** The left half of the rail's centre line, as the control points of two Bézier curves. */
const RAIL_CURVES: readonly (readonly [Point, Point, Point, Point])[] = [
  [
    { x: -120, y: DEALER_EDGE_Y },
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
  const right = left.map(({ x, y }) => ({ x: TABLE_WIDTH - x, y })).reverse();
  const line = new Path2D();
  for (const { x, y } of [...left, ...right]) line.lineTo(x, y);
  return line;
}

function drawBettingCircle(brush: Brush, radius: number): void {
  fill(brush, disc(radius), `${PALETTE.feltDark}55`);
  stroke(brush, disc(radius), PALETTE.brass, 3);
  stroke(brush, disc(radius - 6), `${PALETTE.brassLight}66`, 1);
  around(brush, 4, () => fill(brush, diamond(4.5, 6, 0, -radius), PALETTE.brassLight));
}

export function paintBlackjackTable(table: BlackjackTable): HTMLCanvasElement {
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

/** Lit felt in a frame. The felt is clear from 84 units inside each edge. */
export function paintFeltBackdrop(scale: number): HTMLCanvasElement {
  const frame = (inset: number): Path2D =>
    slab(inset, inset, TABLE_WIDTH - 2 * inset, TABLE_HEIGHT - 2 * inset, 130 - inset);
  return paintRoom(scale, (brush) => {
    const rail = frame(34);
    drawFelt(brush, rail, { x: TABLE_WIDTH / 2, y: TABLE_HEIGHT / 2 - 30 });
    stroke(brush, frame(84), `${PALETTE.brass}55`, 1.5);
    drawGrain(brush, rail);
    drawRail(brush, rail, 36);
    drawStitches(brush, frame(46));
  });
}
