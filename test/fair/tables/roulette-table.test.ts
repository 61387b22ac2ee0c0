import { beforeEach, expect, test } from 'vitest';
import { TestFair } from '../../support/test-fair';

let fair;

beforeEach(() => {
  fair = TestFair.open();
  fair.signUp('Ada', 0);
  fair.signUp('Ben', 1);
  fair.do('choose-game', { game: 'roulette' });
});

const chip = (spot, cents, seat = 0) => fair.try('add-chip', { seat, spot, cents });

test('each player is paid for their own spots on one spin', () => {
  chip('17', 100);
  chip('17-20', 200);
  chip('red', 500);
  fair.stackPocket('17');
  fair.do('ready', { seat: 0 });
  fair.bet({ 1: 2500 }, 'dozen2');
  expect(fair.balances()).toEqual([5000 + 3500 + 3400 - 500, 10_000]);
  expect(fair.table.recentPockets).toEqual(['17']);
  expect(fair.problems()).toEqual([]);
});

test('undo takes back one tap, and repeat lays the last bets again', () => {
  chip('17', 100);
  chip('red', 500);
  chip('17', 100);
  fair.do('undo-chip', { seat: 0 });
  const bets = [
    { spot: '17', cents: 100 },
    { spot: 'red', cents: 500 },
  ];
  expect(fair.table.seats[0].bets).toEqual(bets);
  fair.do('ready', { seat: 0 });
  fair.bet({ 1: 100 }, 'odd');
  fair.do('repeat-bet', { seat: 0 });
  expect(fair.table.seats[0].bets).toEqual(bets);
  fair.do('clear-bet', { seat: 0 });
  expect(fair.table.seats[0].bets).toEqual([]);
});

test('a bet off the layout, over a limit or after the lock is refused with the reason', () => {
  expect(chip('3-4', 100).message).toBe('"3-4" is not a spot on the double-zero layout.');
  expect(chip('17', 500).ok).toBe(true);
  expect(chip('17', 100).message).toContain('At most $5 on one spot');
  expect(chip('1-2-3-4-5-6', 1000).message).toContain('At most $5 on one spot');
  expect(chip('red', 2100).message).toContain('The most you can bet is $25');
  expect(chip('red', 2000).ok).toBe(true);
  const late = fair.request('add-chip', { seat: 1, spot: 'odd', cents: 100 });
  fair.stackPocket('0');
  fair.do('ready', { seat: 0 });
  fair.bet({ 1: 2500 }, 'even');
  expect(fair.send(late)).toMatchObject({
    code: 'stale',
    message: expect.stringContaining('too late'),
  });
  fair.stackPocket('00');
  fair.bet({ 0: 2000, 1: 100 }, 'red');
  expect(chip('red', 1000).message).toContain('You have $5');
});

test('no leaderboard gives the result away while the ball is running', () => {
  const board = () =>
    fair
      .do('leaderboard', { count: 2 }, 'projector')
      .standings.map(({ name, balanceCents }) => `${name} ${balanceCents}`);
  fair.stackPocket('17');
  fair.do('add-chip', { seat: 1, spot: '17', cents: 500 });
  fair.bet({ 0: 100 }, 'red');
  fair.do('ready', { seat: 1 });
  fair.pass(7);
  expect(board()).toEqual(['Ada 5000', 'Ben 5000']);
  fair.pass(1);
  expect(board()).toEqual(['Ben 22500', 'Ada 4900']);
});

test('a change of wheel returns chips that are no longer on the layout', () => {
  chip('00', 100);
  chip('0', 100, 1);
  fair.asOrganiser('change-settings', { changes: { roulette: { wheel: 'single-zero' } } });
  expect(fair.table.seats.slice(0, 2).map(({ bets }) => bets.length)).toEqual([0, 1]);
});

test('players keep their seats between games, unless the booth is fixed to one', () => {
  fair.do('choose-game', { game: 'blackjack' });
  expect(fair.balances()).toEqual([5000, 5000]);
  fair.asOrganiser('fix-game', { game: 'roulette' });
  expect(fair.table).toMatchObject({ game: 'roulette', games: ['roulette'] });
  expect(fair.try('choose-game', { game: 'blackjack' }).message).toBe(
    'This booth plays only roulette.',
  );
});
