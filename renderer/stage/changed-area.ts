// Without a GPU, drawing costs by the pixel. Most of a table lies still, so only the part that has
// changed since the last frame is drawn again.
import { Bounds, Matrix, Sprite } from 'pixi.js';
import type { Container, Renderer } from 'pixi.js';

/** For the soft edge of a picture that lies between pixels. */
const MARGIN_PX = 2;

/** Each picture's look, and the pixels that it covers. */
type Drawn = Map<Container, { look: string; bounds: Bounds }>;

function notePictures(piece: Container, drawn: Drawn): Drawn {
  if (!piece.visible) return drawn;
  if (piece.renderPipeId) {
    const { a, b, c, d, tx, ty } = piece.getGlobalTransform(new Matrix(), false);
    // Only a sprite's content is known to stay the same.
    const content = piece instanceof Sprite ? [piece.texture.uid, piece.tint] : performance.now();
    const look = [drawn.size, content, piece.getGlobalAlpha(false), a, b, c, d, tx, ty].join();
    drawn.set(piece, { look, bounds: piece.getBounds(false, new Bounds()) });
  }
  if (piece.sortableChildren) piece.sortChildren();
  for (const child of piece.children) notePictures(child, drawn);
  return drawn;
}

/** Smoothing is most of the cost, and on a dense screen nobody sees it on what is moving. */
function withoutSmoothing(drawn: Drawn, draw: () => void): void {
  const smoothed = [...drawn.keys()]
    .flatMap((piece) => (piece instanceof Sprite ? [piece.texture.source] : []))
    .filter(({ scaleMode }) => scaleMode === 'linear');
  for (const source of smoothed) source.scaleMode = 'nearest';
  draw();
  for (const source of smoothed) source.scaleMode = 'linear';
}

export class ChangedArea {
  /** What was drawn without smoothing, and is drawn again once all is still. */
  private readonly rough = new Bounds();
  private drawn: Drawn | null = null;

  /** Call when the canvas has been wiped, as it is by resizing. */
  forget(): void {
    this.drawn = null;
  }

  draw(
    renderer: Renderer,
    root: Container,
    brush: CanvasRenderingContext2D,
    isMoving: boolean,
  ): void {
    const [before, now] = [this.drawn, notePictures(root, new Map())];
    this.drawn = now;
    if (!before) return renderer.render(root);
    const area = new Bounds();
    for (const [one, other] of [
      [before, now],
      [now, before],
    ] as const) {
      for (const [piece, { look, bounds }] of one) {
        if (other.get(piece)?.look !== look) area.addBounds(bounds);
      }
    }
    const isRough = isMoving && devicePixelRatio >= 2;
    if (isRough && !area.isEmpty()) this.rough.addBounds(area);
    if (!isRough && !this.rough.isEmpty()) {
      area.addBounds(this.rough);
      this.rough.clear();
    }
    if (area.isEmpty()) return;
    const { x, y, width, height } = area.pad(MARGIN_PX).ceil();
    brush.save();
    brush.resetTransform();
    brush.beginPath();
    brush.rect(x, y, width, height);
    brush.clip();
    if (isRough) withoutSmoothing(now, () => renderer.render(root));
    else renderer.render(root);
    brush.restore();
  }
}
