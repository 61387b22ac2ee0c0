import { expect, test } from 'vitest';
import { layoutOf } from '../../../../main/games/roulette/layout';
import { chipPose } from '../../../../renderer/games/roulette/chip-poses';
import { anchorOf, cellsOf, placeOf } from '../../../../renderer/games/roulette/layout-geometry';

const CHIP_RADIUS = 36;

/** Half the size of what a cell has printed in it: figures of 47 units, or words of 36 at most. */
function halfOfLabel({ id, width }) {
  if (/^\d+$/.test(id)) return { x: id.length * 14, y: 17 };
  return { x: Math.min(width / 2 - 7, 70), y: id.startsWith('column') ? 10 : 13 };
}

function covers({ x, y, scale }, cell) {
  const half = halfOfLabel(cell);
  const gapX = Math.max(0, Math.abs(x - cell.x - cell.width / 2) - half.x);
  const gapY = Math.max(0, Math.abs(y - cell.labelY) - half.y);
  return Math.hypot(gapX, gapY) < CHIP_RADIUS * scale;
}

test.each(['double-zero', 'single-zero'])(
  'on the %s layout, one to seven chips on any spot lie near it and hide nothing printed',
  (wheel) => {
    const faults = [];
    for (const spot of layoutOf({ wheel, halfBack: false }).values()) {
      for (let sharers = 1; sharers <= 7; sharers++) {
        const poses = Array.from({ length: sharers }, (_, at) => chipPose(spot, at, sharers));
        expect(new Set(poses.map(({ x, y }) => `${x} ${y}`)).size).toBe(sharers);
        const reach = Math.max(30, placeOf(spot).width / 2);
        const strays = poses.filter(({ x }) => Math.abs(x - anchorOf(spot).x) > reach);
        if (strays.length > 0) faults.push(`${sharers} on ${spot.id} stray`);
        const hidden = cellsOf(wheel).filter((cell) => poses.some((pose) => covers(pose, cell)));
        faults.push(...hidden.map(({ id }) => `${sharers} on ${spot.id} hide ${id}`));
      }
    }
    expect(faults).toEqual([]);
  },
);
