import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SOUND_NAMES } from '../../../renderer/stage/sound';

const HEADER_BYTES = 44;
const FULL_SCALE = 32768;

test.each(SOUND_NAMES)(
  'the %s sound is short, audible and soft, and ends without a click',
  (name) => {
    const wav = readFileSync(new URL(`../../../assets/sounds/${name}.wav`, import.meta.url));
    const levels = Array.from(
      { length: (wav.length - HEADER_BYTES) / 2 },
      (_, at) => Math.abs(wav.readInt16LE(HEADER_BYTES + 2 * at)) / FULL_SCALE,
    );
    const peak = levels.reduce((most, level) => Math.max(most, level));
    expect(levels.length / wav.readUInt32LE(24)).toBeLessThan(5);
    expect(peak).toBeGreaterThan(0.1);
    expect(peak).toBeLessThan(0.6);
    expect([levels[0], levels.at(-1)]).toEqual([0, 0]);
  },
);
