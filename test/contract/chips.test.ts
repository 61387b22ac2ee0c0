import fc from 'fast-check';
import { expect, test } from 'vitest';
import { trayFor } from '../../main/contract/chips';

const tray = (min, max, starting) =>
  trayFor({ minCents: min * 100, maxCents: max * 100 }, starting * 100).map((cents) => cents / 100);

test.each([
  ['a class fair', [1, 25, 50], [1, 5, 10, 25]],
  ['a charity night', [10, 500, 1000], [10, 50, 100, 500]],
  ['a limit that nobody can reach', [1, 1_000_000, 50], [1, 5, 10, 25]],
  ['a smallest bet that is no chip', [15, 300, 1000], [5, 25, 50, 250]],
  ['one size of bet', [100, 100, 1000], [10, 25, 50, 100]],
])('the chips of %s', (_, terms, chips) => expect(tray(...terms)).toEqual(chips));

test('any limits get four different chips that make the smallest bet exactly', () => {
  const amount = fc.oneof(fc.integer({ min: 1, max: 600 }), fc.integer({ min: 1, max: 1e6 }));
  const suits = (a, b, starting) => {
    const [min, max] = [Math.min(a, b), Math.max(a, b)];
    const chips = tray(min, max, starting);
    expect(chips).toEqual([...new Set(chips)].sort((x, y) => x - y));
    expect(min % chips[0]).toBe(0);
    expect(chips[3]).toBeLessThanOrEqual(Math.max(max, 25));
  };
  fc.assert(fc.property(amount, amount, amount, suits), { seed: 1, numRuns: 500 });
});
