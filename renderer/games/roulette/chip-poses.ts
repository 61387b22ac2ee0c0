// Where chips lie on the layout: on their spot, and clear of every number and word printed there.
import type { Spot } from '../../../main/contract/games/roulette';
import type { Point } from '../../pieces/plane';
import { anchorOf, cellsOf, CROWDED, placeOf, wheelOf } from './layout-geometry';

export type ChipPose = Point & { scale: number };

/** From the middle of a number's figures to the clear cloth below them. */
const BELOW_FIGURES = 44;
/** A dozen is wide enough for chips on each side of its words. */
const BESIDE_WORDS = 94;
/** Even-money bets are lettered right across, so chips stand on their lower edge. */
const BELOW_WORDS = 37;

/** On two zeros these lie level with figures, so their chips keep close to the line. */
const BESIDE_FIGURES = [...CROWDED.ids, '0-1-2'];

/** A place in a grid of `count`, centred on zero. */
function inGrid(position: number, count: number, columns: number, step: Point): Point {
  const row = Math.floor(position / columns);
  const inRow = Math.min(columns, count - row * columns);
  return {
    x: ((position % columns) - (inRow - 1) / 2) * step.x,
    y: (row - (Math.ceil(count / columns) - 1) / 2) * step.y,
  };
}

/** Players who share a spot get smaller chips side by side, so that each stays in sight. */
export function chipPose(spot: Spot, position: number, sharers: number): ChipPose {
  const anchor = anchorOf(spot);
  const { width, height } = placeOf(spot);
  const pose = (down: number, columns: number, step: Point, scale: number): ChipPose => {
    const { x, y } = inGrid(position, sharers, columns, step);
    return { x: anchor.x + x, y: anchor.y + down + y, scale };
  };
  if (spot.kind === 'dozen') {
    const step = sharers > 4 ? 20 : 44;
    const across = BESIDE_WORDS + Math.floor(position / 2) * step;
    return { x: anchor.x + (position % 2 === 0 ? across : -across), y: anchor.y + 4, scale: 0.58 };
  }
  if (spot.kind === 'even-money')
    return pose(BELOW_WORDS, sharers, { x: Math.min(44, (width - 14) / sharers), y: 0 }, 0.58);

  const scale = [0.66, 0.54][sharers - 1] ?? 0.42;
  if (wheelOf(spot) === 'double-zero' && BESIDE_FIGURES.includes(spot.id))
    return pose(0, Math.min(sharers, 2), { x: 22, y: 14 }, Math.min(scale, 0.54));
  const columns = sharers <= 2 ? sharers : Math.ceil(sharers / 2);
  const step = { x: Math.min(38, 56 / Math.max(1, columns - 1)), y: 21 };
  // A zero spans several rows, so a split with one takes its height from the other number.
  const beside = cellsOf(wheelOf(spot)).findLast(
    ({ id }) => id === spot.id || spot.pockets.includes(id),
  );
  const down = height > 0 && beside ? beside.labelY + BELOW_FIGURES - anchor.y : 0;
  return pose(down, columns, step, scale);
}
