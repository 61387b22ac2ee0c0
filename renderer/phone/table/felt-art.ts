import { fill, paintPicture, placed, radial, slab } from '../../pieces/brush';
import type { Brush } from '../../pieces/brush';
import { drawGrain, drawRail, drawStitches, TABLE_WIDTH } from '../../pieces/table-art';
import type { Size } from '../../stage/size';
import { PALETTE } from '../../stage/theme';

/** The kiosk's rail is drawn this much smaller. */
const RAIL_SCALE = 0.42;
const RAIL_WIDTH = 60;

/** The near edge of the table, which sags by `sag` from the corners to the middle. */
function drawNearRail(brush: Brush, { width, height }: Size, sag: number): void {
  const half = width / 2 / RAIL_SCALE + 40;
  const rise = sag / RAIL_SCALE;
  const line = (y: number): Path2D => {
    const middle = TABLE_WIDTH / 2;
    return new Path2D(
      `M${middle - half} ${y - rise}Q${middle} ${y + rise} ${middle + half} ${y - rise}`,
    );
  };
  placed(brush, width / 2, height + 6, 0, () => {
    brush.scale(RAIL_SCALE, RAIL_SCALE);
    brush.translate(-TABLE_WIDTH / 2, 0);
    const beyond = line(0);
    beyond.lineTo(TABLE_WIDTH / 2 + half, 0);
    beyond.lineTo(TABLE_WIDTH / 2 - half, 0);
    fill(brush, beyond, PALETTE.night);
    drawRail(brush, line(0), RAIL_WIDTH);
    drawStitches(brush, line(9 - RAIL_WIDTH / 2));
  });
}

/** Lit felt of any size. With `print`, which draws on the cloth, it has a curved rail too. */
export function paintSoloFelt(
  size: Size,
  scale: number,
  print?: (brush: Brush) => void,
): HTMLCanvasElement {
  const { width, height } = size;
  return paintPicture(width, height, scale, (brush) => {
    const cloth = slab(0, 0, width, height);
    const pool = radial(
      brush,
      0,
      Math.hypot(width, height) * 0.6,
      [
        [0, PALETTE.feltLight],
        [0.5, PALETTE.felt],
        [1, PALETTE.feltDark],
      ],
      { x: width / 2, y: height * 0.48 },
    );
    fill(brush, cloth, pool);
    drawGrain(brush, cloth);
    if (!print) return;
    print(brush);
    drawNearRail(brush, size, width * 0.07);
  });
}
