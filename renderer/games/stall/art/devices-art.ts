import type { Device, PlayFaces } from '../../../../main/contract/games/stall';
import { STALL_COLOURS } from '../../../../main/contract/games/stall-design';
import type { StallColour } from '../../../../main/contract/games/stall-design';
import { sumOf } from '../../../../main/contract/money';
import { placed } from '../../../pieces/brush';
import type { Point } from '../../../pieces/plane';
import type { Size } from '../../../stage/size';
import { cardsArt } from './cards-art';
import { coinArt } from './coin-art';
import type { DeviceArt } from './device-art';
import { diceArt } from './dice-art';
import { marbleArt } from './marble-art';
import { spinnerArt } from './spinner-art';

export function artOf(device: Device): DeviceArt {
  switch (device.kind) {
    case 'dice':
      return diceArt(device.count, device.sides);
    case 'coins':
      return coinArt(device.count);
    case 'spinner':
      return spinnerArt(device.count, device.faces);
    case 'bag':
      return marbleArt(device.count, device.faces);
    case 'cards':
      return cardsArt(device.count);
  }
}

interface Placing extends Point {
  scale: number;
}

/** Fills the room with rows of pictures, which all have one scale. */
function inRows(rows: Size[][], room: Size): Placing[] {
  const widths = rows.map((row) => sumOf(row, ({ width }) => width));
  const heights = rows.map((row) => Math.max(...row.map(({ height }) => height)));
  const height = sumOf(heights, (each) => each);
  const scale = Math.min(room.width / Math.max(...widths), room.height / height);
  return rows.flatMap((row, line) => {
    const top = sumOf(heights.slice(0, line), (each) => each) - height / 2;
    return row.map(({ width }, place) => {
      const left = sumOf(row.slice(0, place), (size) => size.width) - widths[line]! / 2;
      const [x, y] = [left + width / 2, top + heights[line]! / 2];
      return { x: room.width / 2 + x * scale, y: room.height / 2 + y * scale, scale };
    });
  });
}

/** The middles of up to three pictures, in order, on one or two rows: whichever shows them largest. */
function arrange(sizes: Size[], room: Size): Placing[] {
  const ways = sizes.map((_, cut) =>
    inRows(cut === 0 ? [sizes] : [sizes.slice(0, cut), sizes.slice(cut)], room),
  );
  return ways.sort((a, b) => b[0]!.scale - a[0]!.scale)[0] ?? [];
}

export function paintDevices(
  canvas: HTMLCanvasElement,
  arts: DeviceArt[],
  { faces, progress, colour }: { faces: PlayFaces | null; progress: number; colour: StallColour },
): void {
  // Kept in main memory, like every picture, it outlives a crash of the GPU process.
  const brush = canvas.getContext('2d', { willReadFrequently: true })!;
  brush.clearRect(0, 0, canvas.width, canvas.height);
  arrange(
    arts.map(({ size }) => size),
    canvas,
  ).forEach(({ x, y, scale }, index) =>
    placed(brush, x, y, 0, () => {
      brush.scale(scale, scale);
      arts[index]?.draw(brush, {
        faces: faces?.[index] ?? null,
        progress,
        colour: STALL_COLOURS[colour],
      });
    }),
  );
}
