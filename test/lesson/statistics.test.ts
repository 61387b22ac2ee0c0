import { expect, test } from 'vitest';
import { sumOf } from '../../main/contract/money';
import { settingsSchema } from '../../main/contract/settings';
import { checkWheel } from '../../main/games/roulette/lesson/wheel-counts';
import { checkRate, chiSquareTail } from '../../main/games/statistics';
import { prizeShares, rerunFair } from '../../main/lesson/rerun';
import { extendTrail, pointsOf, startTrail } from '../../main/lesson/trail';

// The figures in these two tables are SciPy's, from stats.binom and stats.chi2.
test.each([
  [74, 1330, 0.047451, 0.18473979280987338, 48, 79],
  [0, 10, 0.4, 0.0120932352, 1, 7],
  [9, 10, 0.4, 0.0033554432, 1, 7],
  [47_000, 1_000_000, 0.047451, 0.033881788829981885, 47_035, 47_868],
  [0, 0, 0, 1, 0, 0],
])('%i hits in %i trials at a chance of %f', (hits, trials, chance, p, low, high) => {
  expect(checkRate(hits, trials, chance)).toMatchObject({ p: expect.closeTo(p, 9), low, high });
});

test.each([
  [0, 37, 1],
  [34.5, 37, 0.5868290726556702],
  [52.192, 37, 0.05000305314964172],
  [20, 36, 0.9857223864029503],
  [80, 36, 3.470462419146162e-5],
  [5000, 37, 0],
])('chi-square %f on %i degrees of freedom', (chiSquare, degrees, p) => {
  expect(chiSquareTail(chiSquare, degrees)).toBeCloseTo(p, 10);
});

function wheelOf(hitsAt) {
  const pockets = Array.from({ length: 38 }, (_, at) => ({ pocket: `${at}`, hits: hitsAt(at) }));
  return checkWheel({ wheel: 'double-zero', pockets, spins: sumOf(pockets, ({ hits }) => hits) });
}

test('with few spins, p is simulated, because the chi-square curve would cry foul', () => {
  // Three spins with a repeat: 1 − (37 × 36) / 38² of fair wheels do that.
  const repeat = wheelOf((at) => [2, 1][at] ?? 0);
  expect(repeat.simulated).toBe(true);
  expect(repeat.p).toBeCloseTo(1 - (37 * 36) / 38 ** 2, 2);
  expect(chiSquareTail(repeat.chiSquare, 37)).toBeLessThan(0.01);
  expect(wheelOf((at) => Number(at === 0)).p).toBe(1);
});

test('with many spins, a biased wheel is found', () => {
  expect(wheelOf(() => 10)).toMatchObject({ simulated: false, chiSquare: 0, p: 1 });
  expect(wheelOf((at) => (at === 0 ? 50 : 10)).p).toBeLessThan(0.001);
});

test('a trail stays short, even, and whole at both ends', () => {
  const trail = startTrail(0, 10);
  for (let point = 1; point <= 1001; point++) extendTrail(trail, point);
  expect(pointsOf(trail)).toEqual([0, 128, 256, 384, 512, 640, 768, 896, 1001]);
});

test('those tied on the prize line share what is left', () => {
  expect(prizeShares([5, 9, 5, 1], 2)).toEqual([0.5, 1, 0.5, 0]);
  expect(prizeShares([0, 0, 0, 0], 2)).toEqual([0.5, 0.5, 0.5, 0.5]);
});

test('in a usual fair the bold take the prizes, and the chart-followers keep the most', () => {
  const { styles } = rerunFair(settingsSchema.parse({}), { players: 30, roundsEach: 40 });
  const [timid, chart, bold] = styles;
  expect(sumOf(styles, (style) => 10 * style.prizeShare)).toBeCloseTo(2, 9);
  expect(bold.prizeShare).toBeGreaterThan(2 * chart.prizeShare);
  expect(chart.prizeShare).toBeGreaterThan(timid.prizeShare);
  expect(chart.meanCents).toBeGreaterThan(Math.max(timid.meanCents, bold.meanCents));
});

test('a re-run repeats itself, keeps to the limits, and matches a sum that can be done exactly', () => {
  const settings = settingsSchema.parse({ rouletteMaxCents: 1000, blackjackMaxCents: 200 });
  const rerun = rerunFair(settings, { players: 9, roundsEach: 1 });
  expect(rerunFair(settings, { players: 9, roundsEach: 1 })).toEqual(rerun);
  expect(rerun.styles.map((style) => style.betCents)).toEqual([100, 200, 1000]);
  const bold = rerun.styles[2];
  const standardError = (3000 * Math.sqrt((12 / 38) * (26 / 38))) / Math.sqrt(3 * rerun.fairs);
  expect(bold.meanMarginCents / (2 * standardError)).toBeCloseTo(1, 1);
  expect(Math.abs(bold.meanCents - (5000 - 1000 / 19))).toBeLessThan(3 * standardError);
});
