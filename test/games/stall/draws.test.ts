import { expect, test } from 'vitest';
import { seededRandom } from '../../../main/games/random';
import { checkFaces, drawFaces } from '../../../main/games/stall/devices';
import { runTrial } from '../../../main/games/stall/trial';
import { eachPlay } from './brute-force';
import { caseGame, gameOf } from './cases';

const DRAWS = 20_000;
const faces = [
  { label: 'gold', weight: 1 },
  { label: 'red', weight: 3 },
  { label: 'blue', weight: 6 },
];
const keyOf = (play) => JSON.stringify(play.map((drawn) => drawn.toSorted()));

/** Pearson's statistic for draws of one game against the chances of another, over its 99.9% point. */
function misfit(drawnGame, expectedGame) {
  const cells = new Map();
  let plays = 0;
  eachPlay(expectedGame, (play) => {
    cells.set(keyOf(play), { ways: (cells.get(keyOf(play))?.ways ?? 0) + 1, seen: 0 });
    plays++;
  });
  const random = seededRandom(5);
  for (let draw = 0; draw < DRAWS; draw++) cells.get(keyOf(drawFaces(drawnGame, random))).seen++;
  let statistic = 0;
  for (const { ways, seen } of cells.values()) {
    const expected = (DRAWS * ways) / plays;
    statistic += (seen - expected) ** 2 / expected;
  }
  // The Wilson and Hilferty approximation.
  const freedom = cells.size - 1;
  return statistic / (freedom * (1 - 2 / (9 * freedom) + 3.09 * Math.sqrt(2 / (9 * freedom))) ** 3);
}

test.each([
  ['dice', [{ kind: 'dice', count: 2, sides: 20 }]],
  ['coins', [{ kind: 'coins', count: 8 }]],
  ['a spinner', [{ kind: 'spinner', count: 3, faces }]],
  ['a bag', [{ kind: 'bag', count: 3, faces }]],
  ['cards', [{ kind: 'cards', count: 2 }]],
  [
    'two bags alike',
    [
      { kind: 'bag', count: 2, faces },
      { kind: 'bag', count: 2, faces },
    ],
  ],
])('draws of %s pass a chi-square test', { timeout: 60_000 }, (_, devices) => {
  expect(misfit(gameOf(devices), gameOf(devices))).toBeLessThan(1);
});

test('the chi-square test tells a bag from a spinner', () => {
  const [bag, spinner] = ['bag', 'spinner'].map((kind) => gameOf([{ kind, count: 3, faces }]));
  expect(misfit(bag, spinner)).toBeGreaterThan(1);
});

test('a bag can be emptied, and is full again for the next play', () => {
  const game = gameOf([{ kind: 'bag', count: 4, faces: faces.slice(0, 2) }]);
  const random = seededRandom(1);
  for (let play = 0; play < 3; play++) {
    const drawn = drawFaces(game, random);
    checkFaces(game, drawn);
    expect(drawn[0].toSorted()).toEqual(['gold', 'red', 'red', 'red']);
  }
});

test('a trial of 1,000 plays keeps its books, and comes near the theory', () => {
  const game = caseGame('Over and under seven');
  const { wins, noPrize, runningNetCents } = runTrial(game, game.bets[1], seededRandom(2));
  expect([wins[0] + noPrize, runningNetCents.length]).toEqual([1000, 1000]);
  expect(runningNetCents.at(-1)).toBe(wins[0] * 500 - 100_000);
  expect(Math.abs(wins[0] - 1000 / 6)).toBeLessThan(40);
  expect(() => runTrial(game, game.bets[0], seededRandom(2), 10_001)).toThrow('from 1 to 10000');
});
