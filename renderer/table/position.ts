import type { Box, Point } from '../pieces/plane';

/** The middle of a seat's plate and controls, in every game. Seat 0 is at the players' right. */
export function placeX(seat: number): number {
  return 960 + (3 - seat) * 272;
}

/** The style that puts an element at a point of the stage. */
export function positionAt({ x, y }: Point): { left: string; top: string } {
  return { left: `${x}px`, top: `${y}px` };
}

export function boxStyle(box: Box): Record<string, string> {
  return { ...positionAt(box), width: `${box.width}px`, height: `${box.height}px` };
}
