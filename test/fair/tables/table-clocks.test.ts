import { describe, expect, test } from 'vitest';
import { passBehindDialog, seatedNames, tableOf } from '../../support/seats';
import { PLAYER_PIN } from '../../support/test-fair';

const SEVEN = ['Ada', 'Ben', 'Cy', 'Dee', 'Eve', 'Flo', 'Gus'];
const bettors = (fair) => fair.table.lastSpin?.bets.map(({ seat }) => seat) ?? [];

function rouletteTable(players) {
  const table = tableOf(players, { rouletteBetSeconds: 20, idleSeconds: 600 });
  table.fair.do('choose-game', { game: 'roulette' });
  return table;
}

/** How long the wheel waits while `tap` is done once a second. */
function secondsUntilSpin(fair, tap) {
  let seconds = 0;
  for (; !fair.table.lastSpin && seconds < 300; seconds++) {
    tap(seconds);
    fair.pass(1);
  }
  return seconds;
}

describe('the betting clock', () => {
  test.each([4, 7])('shuts out none of seven who bet in turn, at %i s each', (seconds) => {
    const { fair } = rouletteTable(SEVEN);
    for (const seat of SEVEN.keys()) {
      fair.pass(seconds);
      fair.bet({ [seat]: 100 }, 'red');
    }
    expect(bettors(fair)).toEqual([0, 1, 2, 3, 4, 5, 6]);
  });

  test('leaves 8 s after a chip, and says so', () => {
    const { fair } = rouletteTable(['Ada', 'Ben']);
    fair.bet({ 0: 100 }, 'red');
    fair.pass(19);
    const { update } = fair.try('add-chip', { seat: 1, cents: 100, spot: 'odd' });
    expect(update.view.table.countdowns).toMatchObject([{ kind: 'betting', remainingMs: 8000 }]);
    expect(secondsUntilSpin(fair, () => {})).toBe(8);
    expect(bettors(fair)).toEqual([0]);
  });

  const chip = (fair) => fair.do('add-chip', { seat: 1, cents: 100, spot: 'odd' });
  test.each([
    [
      'dripping chips',
      (fair, second) => (second % 2 ? fair.do('undo-chip', { seat: 1 }) : chip(fair)),
    ],
    [
      'toggling Ready',
      (fair) => [true, false].map((ready) => fair.do('ready', { seat: 1, ready })),
    ],
    ['signing in again', (fair, _, ben) => fair.do('sign-in', { playerId: ben, pin: PLAYER_PIN })],
  ])('gives way by at most 30 s to someone %s', (_, tap) => {
    const { fair, ids } = rouletteTable(['Ada', 'Ben', 'Cy']);
    chip(fair);
    fair.bet({ 0: 100 }, 'red');
    expect(secondsUntilSpin(fair, (second) => tap(fair, second, ids[1]))).toBe(50);
  });

  test('gives way by at most 90 s to everyone together', () => {
    const { fair } = rouletteTable(SEVEN);
    fair.bet({ 0: 100 }, 'red');
    const tap = (second) => fair.do('clear-bet', { seat: 1 + (second % 6) });
    expect(secondsUntilSpin(fair, tap)).toBe(110);
  });

  test('does not wait for someone who moves to another table', () => {
    const { fair, ids } = rouletteTable(['Ada', 'Ben']);
    fair.bet({ 0: 100 }, 'red');
    fair.do('sign-in', { playerId: ids[1], pin: PLAYER_PIN }, 'second');
    expect(bettors(fair)).toEqual([0]);
    expect(fair.problems()).toEqual([]);
  });

  test('nor for someone whom a new limit leaves unable to bet', () => {
    const { fair, ids } = rouletteTable(['Ada', 'Ben']);
    fair.asOrganiser('adjust-balance', { playerId: ids[1], cents: -4900, reason: 'Lost' });
    fair.bet({ 0: 500 }, 'red');
    fair.asOrganiser('change-settings', { changes: { rouletteMinCents: 500 } });
    fair.pass(0.25);
    expect(bettors(fair)).toEqual([0]);
  });
});

describe('behind a dialog', () => {
  function dealtHand() {
    const { fair } = tableOf(['Ada']);
    fair.stackCards('Ts 7c 9d Th');
    fair.bet({ 0: 500 });
    fair.pass(15);
    return { fair, leftMs: fair.table.countdowns[0].remainingMs };
  }

  test("a turn's clock stands still, and then goes on from where it was", () => {
    const { fair, leftMs } = dealtHand();
    passBehindDialog(fair, 80);
    expect(fair.table.countdowns).toMatchObject([{ remainingMs: leftMs + 10_000, heldMs: 10_000 }]);
    fair.do('cover-table', { covered: false });
    expect(fair.table.countdowns).toEqual([
      { kind: 'turn', seat: 0, showFromMs: 10_000, remainingMs: leftMs },
    ]);
  });

  test('nobody is signed out', () => {
    const { fair } = tableOf(['Ada']);
    fair.pass(55);
    expect(fair.table.seats[0].away).toBe(true);
    passBehindDialog(fair, 80);
    expect(seatedNames(fair)).toEqual(['Ada']);
  });

  test('a round waits for 90 s more at most, however often a dialog is opened', () => {
    const { fair } = rouletteTable(['Ada', 'Ben']);
    fair.bet({ 0: 100 }, 'red');
    const reopen = () => [false, true].map((covered) => fair.do('cover-table', { covered }));
    expect(secondsUntilSpin(fair, reopen)).toBe(110);
  });

  test('a screen that dies holds nothing for long', () => {
    const { fair } = rouletteTable(['Ada', 'Ben']);
    fair.bet({ 0: 100 }, 'red');
    fair.do('cover-table', { covered: true });
    expect(secondsUntilSpin(fair, () => {})).toBe(28);
  });

  test("at another booth, this table's clocks run", () => {
    const { fair } = rouletteTable(['Ada', 'Ben']);
    fair.bet({ 0: 100 }, 'red');
    expect(secondsUntilSpin(fair, () => fair.do('cover-table', { covered: true }, 'second'))).toBe(
      20,
    );
  });
});
