import { PALETTE } from '../stage/theme';
import { around, clipped, diamond, disc, fill, placed, radial, slab, stroke, TURN } from './brush';
import type { Brush } from './brush';
import { drawSuit } from './suit-art';

const LATTICE = { across: 12, down: 16 };

function drawLattice(brush: Brush): void {
  const lines = new Path2D();
  const studs = new Path2D();
  for (let row = -5; row <= 5; row++) {
    for (let column = -4; column <= 4; column++) {
      const [x, y] = [column * LATTICE.across, row * LATTICE.down];
      lines.addPath(diamond(LATTICE.across / 2, LATTICE.down / 2, x, y));
      studs.addPath(diamond(1.7, 2.4, x, y));
    }
  }
  stroke(brush, lines, `${PALETTE.brass}88`, 0.6);
  fill(brush, studs, `${PALETTE.brassLight}bb`);
}

function drawCompassPoints(brush: Brush, size: number): void {
  const facet = (side: number): Path2D => new Path2D(`M0 0V${-23 * size}L${4 * side} -4Z`);
  around(brush, 4, () => {
    fill(brush, facet(-1), PALETTE.brassLight);
    fill(brush, facet(1), '#b8923c');
  });
}

/** The fair's emblem, 46 units across. */
export function drawCompassRose(brush: Brush): void {
  placed(brush, 0, 0, TURN / 8, () => drawCompassPoints(brush, 0.75));
  drawCompassPoints(brush, 1);
  fill(brush, disc(1.8), PALETTE.redDark);
}

function drawMedallion(brush: Brush): void {
  around(brush, 24, () => fill(brush, disc(3.4, 0, -27), PALETTE.brass));
  fill(brush, disc(27), PALETTE.redDark);
  stroke(brush, disc(24), PALETTE.brassLight, 0.8);
  drawCompassRose(brush);
}

/** The design on the back of a 120 by 168 card whose centre is the origin. */
export function drawCardBack(brush: Brush): void {
  const glow = radial(brush, 10, 100, [
    [0, PALETTE.red],
    [1, PALETTE.redDark],
  ]);
  fill(brush, slab(-54, -78, 108, 156, 5), glow);
  const panel = slab(-48, -72, 96, 144, 2);
  clipped(brush, panel, () => drawLattice(brush));
  stroke(brush, panel, PALETTE.brassLight, 1.2);
  const lozenge = diamond(42, 58);
  fill(brush, lozenge, glow);
  stroke(brush, lozenge, PALETTE.brassLight, 1.2);
  around(brush, 2, () => drawSuit(brush, null, 0, -41, 13, PALETTE.brassLight));
  drawMedallion(brush);
}
