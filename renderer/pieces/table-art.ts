// The materials that every table is made of: lit felt, a padded rail and the dark room around it.
import { stageBleed } from '../stage/size';
import { PALETTE } from '../stage/theme';
import {
  diamond,
  fill,
  linear,
  paintPicture,
  pixelsPerUnit,
  placed,
  radial,
  slab,
  stroke,
} from './brush';
import type { Brush, Point, Stops } from './brush';

/** The wide table's own size as a picture, in the units that its seats and spots are placed in. */
export const TABLE_WIDTH = 1920;
export const TABLE_HEIGHT = 1080;

const DEALER_EDGE_Y = 70;
export const RAIL_WIDTH = 68;

const GRAIN_PIXELS = 256;
/** Light changes slowly, so it is painted small and stretched. */
const LIGHT_SCALE = 1 / 8;

const CARPET_PITCH = 72;
/** A thinner strip of floor than this stays dark. */
const LEAST_CARPET = 40;

/** The top and the height of all that the display shows, which may be more than the table's own. */
export function roomSpan(): { top: number; height: number } {
  const bleed = stageBleed.peek();
  return { top: -bleed, height: TABLE_HEIGHT + 2 * bleed };
}

export function dealerEdgeY(): number {
  return DEALER_EDGE_Y + roomSpan().top;
}

let grainTile: HTMLCanvasElement | undefined;

function paintGrainTile(): HTMLCanvasElement {
  return paintPicture(GRAIN_PIXELS, GRAIN_PIXELS, 1, (brush) => {
    const image = brush.createImageData(GRAIN_PIXELS, GRAIN_PIXELS);
    let fibre = 0;
    for (let at = 0; at < image.data.length; at += 4) {
      // Each pixel remembers its neighbour, which gives the cloth a nap.
      fibre = fibre * 0.35 + Math.random() - 0.5;
      const [red, green, blue, alpha] = fibre > 0 ? [150, 235, 190, 17] : [0, 0, 0, 40];
      image.data[at] = red;
      image.data[at + 1] = green;
      image.data[at + 2] = blue;
      image.data[at + 3] = Math.abs(fibre) * alpha;
    }
    brush.putImageData(image, 0, 0);
  });
}

/** Lays the weave over whatever is printed inside the shape, so that ink sits in the cloth. */
export function drawGrain(brush: Brush, shape: Path2D): void {
  const pattern = brush.createPattern((grainTile ??= paintGrainTile()), 'repeat');
  if (!pattern) return;
  pattern.setTransform(brush.getTransform().inverse());
  brush.imageSmoothingEnabled = false;
  fill(brush, shape, pattern);
  brush.imageSmoothingEnabled = true;
}

export function drawFelt(brush: Brush, shape: Path2D, lamp: Point): void {
  const { top, height } = roomSpan();
  const light = paintPicture(TABLE_WIDTH, height, LIGHT_SCALE * pixelsPerUnit(brush), (small) => {
    small.translate(lamp.x, lamp.y - top);
    small.scale(1, (0.6 * height) / TABLE_HEIGHT);
    const pool = radial(small, 0, 1250, [
      [0, PALETTE.feltLight],
      [0.25, '#126c48'],
      [0.55, PALETTE.felt],
      [1, PALETTE.feltDark],
    ]);
    fill(small, slab(-TABLE_WIDTH, -TABLE_WIDTH, 2 * TABLE_WIDTH, 2 * TABLE_WIDTH), pool);
  });
  brush.save();
  brush.clip(shape);
  brush.drawImage(light, 0, top, TABLE_WIDTH, height);
  brush.restore();
}

/** Polished wood or metal, which catches the lamp here and there across the table. */
function gleam(brush: Brush, dark: string, mid: string, bright: string): CanvasGradient {
  const colours = [dark, mid, bright, mid, bright, bright, mid, bright, mid, dark];
  const stops: Stops = colours.map((colour, index) => [index / (colours.length - 1), colour]);
  return linear(brush, [0, 0, TABLE_WIDTH, 0], stops);
}

