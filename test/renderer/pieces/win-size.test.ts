import { expect, test } from 'vitest';
import { winSize } from '../../../renderer/pieces/win-size';

test.each([
  ['a push', 0, 100, null],
  ['one winning chip among greater losses', -400, 2500, null],
  ['even money on the smallest bet', 100, 100, 'small'],
  ['a natural', 150, 100, 'good'],
  ['even money on the largest bet', 2500, 2500, 'good'],
  ['a corner', 800, 100, 'big'],
  ['a doubled largest bet', 5000, 5000, 'big'],
  ['a single number', 3500, 100, 'huge'],
])('%s', (_, netCents, stakeCents, size) => {
  expect(winSize({ netCents, stakeCents }, 5000)).toBe(size);
});
