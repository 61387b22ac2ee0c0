import { expect, test } from 'vitest';
import { nextMoment } from '../../../renderer/shared/standings/moments';

const led = (playerId, more = {}, tied = false) => ({
  standings: [{ playerId, tied }],
  playerCount: 5,
  ...more,
});
const won = (seq, cents) => ({ biggestWin: { seq, cents } });

/** What is told at each look at the board. */
function tellings(...boards) {
  let told = null;
  return boards.map((board) => {
    const [moment, after] = nextMoment(told, board, 2500);
    told = after;
    return moment?.kind ?? '-';
  });
}

test('a leader is new once, and not at first sight, in a tie, or on coming back from one', () => {
  const boards = [led(1), led(2, {}, true), led(1), led(2), led(2)];
  expect(tellings(...boards)).toEqual(['-', '-', '-', 'leader', '-']);
});

test('a record comes before the leader that it made; a small one, or an older one, is no news', () => {
  const big = led(2, won(9, 17_500));
  const boards = [led(1), led(1, won(3, 500)), big, big, big, led(2, won(5, 3000))];
  expect(tellings(...boards)).toEqual(['-', '-', 'record', 'leader', '-', '-']);
});

test('freezing, thawing and narrowing to a class are not news', () => {
  const boards = [led(1), led(2, { frozen: true }), led(3), led(4, { className: '7A' })];
  expect(tellings(...boards)).toEqual(['-', '-', '-', '-']);
});
