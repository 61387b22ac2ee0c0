import type { Suit } from '../../main/contract/games/cards';
import { PALETTE } from '../stage/theme';
import { fill, placed, type Brush, type Paint } from './brush';

/** Each fits a box of 100 units about the origin. The star stands in for an unknown suit. */
const OUTLINES: Record<Suit | 'star', string> = {
  s: 'M0-50C10-30 44-12 44 13C44 36 14 41 4 22C5 36 9 44 17 50H-17C-9 44-5 36-4 22C-14 41-44 36-44 13C-44-12-10-30 0-50Z',
  h: 'M0 49C-10 28-46 4-46-22C-46-52-8-56 0-26C8-56 46-52 46-22C46 4 10 28 0 49Z',
  d: 'M0-52Q17-23 40 0Q17 23 0 52Q-17 23-40 0Q-17-23 0-52Z',
  c: 'M-11-7A23 23 0 1 1 11-7A22.5 22.5 0 1 1 4 19C5 35 9 44 17 50H-17C-9 44-5 35-4 19A22.5 22.5 0 1 1-11-7Z',
  star: 'M0-52Q7-7 44 0Q7 7 0 52Q-7 7-44 0Q-7-7 0-52Z',
};

export function suitColour(suit: Suit | null): string {
  if (suit === null) return '#1f3f7c';
  return suit === 'h' || suit === 'd' ? PALETTE.red : PALETTE.ink;
}

export function drawSuit(
  brush: Brush,
  suit: Suit | null,
  x: number,
  y: number,
  size: number,
  paint: Paint = suitColour(suit),
): void {
  placed(brush, x, y, 0, () => {
    brush.scale(size / 100, size / 100);
    fill(brush, new Path2D(OUTLINES[suit ?? 'star']), paint);
  });
}
