import Fraction from 'fraction.js';
import { expect, test } from 'vitest';
import { STALL_TEMPLATES } from '../../../main/contract/games/stall';
import { parseStallGame } from '../../../main/contract/games/stall-schema';
import { seededRandom } from '../../../main/games/random';
import { analyseStall } from '../../../main/games/stall/analysis';
import { drawFaces } from '../../../main/games/stall/devices';
import { prizeWon } from '../../../main/games/stall/play';
import { stallTemplate } from '../../../main/games/stall/templates';
import { countedBets, firstPrize, fraction } from './brute-force';
import { caseGame, CASES, gameOf, times } from './cases';
import { randomBets, randomGame } from './random-games';

const betsOf = (game) => analyseStall(parseStallGame(game)).bets;
const chancesOf = (game) => betsOf(game)[0].prizes.map(({ chance }) => chance);
const PATIENT = { timeout: 120_000 };

test.each(CASES)('$game.name has its reference figures', ({ game, analysis }) => {
  const expected = analysis.bets.map((bet) => ({
    ...bet,
    houseEdge: expect.closeTo(bet.houseEdge, 12),
    stdDevCents: expect.closeTo(bet.stdDevCents, 9),
  }));
  expect(betsOf(game)).toMatchObject(expected);
});

test.each(STALL_TEMPLATES)('the template %s has the odds of its reference case', (id) => {
  const template = stallTemplate(id);
  const figures = (bets) =>
    bets.map((bet) => [bet.expectedNetCents, bet.prizes.map((prize) => prize.chance)]);
  const { analysis } = CASES.find(({ game }) => game.name === template.name);
  expect(figures(betsOf(template))).toEqual(figures(analysis.bets));
});

test('300 random games agree with a count of every play', PATIENT, () => {
  const random = seededRandom(19);
  let uncertainPrizes = 0;
  for (let made = 0; made < 300; made++) {
    const game = randomGame(random);
    const bets = betsOf(game);
    expect(bets, JSON.stringify(game)).toMatchObject(countedBets(game));
    uncertainPrizes += bets
      .flatMap((bet) => bet.prizes)
      .filter(({ chance }) => chance.includes('/')).length;
    const plays = times(20, () => drawFaces(game, random));
    expect(plays.map((faces) => prizeWon(game, game.bets[0], faces) ?? -1)).toEqual(
      plays.map((faces) => firstPrize(game, game.bets[0], faces)),
    );
  }
  expect(uncertainPrizes).toBeGreaterThan(600);
});

test('random bets on three cards agree with a count of every hand', PATIENT, () => {
  const devices = [{ kind: 'cards', count: 3 }];
  const game = { ...gameOf(devices), bets: randomBets(devices, seededRandom(3), 8, 8) };
  expect(betsOf(game)).toMatchObject(countedBets(game));
});

test('counts that share a pass over many hands agree with a count of every play', PATIENT, () => {
  const random = seededRandom(8);
  const count = () => ({
    test: 'count',
    faces: times(6, () => `${1 + random(13)}`),
    is: [random(3), random(5)],
  });
  const game = gameOf([{ kind: 'dice', count: 4, sides: 13 }], ...times(12, () => times(3, count)));
  expect(betsOf(game)).toMatchObject(countedBets(game));
});

test('ranks, suits and colours of five cards join as they do in poker', () => {
  const flush = { test: 'alike', by: 'suit', is: [5] };
  const game = gameOf(
    [{ kind: 'cards', count: 5 }],
    [flush, { test: 'count', faces: [...'TJQKA'], is: [5] }],
    [flush, { test: 'run', is: [5] }],
    [flush],
    [
      { test: 'different', is: [3] },
      { test: 'count', by: 'colour', faces: ['red'], is: [5] },
    ],
    [
      { test: 'different', is: [2] },
      { test: 'different', by: 'suit', is: [3] },
    ],
  );
  // Two red pairs and another red card; a full house whose pair keeps to the suits of its three.
  const hands = [4, 36, 5108, 78 * 22, 13 * 12 * 4 * 3];
  expect(chancesOf(game)).toEqual(hands.map((count) => fraction(count, 2_598_960)));
});

test('the largest devices stay exact, far past what a double holds', PATIENT, () => {
  const faces = times(20, (index) => ({ label: `${index + 1}`, weight: 1000 - index }));
  const devices = [
    { kind: 'spinner', count: 6, faces },
    { kind: 'bag', count: 6, faces },
    { kind: 'dice', count: 6, sides: 20 },
  ];
  const held = 19_810n;
  const falling = (from) => times(6, (taken) => from - BigInt(taken)).reduce((a, b) => a * b);
  const noOnes = [0, 1, 2].map((device) => ({ test: 'lowest', device, min: 2 }));
  const every = held ** 6n * falling(held) * 20n ** 6n;
  const first = (held - 1000n) ** 6n * falling(held - 1000n) * 19n ** 6n;
  expect(chancesOf(gameOf(devices, noOnes, [{ test: 'total', min: 0 }]))).toEqual([
    fraction(first, every),
    fraction(every - first, every),
  ]);
});

test('the lines of the working add up to the expected value', () => {
  const [{ prizes, noPrize, expectedNetCents }] = betsOf(caseGame('Lucky dip'));
  expect(prizes[0]).toMatchObject({ chance: '1/35', netCents: 1300, addsCents: '260/7' });
  expect(noPrize).toMatchObject({ chance: '296/455', netCents: -200, addsCents: '-11840/91' });
  const sum = prizes.reduce(
    (total, line) => total.add(line.addsCents),
    new Fraction(noPrize.addsCents),
  );
  expect(sum.toFraction()).toBe(expectedNetCents);
});

test('a prize that cannot be won says why, and is not the top prize', () => {
  const total = (range) => [{ test: 'total', ...range }];
  const game = gameOf(
    [{ kind: 'dice', count: 2, sides: 6 }],
    total({ is: [13] }),
    total({ min: 2 }),
    total({ is: [7] }),
    total({ min: 5, max: 4 }),
  );
  game.bets[0].prizes[1].prizeCents = 100;
  const [bet] = betsOf(game);
  expect(bet.prizes.map(({ chance, neverWon }) => [chance, neverWon])).toEqual([
    ['0', 'impossible'],
    ['1', null],
    ['0', 'earlier-prize'],
    ['0', 'impossible'],
  ]);
  expect(bet).toMatchObject({
    topPrizeCents: 100,
    expectedNetCents: '0',
    houseEdge: 0,
    stdDevCents: 0,
  });
});
