import { expect, test } from 'vitest';
import { analyseStall } from '../../../main/games/stall/analysis';
import { isReadable, marksOf } from '../../../main/games/stall/marking';
import { stallTemplate } from '../../../main/games/stall/templates';

/** A seven has the chance 1/6, and the bet's expected value is −1/6. */
const seven = analyseStall(stallTemplate('over-under-seven')).bets[1];

test.each([
  ...['1/6', '6/36', '0.17', '.167', '0,1667', '17%', '16.7 %'].map((answer) => [answer, true]),
  ...['1/7', '17/100', '0.16', '0.2', '0.170', '16%', '17', '0', '-1/6'].map((answer) => [
    answer,
    false,
  ]),
])('the chance %s is marked %s', (answer, isRight) => {
  expect(marksOf({ chances: [answer], expected: '0' }, seven).chances).toEqual([
    { answer, isRight },
  ]);
});

test.each([
  ...['-1/6', '−0.17', '-0.167'].map((answer) => [answer, true]),
  ...['0.17', '1/6', '-0.2', '0', '-17'].map((answer) => [answer, false]),
])('the expected value %s is marked %s', (expected, isRight) => {
  expect(marksOf({ chances: ['0'], expected }, seven).expected.isRight).toBe(isRight);
});

test('what is not a number is not read as one', () => {
  expect(['', '.', '%', '-', '1/0', '1/', '1/2/3', '1e3', 'half'].filter(isReadable)).toEqual([]);
});
