import { describe, expect, test } from 'vitest';
import { DEFAULT_BLACKJACK } from '../../../main/contract/games/blackjack';
import { parseBlackjackRules } from '../../../main/contract/games/rule-schemas';
import { sumOf } from '../../../main/contract/money';
import { blackjack } from '../../../main/games/blackjack/blackjack';
import { cardNamed, valueOf } from '../../../main/games/blackjack/card';
import {
  handFigures,
  handRows,
  ruleSetFigures,
  shoeWithout,
} from '../../../main/games/blackjack/odds/figures';
import { gaffneyStrategy, Simulation } from '../../../main/games/blackjack/simulate';
import { pick, seededRandom } from '../../../main/games/random';
import { cli } from '../../support/command-line';

const DECK = 'A 2 3 4 5 6 7 8 9 T J Q K '.repeat(4);
const odds = (decks, ...args) =>
  cli(['odds', '--rules', JSON.stringify({ decks }), '--json', ...args]);

test.each([1, 8])(
  'each round of %i decks records just the cards shown since the shuffle',
  (decks) => {
    const random = seededRandom(decks);
    const bettors = [0, 1, 2].map((seat) => ({
      seat,
      playerId: 1,
      bets: [{ cents: 100 }],
      spareCents: 1e4,
    }));
    let [kit, shown, shuffles] = [null, [], 0];
    for (let round = 0; round < 200; round++) {
      let step = blackjack.play(blackjack.start({ ...DEFAULT_BLACKJACK, decks }, bettors), null, {
        kit,
        random,
      });
      if (step.events[0].type === 'shuffle') [shown, shuffles] = [Array(10).fill(0), shuffles + 1];
      for (let turn; (turn = blackjack.turn(step.record));) {
        step = blackjack.play(step.record, pick(turn.choices, random).action, {
          kit: step.kit,
          random,
        });
      }
      expect(step.record.seen).toEqual(shown);
      for (const card of step.record.steps.map(cardNamed))
        if (card !== undefined) shown[valueOf(card) - 1]++;
      kit = step.kit;
    }
    expect(shuffles).toBeGreaterThan(3);
  },
);

describe('odds --seen', () => {
  test.each([[[]], [['--hand', '8 8', '--up', 'A']]])(
    'two decks seen from eight leave six %j',
    (hand) => {
      const seen = odds(8, '--seen', DECK, '--seen', DECK, ...hand);
      expect(seen.status).toBe(0);
      expect(seen.stdout).toBe(odds(6, ...hand).stdout);
    },
  );

  test('refuses more than the shoe holds', () => {
    expect(odds(1, '--seen', '5 5 5 5 5')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('only 4 cards of rank 5, but 5 were seen'),
    });
  });

  const rules = parseBlackjackRules({ decks: 1 });
  const leaving = (left) =>
    shoeWithout(
      rules,
      [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].flatMap((value) =>
        Array((value === 10 ? 16 : 4) - (left[value] ?? 0)).fill(value),
      ),
    );

  test('refuses a hand that is gone, a shoe that could run out, and a certain blackjack', () => {
    expect(() => handFigures(rules, [10, 10], 5, leaving({ 10: 16 }))).toThrow('cannot deal');
    expect(() => ruleSetFigures(rules, leaving({ 2: 4, 10: 3 }))).toThrow('could run out');
    expect(() => handFigures(rules, [10, 10], 1, leaving({ 1: 1, 10: 16 }))).toThrow(
      'gives the dealer',
    );
  });

  test('values shoes that lack whole ranks', () => {
    expect(ruleSetFigures(rules, leaving({ 10: 16 })).playerReturn).toBeCloseTo(0, 12);
    const shoe = leaving({ 1: 1, 10: 16 });
    expect(ruleSetFigures(rules, shoe).playerReturn).toBeGreaterThan(0);
    expect(handRows(rules, shoe)).toMatchObject([{ cards: ['T', 'T'], upcard: 'T' }]);
  });
});

test('Hi-Lo gains about half a point for each true count, and betting by it beats a flat bet @slow', () => {
  const plan = { rules: DEFAULT_BLACKJACK, strategy: gaffneyStrategy, freshShoe: false };
  const result = new Simulation({ ...plan, spread: 12, random: seededRandom(1) }).play(
    2_000_000,
  ).result;
  const { byTrueCount: counts, rounds } = result;
  const average = (of) => sumOf(counts, (count) => count.rounds * of(count)) / rounds;
  const centre = average(({ trueCount }) => trueCount);
  const slope =
    average(({ trueCount, mean }) => (trueCount - centre) * mean) /
    average(({ trueCount }) => (trueCount - centre) ** 2);
  // Its standard error is about 0.0004.
  expect(Math.abs(slope - 0.005)).toBeLessThan(0.0012);
  expect(average(({ bet, mean }) => bet * mean)).toBeCloseTo(result.mean, 12);
  expect(result.mean).toBeGreaterThan(average(({ mean }) => mean));
});
