import { expect, test } from 'vitest';
import { Shoe } from '../../main/games/blackjack/shoe';
import { seededRandom } from '../../main/games/random';

const SHUFFLES = 20_000;
/** A fair shuffle strays this far, to either side, about once in 16,000 seeds. */
const LIMIT = 4;

/** How many standard deviations the chi-square of card against position is from its mean. */
function positionScore(random) {
  const counts = new Int32Array(52 * 52);
  for (let shuffle = 0; shuffle < SHUFFLES; shuffle++) {
    // Each starts from the same order, so that one shuffle cannot hide the bias of another.
    const shoe = Shoe.fresh(1, random);
    for (let position = 0; position < 52; position++) counts[52 * position + shoe.draw()]++;
  }
  // Every shuffle fills each row and column once, which scales the statistic by 52/51.
  return score((chiSquare(counts) * 51) / 52, 51 * 51);
}

function chiSquare(counts) {
  const expected = counts.reduce((sum, count) => sum + count) / counts.length;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

const score = (statistic, freedom) => (statistic - freedom) / Math.sqrt(2 * freedom);

test('every card is as likely in every position', () => {
  expect(Math.abs(positionScore(seededRandom(1)))).toBeLessThan(LIMIT);
});

test('that test catches the modulo bias of a single byte', () => {
  const random = seededRandom(1);
  expect(positionScore((bound) => random(256) % bound)).toBeGreaterThan(LIMIT);
});

test('every ordered pair is as likely to open a reshuffled shoe', () => {
  const shoe = Shoe.fresh(1, seededRandom(2));
  const counts = new Int32Array(52 * 51);
  for (let shuffle = 0; shuffle < 10 * SHUFFLES; shuffle++) {
    shoe.shuffle();
    const [first, second] = [shoe.draw(), shoe.draw()];
    counts[51 * first + (second > first ? second - 1 : second)]++;
  }
  expect(Math.abs(score(chiSquare(counts), counts.length - 1))).toBeLessThan(LIMIT);
});
