import { expect, test } from 'vitest';
import { seededRandom } from '../../../main/games/random';
import { analyseStall } from '../../../main/games/stall/analysis';
import { bustChance, canCover } from '../../../main/games/stall/float';
import { caseGame, gameOf } from './cases';
import { randomGame } from './random-games';

const firstBet = (game) => analyseStall(game).bets[0];

/** Follows every balance that the stall can have. */
function bustByBalances({ prizes, noPrize, topPrizeCents }, floatCents, plays) {
  let open = new Map([[floatCents, 1]]);
  const isOpen = (balance) => balance - noPrize.netCents >= topPrizeCents;
  if (!isOpen(floatCents)) return 1;
  for (let play = 0; play < plays; play++) {
    const next = new Map();
    for (const [balance, chance] of open) {
      for (const { netCents, probability } of [...prizes, noPrize]) {
        const after = balance - netCents;
        if (probability > 0 && isOpen(after))
          next.set(after, (next.get(after) ?? 0) + chance * probability);
      }
    }
    open = next;
  }
  return 1 - [...open.values()].reduce((a, b) => a + b, 0);
}

const exactly = (chance) => ({
  atLeast: expect.closeTo(chance, 9),
  atMost: expect.closeTo(chance, 9),
});

test('a stall covers a play that would leave it with nothing, and no more', () => {
  expect([canCover(400, 100, 500), canCover(399, 100, 500)]).toEqual([true, false]);
  const seven = analyseStall(caseGame('Over and under seven')).bets[1];
  expect(bustChance(seven, 399, 1)).toEqual(exactly(1));
  expect(bustChance(seven, 400, 1)).toEqual(exactly(1 / 6));
  expect(bustChance(seven, 800, 1)).toEqual(exactly(0));
});

test('even money gives the gambler’s ruin', () => {
  // Five more wins than losses take $5 down to nothing.
  const under = firstBet(caseGame('Over and under seven'));
  expect(bustChance(under, 500, 10_000)).toEqual(exactly((5 / 7) ** 5));
});

test('random games agree with following every balance', { timeout: 60_000 }, () => {
  const random = seededRandom(4);
  let uncertain = 0;
  for (let made = 0; made < 60; made++) {
    const bet = firstBet(randomGame(random));
    const [floatCents, plays] = [random(5000), 1 + random(8)];
    const chance = bustByBalances(bet, floatCents, plays);
    expect(bustChance(bet, floatCents, plays)).toEqual(exactly(chance));
    if (chance > 0.001 && chance < 0.999) uncertain++;
  }
  expect(uncertain).toBeGreaterThan(10);
});

test('prizes with too many totals give bounds around the truth', { timeout: 60_000 }, () => {
  const game = gameOf(
    [{ kind: 'coins', count: 1 }],
    [{ test: 'count', faces: ['heads'], is: [1] }],
    [{ test: 'alike', is: [1] }],
  );
  game.costCents = 10_000;
  game.bets[0].prizes[0].prizeCents = 19_003;
  game.bets[0].prizes[1].prizeCents = 701;
  const bet = firstBet(game);
  const { atLeast, atMost } = bustChance(bet, 100_000, 500);
  const truth = bustByBalances(bet, 100_000, 500);
  expect(atLeast).toBeLessThan(truth);
  expect(atMost).toBeGreaterThan(truth);
  expect(atMost - atLeast).toBeLessThan(0.1);
});
