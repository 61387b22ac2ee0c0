import type { Sprite } from 'pixi.js';
import { write } from '../../../pieces/brush';
import { CHIP_MARGIN, CHIP_SIZE, paintSeatChip } from '../../../pieces/chip-art';
import { ownSprite } from '../../../stage/textures';
import { PALETTE, TEXT_FONT } from '../../../stage/theme';

/** A roulette chip in its seat's colour, marked with its worth in whole units. */
export function paintValuedSeatChip(seat: number, cents: number, scale: number): HTMLCanvasElement {
  const canvas = paintSeatChip(seat, scale);
  const brush = canvas.getContext('2d') as CanvasRenderingContext2D;
  const unit = canvas.width / (CHIP_SIZE + 2 * CHIP_MARGIN);
  brush.setTransform(unit, 0, 0, unit, canvas.width / 2, canvas.height / 2);
  write(brush, String(cents / 100), { x: 0, y: 0 }, `700 34px ${TEXT_FONT}`, PALETTE.ink, 42);
  return canvas;
}

export function seatChip(seat: number, cents: number): Sprite {
  return ownSprite((scale) => paintValuedSeatChip(seat, cents, scale), 0.5);
}
