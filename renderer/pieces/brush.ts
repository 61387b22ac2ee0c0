// The drawing helpers that all the art is painted with, on a 2D canvas at any scale, so that it is
// sharp on every display. This folder holds the pieces that games share: cards, chips and felt.
import { PALETTE } from '../stage/theme';
import { TURN, type Point } from './plane';

export { TURN, type Point };

export type Brush = CanvasRenderingContext2D;
export type Paint = string | CanvasGradient | CanvasPattern;
export type Stops = readonly (readonly [offset: number, colour: string])[];

export const BRASS_SHEEN: Stops = [
  [0, PALETTE.brassLight],
  [0.3, PALETTE.brass],
  [0.55, PALETTE.brassDark],
  [0.78, PALETTE.brass],
  [1, PALETTE.brassDark],
];

/** A picture measured in design units, with `scale` pixels to each. */
export function paintPicture(
  width: number,
  height: number,
  scale: number,
  paint: (brush: Brush) => void,
): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = Math.round(width * scale);
  canvas.height = Math.round(height * scale);
  // Kept in main memory, the picture outlives a crash of the GPU process.
  const brush = canvas.getContext('2d', { willReadFrequently: true });
  if (!brush) throw new Error(`No ${canvas.width}x${canvas.height} canvas is available.`);
  brush.scale(canvas.width / width, canvas.height / height);
  paint(brush);
  return canvas;
}

/** A square picture whose origin is its centre. */
export function paintCentred(
  size: number,
  scale: number,
  paint: (brush: Brush) => void,
): HTMLCanvasElement {
  return paintPicture(size, size, scale, (brush) => {
    brush.translate(size / 2, size / 2);
    paint(brush);
  });
}

/** Paints with the origin moved and turned, then puts everything back. */
export function placed(brush: Brush, x: number, y: number, angle: number, paint: () => void): void {
  brush.save();
  brush.translate(x, y);
  brush.rotate(angle);
  paint();
  brush.restore();
}

export function clipped(brush: Brush, shape: Path2D, paint: () => void): void {
  brush.save();
  brush.clip(shape);
  paint();
  brush.restore();
}

/** Paints `count` times, turning evenly about the origin. */
export function around(brush: Brush, count: number, paint: (index: number) => void): void {
  for (let index = 0; index < count; index++) {
    placed(brush, 0, 0, (index / count) * TURN, () => paint(index));
  }
}

export function pixelsPerUnit(brush: Brush): number {
  const { a, b } = brush.getTransform();
  return Math.hypot(a, b);
}

export function fill(brush: Brush, shape: Path2D, paint: Paint): void {
  brush.fillStyle = paint;
  brush.fill(shape);
}

export function stroke(brush: Brush, shape: Path2D, paint: Paint, width: number): void {
  brush.strokeStyle = paint;
  brush.lineWidth = width;
  brush.stroke(shape);
}

/** Fills a shape that stands `height` units above what it casts a shadow on. */
export function fillRaised(brush: Brush, shape: Path2D, paint: Paint, height: number): void {
  // Canvas shadows are measured in pixels, whatever the transform.
  const pixels = height * pixelsPerUnit(brush);
  brush.save();
  brush.shadowColor = '#00000099';
  brush.shadowBlur = pixels * 2.2;
  brush.shadowOffsetY = pixels;
  fill(brush, shape, paint);
  brush.restore();
}

export function disc(radius: number, x = 0, y = 0): Path2D {
  const shape = new Path2D();
  shape.arc(x, y, radius, 0, TURN);
  return shape;
}

export function slab(x: number, y: number, width: number, height: number, radius = 0): Path2D {
  const shape = new Path2D();
  shape.roundRect(x, y, width, height, radius);
  return shape;
}

export function diamond(halfWidth: number, halfHeight: number, x = 0, y = 0): Path2D {
  return new Path2D(
    `M${x} ${y - halfHeight}L${x + halfWidth} ${y}L${x} ${y + halfHeight}L${x - halfWidth} ${y}Z`,
  );
}

/** The part of a ring that is centred on twelve o'clock and spans `angle`. */
export function sector(inner: number, outer: number, angle: number): Path2D {
  const [start, end] = [-TURN / 4 - angle / 2, -TURN / 4 + angle / 2];
  const shape = new Path2D();
  shape.arc(0, 0, outer, start, end);
  shape.arc(0, 0, inner, end, start, true);
  shape.closePath();
  return shape;
}

export function withStops(gradient: CanvasGradient, stops: Stops): CanvasGradient {
  for (const [offset, colour] of stops) gradient.addColorStop(offset, colour);
  return gradient;
}

export function linear(
  brush: Brush,
  line: [x0: number, y0: number, x1: number, y1: number],
  stops: Stops,
): CanvasGradient {
  return withStops(brush.createLinearGradient(...line), stops);
}

export function radial(
  brush: Brush,
  inner: number,
  outer: number,
  stops: Stops,
  { x, y }: Point = { x: 0, y: 0 },
): CanvasGradient {
  return withStops(brush.createRadialGradient(x, y, inner, x, y, outer), stops);
}

/** Writes with the middle of the capitals on the point, narrowing to fit `maxWidth`. */
export function write(
  brush: Brush,
  text: string,
  { x, y }: Point,
  font: string,
  paint: Paint,
  maxWidth?: number,
): void {
  brush.font = font;
  brush.textAlign = 'center';
  brush.fillStyle = paint;
  brush.fillText(text, x, y + brush.measureText('H').actualBoundingBoxAscent / 2, maxWidth);
}
