import { expect, test } from 'vitest';
import { DEFAULT_BLACKJACK } from '../../../../main/contract/games/blackjack';
import { solvedFor } from '../../../../main/games/blackjack/odds/analysis';
import { adopt, analyse, isWarm, playerReturn } from '../../../../main/games/blackjack/odds/coach';
import {
  dealerChances,
  playValues,
  spotOf,
} from '../../../../main/games/blackjack/odds/expectation';

const withOptions = (options) => ({ ...DEFAULT_BLACKJACK, ...options });
const pointsGained = (options) =>
  100 * (playerReturn(withOptions(options)) - playerReturn(DEFAULT_BLACKJACK));

test('old rule sets are forgotten, and come back whole from another thread’s copy', () => {
  const rules = withOptions({ decks: 1 });
  expect(isWarm(rules)).toBe(false);
  solvedFor(rules, 10);
  expect(isWarm(rules)).toBe(false);
  const copy = structuredClone(analyse(rules));
  const before = playerReturn(rules);
  expect(isWarm({ ...rules, blackjackPays: '6:5' })).toBe(true);

  for (let decks = 1; decks <= 8; decks++) solvedFor(withOptions({ decks, doubleOn: '9-11' }), 10);
  expect(isWarm(rules)).toBe(false);

  adopt(copy);
  expect(isWarm(rules)).toBe(true);
  expect(solvedFor(rules, 1)).toBe(copy.byUpcard[0]);
  expect(playerReturn(rules)).toBe(before);
});

test('options with no reference figures are worth what is published', () => {
  expect(Math.abs(pointsGained({ holeCard: 'none-all' }) + 0.11)).toBeLessThan(0.01);
  expect(Math.abs(pointsGained({ hitSplitAces: true }) - 0.19)).toBeLessThan(0.01);
});

test('losing only the first bet to a late natural is the same game as a peek', () => {
  expect(pointsGained({ holeCard: 'none-original' })).toBeCloseTo(0, 10);
});

test('the dealer’s chances account for the value of standing', () => {
  const spot = spotOf(DEFAULT_BLACKJACK, [10, 9], 10);
  const ends = dealerChances(spot, true);
  expect(ends.natural).toBe(0);
  expect(Object.values(ends).reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 12);
  const net = ends.bust + ends[17] + ends[18] - ends[20] - ends[21];
  expect(playValues(spot).stand).toBeCloseTo(net, 12);
});
