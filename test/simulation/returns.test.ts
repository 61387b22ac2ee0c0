import { expect, test } from 'vitest';
import { DEFAULT_BLACKJACK } from '../../main/contract/games/blackjack';
import { parseBlackjackRules } from '../../main/contract/games/rule-schemas';
import { playerReturn } from '../../main/games/blackjack/odds/coach';
import { optimalStrategy } from '../../main/games/blackjack/odds/optimal';
import { gaffneyStrategy, Simulation } from '../../main/games/blackjack/simulate';
import { seededRandom } from '../../main/games/random';

const simulation = (rules, strategy, seed, freshShoe = true) =>
  new Simulation({ rules, strategy, freshShoe, random: seededRandom(seed) });

function expectWithinChance(found, exact, stdError) {
  expect(Math.abs(found - exact) / stdError, `${found} against ${exact}`).toBeLessThan(3.5);
}

test('Gaffney’s chart gives the known return and frequencies @slow', () => {
  const rounds = 4_000_000;
  const { result } = simulation(DEFAULT_BLACKJACK, gaffneyStrategy, 1).play(rounds);
  expectWithinChance(result.mean, -0.004876748, result.stdError);
  expect(Math.abs(result.stdDev - 1.146686)).toBeLessThan(0.0015);
  const exact = { naturals: 0.047451, won: 0.433254, pushed: 0.088027, lost: 0.47872 };
  for (const [name, share] of Object.entries(exact)) {
    expectWithinChance(result[name], share, Math.sqrt((share * (1 - share)) / rounds));
  }
});

test.each([
  { decks: 1, holeCard: 'none-all', surrender: 'late', blackjackPays: '6:5' },
  { decks: 2, holeCard: 'none-original', hitSplitAces: true, resplitAces: true, maxSplitHands: 3 },
])('the solver’s play earns the solver’s return under %j @slow', (options) => {
  const rules = parseBlackjackRules(options);
  const { result } = simulation(rules, optimalStrategy(rules), 2).play(1_500_000);
  expectWithinChance(result.mean, playerReturn(rules), result.stdError);
});

test('a run depends on its seed and its shuffling, not on how it is divided', () => {
  const start = (seed, freshShoe) =>
    simulation(DEFAULT_BLACKJACK, gaffneyStrategy, seed, freshShoe);
  const { result } = start(1, false).play(5000);
  expect(start(1, false).play(1234).play(3766).result).toEqual(result);
  expect(start(2, false).play(5000).result).not.toEqual(result);
  expect(start(1, true).play(5000).result).not.toEqual(result);
});
