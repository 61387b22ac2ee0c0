import type { Container } from 'pixi.js';
import { centredSprite } from '../stage/textures';
import { PALETTE } from '../stage/theme';
import { place, prefersStillness } from '../stage/timeline';
import type { Timeline } from '../stage/timeline';
import { diamond, fill, paintCentred, TURN } from './brush';
import type { Point } from './plane';

function paintSparkle(scale: number): HTMLCanvasElement {
  return paintCentred(48, scale, (brush) => {
    fill(brush, diamond(5, 22, 0, 0), PALETTE.brassLight);
    fill(brush, diamond(22, 5, 0, 0), PALETTE.brassLight);
    fill(brush, diamond(6, 6, 0, 0), '#fff');
  });
}

/** A short burst of gold, for a blackjack or a big win. */
export function burstSparkles(
  layer: Container,
  timeline: Timeline,
  from: Point,
  count = 22,
  leastReach = 120,
): void {
  if (prefersStillness() || timeline.isOver) return;
  for (let index = 0; index < count; index++) {
    const sparkle = layer.addChild(centredSprite('sparkle', paintSparkle));
    const [angle, reach] = [(index / count) * TURN, leastReach * (1 + Math.random())];
    const x = from.x + Math.cos(angle) * reach;
    const y = from.y + Math.sin(angle) * reach;
    place(sparkle, { ...from, scale: 0.2 });
    void timeline
      .move(sparkle, { x, y, rotation: 1.5, scale: 0.5 + Math.random() * 0.7 }, 600)
      .then(() => timeline.dismiss(sparkle, { x, y: y + 40, rotation: 2.5, scale: 0.1 }, 450));
  }
}
