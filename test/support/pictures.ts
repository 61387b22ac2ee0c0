import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { PNG } from 'pngjs';

function badge(words, colour, width = 300) {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} 100">
<circle cx="50" cy="50" r="34" fill="none" stroke="${colour}" stroke-width="20"/>
<text x="108" y="66" font-family="sans-serif" font-weight="700" font-size="44" fill="${colour}">${words}</text></svg>`;
}

function stripes(width, height) {
  const png = new PNG({ width, height });
  for (let at = 0; at < width * height; at++)
    png.data.writeUInt32BE(((at % width) + at / width) & 64 ? 0xc02030ff : 0x203080ff, 4 * at);
  return PNG.sync.write(png);
}

/** Good and bad pictures, as an organiser's folder might hold them. */
export function putPicturesIn(folder) {
  const png = stripes(1200, 400);
  // A GIF says its size in its first bytes, so a tiny file can be 10,000 pixels square.
  const huge = Buffer.from('R0lGODlhAQABAIAAAAAAAP///ywAAAAAAQABAAACAUwAOw==', 'base64');
  for (const offset of [6, 8]) huge.writeUInt16LE(10_000, offset);
  const files = {
    'lifeboat.svg': badge('SOS', '#c02030', 220),
    'bakery.svg': badge('Bakery', '#8a5a10'),
    'garage.png': png,
    'cut.png': png.subarray(0, png.length / 2),
    'huge.gif': huge,
  };
  for (const [name, content] of Object.entries(files))
    writeFileSync(path.join(folder, name), content);
}
