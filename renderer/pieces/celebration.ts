// What a win looks like on the canvas, in proportion to its size.
import { Easing } from '@tweenjs/tween.js';
import type { Container } from 'pixi.js';
import { stageSize } from '../stage/size';
import { centredSprite } from '../stage/textures';
import { PALETTE, SEAT_COLOURS } from '../stage/theme';
import { place, prefersStillness } from '../stage/timeline';
import type { Timeline } from '../stage/timeline';
import { fill, paintCentred, slab, TURN } from './brush';
import type { Point } from './plane';
import { burstSparkles } from './sparkles';
import type { WinSize } from './win-size';

const SHOWS: Record<WinSize, { sparkles: number; reach: number; confetti: number }> = {
  small: { sparkles: 6, reach: 50, confetti: 0 },
  good: { sparkles: 18, reach: 105, confetti: 0 },
  big: { sparkles: 26, reach: 150, confetti: 36 },
  huge: { sparkles: 40, reach: 220, confetti: 120 },
};
const COLOURS = [PALETTE.brassLight, PALETTE.brass, PALETTE.cream, ...SEAT_COLOURS];
const FALL_MS = 2200;

/** Over the whole stage. A small stage gets fewer and smaller pieces. */
function dropConfetti(layer: Container, timeline: Timeline, count: number): void {
  if (prefersStillness() || timeline.isOver) return;
  const { width, height } = stageSize.peek();
  const size = Math.min(1, Math.max(0.45, width / 1920));
  for (let index = 0; index < count * size; index++) {
    const colour = COLOURS[index % COLOURS.length] ?? PALETTE.brass;
    const piece = layer.addChild(
      centredSprite(`confetti ${colour}`, (scale) =>
        paintCentred(32, scale, (brush) => fill(brush, slab(-8, -14, 16, 28, 3), colour)),
      ),
    );
    const [x, top] = [Math.random() * width, -20 - Math.random() * height * 0.7];
    const [phase, turns] = [Math.random() * TURN, 1 + Math.random() * 2];
    place(piece, { x, y: top });
    void timeline
      .run(piece, FALL_MS * (1 + Math.random() * 0.5), (progress) => {
        const angle = phase + progress * turns * TURN;
        const fallen = Easing.Sinusoidal.In(progress) * 0.4 + progress * 0.6;
        piece.position.set(x + Math.sin(angle) * 36 * size, top + (height + 40 - top) * fallen);
        piece.rotation = angle / 2;
        piece.scale.set(size, size * Math.cos(angle * 2));
      })
      .then(() => piece.destroyed || piece.destroy());
  }
}

export function burstFor(layer: Container, timeline: Timeline, at: Point, size: WinSize): void {
  burstSparkles(layer, timeline, at, SHOWS[size].sparkles, SHOWS[size].reach);
}

export function confettiFor(layer: Container, timeline: Timeline, size: WinSize): void {
  dropConfetti(layer, timeline, SHOWS[size].confetti);
}
