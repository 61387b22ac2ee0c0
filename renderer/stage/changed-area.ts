// Without a GPU, drawing costs by the pixel. Most of a table lies still, so only the parts that have
// changed since the last frame are drawn again.
import { Bounds, Matrix, Sprite } from 'pixi.js';
import type { Container, Renderer } from 'pixi.js';

/** For the soft edge of a picture that lies between pixels. */
const MARGIN_PX = 2;
/** A clip of several boxes is slower for each pixel, so it pays only for a scatter, such as confetti. */
const MOST_IN_ONE_BOX = 24;

/** Each picture's look, and the pixels that it covers. */
type Drawn = Map<Container, { look: string; bounds: Bounds }>;

/** Only a sprite's content is known to stay the same, unless its texture is marked as dynamic. */
function contentOf(piece: Container): unknown[] {
  if (!(piece instanceof Sprite) || piece.texture.dynamic) return [performance.now()];
  return [piece.texture.uid, piece.texture.source.scaleMode, piece.tint];
}

function notePictures(piece: Container, drawn: Drawn): Drawn {
  if (!piece.visible) return drawn;
  if (piece.renderPipeId) {
    const { a, b, c, d, tx, ty } = piece.getGlobalTransform(new Matrix(), false);
    const look = [contentOf(piece), piece.getGlobalAlpha(false), a, b, c, d, tx, ty].join();
    drawn.set(piece, { look, bounds: piece.getBounds(false, new Bounds()).pad(MARGIN_PX).ceil() });
  }
  if (piece.sortableChildren) piece.sortChildren();
  for (const child of piece.children) notePictures(child, drawn);
  return drawn;
}

/** Where each picture that has come, gone, moved or changed places in the pile was, and is. */
function changesBetween(before: Drawn, now: Drawn): Bounds[] {
  const changesIn = (one: Drawn, other: Drawn): Bounds[] => {
    const kept = [...other.keys()].filter((piece) => one.has(piece));
    let depth = 0;
    return [...one].flatMap(([piece, { look, bounds }]) => {
      const isSame = other.has(piece) && kept[depth++] === piece && other.get(piece)?.look === look;
      return isSame ? [] : bounds;
    });
  };
  return [...changesIn(before, now), ...changesIn(now, before)];
}

function boxAround(areas: Bounds[]): Bounds {
  const box = new Bounds();
  for (const area of areas) box.addBounds(area);
  return box;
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
  private rough: Bounds[] = [];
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
    const areas = changesBetween(before, now);
    const isRough = isMoving && devicePixelRatio >= 2;
    if (!isRough) areas.push(...this.rough.splice(0));
    if (areas.length === 0) return;
    if (isRough) this.rough = [boxAround([...this.rough, ...areas])];
    brush.save();
    brush.resetTransform();
    brush.beginPath();
    const boxes = areas.length > MOST_IN_ONE_BOX ? areas : [boxAround(areas)];
    for (const { x, y, width, height } of boxes) brush.rect(x, y, width, height);
    brush.clip();
    if (isRough) withoutSmoothing(now, () => renderer.render(root));
    else renderer.render(root);
    brush.restore();
  }
}
