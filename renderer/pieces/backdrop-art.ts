import { PALETTE } from '../stage/theme';
import { slab, stroke } from './brush';
import type { Brush } from './brush';
import { drawFelt, drawGrain, drawRail, drawStitches, paintRoom } from './table-art';
import { roomSpan, TABLE_HEIGHT, TABLE_WIDTH } from './table-art';

/** Lit felt in a frame. The felt is clear from 84 units inside each edge. */
export function paintFeltBackdrop(scale: number): HTMLCanvasElement {
  const { top, height } = roomSpan();
  const frame = (inset: number): Path2D =>
    slab(inset, top + inset, TABLE_WIDTH - 2 * inset, height - 2 * inset, 130 - inset);
  return paintRoom(scale, (brush) => {
    const rail = frame(34);
    drawFelt(brush, rail, { x: TABLE_WIDTH / 2, y: TABLE_HEIGHT / 2 - 30 });
    stroke(brush, frame(84), `${PALETTE.brass}55`, 1.5);
    drawGrain(brush, rail);
    drawRail(brush, rail, 36);
    drawStitches(brush, frame(46));
  });
}

/** Lit felt from edge to edge, with whatever `paint` stands on it. */
export function paintBareFelt(scale: number, paint?: (brush: Brush) => void): HTMLCanvasElement {
  const { top, height } = roomSpan();
  const felt = slab(0, top, TABLE_WIDTH, height);
  const lay = (brush: Brush): void => {
    drawFelt(brush, felt, { x: TABLE_WIDTH / 2, y: TABLE_HEIGHT / 2 });
    drawGrain(brush, felt);
    paint?.(brush);
  };
  return paintRoom(scale, lay, 24);
}
