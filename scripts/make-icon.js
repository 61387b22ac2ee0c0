// Paints assets/icon.png: a chip that carries the compass rose from the back of the cards.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { PNG } from 'pngjs';
import { root } from './setup/shell.js';

const SIZE = 1024;
const SAMPLES = [1 / 6, 3 / 6, 5 / 6];
const TURN = Math.PI * 2;

const RED = [190, 32, 45];
const CREAM = [247, 240, 220];
const FELT = [17, 108, 72];
const BRASS = [217, 180, 91];
const BRASS_LIGHT = [250, 230, 168];
const BRASS_DARK = [184, 146, 60];

const lit = (colour, light) => colour.map((channel) => Math.min(255, channel * light));

/** The point as seen from the nearest of `count` spokes: how far along it, and how far aside. */
function fromSpoke(radius, angle, count) {
  const step = TURN / count;
  const offset = angle - Math.round(angle / step) * step;
  return { along: radius * Math.cos(offset), aside: radius * Math.sin(offset) };
}

function compassPoint(radius, angle, length) {
  const { along, aside } = fromSpoke(radius, angle, 4);
  if (Math.abs(aside) > (length - along) * 0.24) return null;
  return aside < 0 ? BRASS_LIGHT : BRASS_DARK;
}

/** The colour at a point of a chip of radius 1, or null beyond its edge. */
function colourAt(x, y) {
  const [radius, angle] = [Math.hypot(x, y), Math.atan2(x, -y)];
  const light = 1 - 0.1 * y - 0.04 * x;
  if (radius > 1) return null;
  if (radius > 0.72) {
    const onSpot = radius > 0.79 && Math.abs(fromSpoke(radius, angle, 8).aside) < 0.14;
    return lit(onSpot ? CREAM : RED, radius > 0.975 ? light * 0.75 : light);
  }
  if (radius > 0.66) return lit(BRASS, 1 + 0.2 * Math.cos(2 * angle + 1));
  if (radius < 0.045) return RED;
  return (
    compassPoint(radius, angle, 0.63) ??
    compassPoint(radius, angle + TURN / 8, 0.46) ??
    lit(FELT, 1.15 - 1.4 * radius ** 2)
  );
}

const icon = new PNG({ width: SIZE, height: SIZE });
const onChip = (pixels) => (pixels - SIZE / 2) / (SIZE * 0.48);
for (let row = 0; row < SIZE; row++) {
  for (let column = 0; column < SIZE; column++) {
    const colours = SAMPLES.flatMap((down) =>
      SAMPLES.map((across) => colourAt(onChip(column + across), onChip(row + down))),
    ).filter(Boolean);
    const mean = (channel) =>
      colours.reduce((sum, colour) => sum + colour[channel] / colours.length, 0);
    const alpha = (255 * colours.length) / SAMPLES.length ** 2;
    icon.data.set([mean(0), mean(1), mean(2), alpha].map(Math.round), (row * SIZE + column) * 4);
  }
}
writeFileSync(path.join(root, 'assets/icon.png'), PNG.sync.write(icon));
