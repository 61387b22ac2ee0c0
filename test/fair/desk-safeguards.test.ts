import { expect, test } from 'vitest';
import { expectRefusal } from '../support/dealer-fair';
import { fairWith, restart } from '../support/desk-fair';
import { ORGANISER_PIN, TestFair } from '../support/test-fair';

const board = (fair) => fair.do('leaderboard', { count: 10 });

function finalFair(settings = {}) {
  const fair = fairWith({ Ada: 70, Ben: 60, Cy: 40 }, settings);
  fair.do('close-fair');
  fair.do('finalise');
  return fair;
}

test('a ceremony that is closed early keeps its winners secret, until it is finished', () => {
  const fair = finalFair();
  fair.do('reveal', { shown: 1 });
  fair.do('reveal', { shown: null });
  restart(fair);
  expect(board(fair)).toMatchObject({ sealed: true, standings: [], ceremony: null });
  expect(fair.do('history', { playerId: fair.ids.Ada }).rank).toBeNull();
  expect(fair.do('prize-giving').ceremonyShown).toBe(1);
  expect(fair.do('dashboard').winnersAreSecret).toBe(true);

  fair.do('reveal', { shown: 2 });
  fair.do('reveal', { shown: null });
  expect(board(fair).standings.map(({ name }) => name)).toEqual(['Ada', 'Ben', 'Cy']);
  // Once everybody knows, showing it again and stopping half way hides nothing.
  fair.do('reveal', { shown: 0 });
  fair.do('reveal', { shown: null });
  expect(board(fair).sealed).toBe(false);
  expect(fair.do('prize-giving').ceremonyShown).toBeNull();
});

test('a speech does not lock the desk, and the lock is back after the ceremony', () => {
  const fair = finalFair({ deskLockMinutes: 1 });
  fair.do('reveal', { shown: 1 });
  fair.pass(600);
  expect(fair.view().staff).toBe('organiser');
  fair.do('reveal', { shown: null });
  fair.pass(61);
  expect(fair.view().staff).toBeNull();
});

test.each([
  [{ startingCents: 100, blackjackMinCents: 200 }, 'blackjack: its smallest bet would be $2'],
  [{ rouletteMinCents: 6000, rouletteMaxCents: 9000 }, 'roulette: its smallest bet would be $60'],
])('settings under which nobody can bet are refused: %j', (changes, words) => {
  expectRefusal(fairWith(), 'change-settings', { changes }, 'invalid', words);
});

test('a fair that was stored with such settings opens, and can be mended a step at a time', () => {
  const fair = fairWith();
  fair.store.run(
    "UPDATE fair SET settings = json_set(settings, '$.startingCents', 100, '$.blackjackMinCents', 500)",
  );
  restart(fair);
  for (const changes of [{ volume: 1 }, { blackjackMinCents: 400 }, { startingCents: 400 }]) {
    fair.do('change-settings', { changes });
    expect(fair.view().fair.settings).toMatchObject(changes);
  }
});

test('a countdown that is switched off remembers its length', () => {
  const fair = fairWith({}, { lengthMinutes: 45 });
  fair.do('change-settings', { changes: { lengthMinutes: null } });
  fair.do('change-settings', { changes: { volume: 1 } });
  restart(fair);
  expect(fair.view().fair.settings).toMatchObject({ lengthMinutes: null, lengthWhenOnMinutes: 45 });
});

test.each(['dealer', 'organiser'])(
  "the dealer's PIN forgives no guess at the %s's door",
  (role) => {
    const fair = TestFair.open();
    fair.asOrganiser('set-staff-pin', { role: 'dealer', pin: '135790' });
    const guess = () => fair.try('unlock', { role, pin: '000000' }).code;
    expect([guess(), guess()]).toEqual(['wrong-pin', 'wrong-pin']);
    fair.do('unlock', { role: 'dealer', pin: '135790' });
    expect([guess(), guess()]).toEqual(['wrong-pin', 'slow-down']);
    fair.pass(3);
    fair.do('unlock', { role, pin: ORGANISER_PIN });
    expect([guess(), guess()]).toEqual(['wrong-pin', 'wrong-pin']);
  },
);

test("the board narrows to a class, keeping the fair's ranks, and the room's follows the desk", () => {
  const fair = fairWith({ Ada: 70, Ben: 60, Cy: 40 });
  for (const name of ['Ben', 'Cy'])
    fair.do('set-class', { playerId: fair.ids[name], className: '7B' });
  const narrowed = {
    playerCount: 2,
    standings: [
      { name: 'Ben', rank: 2, prize: 2 },
      { name: 'Cy', rank: 3 },
    ],
  };
  expect(fair.do('leaderboard', { count: 5, className: '7b' })).toMatchObject(narrowed);
  expect(fair.do('prize-giving', { className: '7B' })).toMatchObject(narrowed);
  expectRefusal(fair, 'narrow-board', { className: '9Z' }, 'not-found', '7B');

  const room = () => fair.do('leaderboard', { count: 5, forRoom: true });
  fair.do('narrow-board', { className: '7b' });
  restart(fair);
  expect(room()).toMatchObject({ ...narrowed, className: '7B' });
  expect(board(fair).playerCount).toBe(3);
  fair.do('narrow-board', { className: null });
  expect(room().playerCount).toBe(3);
});