/** A band of wood between two lines of brass, `width` across, with its shadow. */
function drawTrim(brush: Brush, line: Path2D, width: number): void {
  for (const spread of [34, 24, 15, 7]) stroke(brush, line, '#00000020', width + spread);
  stroke(brush, line, gleam(brush, PALETTE.brassDark, '#b8923c', PALETTE.brassLight), width);
  stroke(brush, line, PALETTE.woodDark, width - 5);
  stroke(brush, line, gleam(brush, '#351809', PALETTE.wood, PALETTE.woodLight), width - 7);
}

/** A leather cushion `width` across, on its trim, which adds 18 units to each side. */
export function drawRail(brush: Brush, line: Path2D, width: number): void {
  brush.lineJoin = 'round';
  drawTrim(brush, line, width + 36);
  stroke(brush, line, '#ffd9a022', width + 20);
  stroke(brush, line, '#1a0b0588', width + 15);
  stroke(brush, line, '#0b0605', width + 3);
  // Ever narrower and lighter strokes round the cushion off.
  const steps = 12;
  for (let step = 0; step < steps; step++) {
    const height = step / steps;
    const leather = `hsl(14 ${30 - 10 * height}% ${6 + 10 * height + 7 * height ** 4}%)`;
    const across = width * (1 - height) ** 0.9;
    placed(brush, 0, -height * width * 0.14, 0, () => stroke(brush, line, leather, across));
  }
}

export function drawDealerEdge(brush: Brush): void {
  drawTrim(brush, new Path2D(`M0 ${dealerEdgeY()}H${TABLE_WIDTH}`), 24);
}

export function drawStitches(brush: Brush, line: Path2D): void {
  brush.setLineDash([7, 5]);
  stroke(brush, line, `${PALETTE.brass}55`, 1.2);
  brush.setLineDash([]);
}

/** Ends the picture in the colour that letterboxing continues. */
function fadeEdges(brush: Brush, side: number): void {
  const { night } = PALETTE;
  const fade: Stops = [
    [0.02, night],
    [0.3, `${night}88`],
    [0.65, `${night}26`],
    [1, `${night}00`],
  ];
  const end = 24;
  const [right, bottom] = [TABLE_WIDTH, roomSpan().height];
  fill(brush, slab(0, 0, side, bottom), linear(brush, [0, 0, side, 0], fade));
  fill(brush, slab(right, 0, -side, bottom), linear(brush, [right, 0, right - side, 0], fade));
  fill(brush, slab(0, 0, right, end), linear(brush, [0, 0, 0, end], fade));
  fill(brush, slab(0, bottom, right, -end), linear(brush, [0, bottom, 0, bottom - end], fade));
}

/** A tall display shows more floor below the controls, which comes out of the table's shadow. */
function drawCarpet(brush: Brush, bottom: number): void {
  const [from, half] = [TABLE_HEIGHT - 180, CARPET_PITCH / 2];
  const floor = slab(0, from, TABLE_WIDTH, bottom - from);
  fill(brush, floor, '#3a0d14');
  const [lattice, studs] = [new Path2D(), new Path2D()];
  for (let y = from + half; y < bottom + half; y += CARPET_PITCH) {
    for (let x = (TABLE_WIDTH / 2) % CARPET_PITCH; x < TABLE_WIDTH + half; x += CARPET_PITCH) {
      lattice.addPath(diamond(half, half, x, y));
      studs.addPath(diamond(7, 7, x, y));
    }
  }
  stroke(brush, lattice, `${PALETTE.brassDark}66`, 2);
  fill(brush, studs, `${PALETTE.brassDark}99`);
  const shadow: Stops = [
    [0.1, PALETTE.night],
    [1, `${PALETTE.night}00`],
  ];
  fill(
    brush,
    slab(0, from - 2, TABLE_WIDTH, bottom),
    linear(brush, [0, from, 0, TABLE_HEIGHT + 90], shadow),
  );
}

/** A picture of the whole screen, for `wholeSprite`: the dark room, with whatever `paint` puts in it. */
export function paintRoom(
  scale: number,
  paint: (brush: Brush) => void,
  sideFade = 64,
): HTMLCanvasElement {
  const { top, height } = roomSpan();
  return paintPicture(TABLE_WIDTH, height, scale, (brush) => {
    fill(brush, slab(0, 0, TABLE_WIDTH, height), PALETTE.night);
    placed(brush, 0, -top, 0, () => {
      if (top < -LEAST_CARPET) drawCarpet(brush, top + height);
      paint(brush);
    });
    fadeEdges(brush, sideFade);
  });
}
