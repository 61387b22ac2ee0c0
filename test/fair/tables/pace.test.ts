import { describe, expect, test } from 'vitest';
import { showTimeMs } from '../../../main/contract/timing';
import { PLAYER_PIN, TestFair } from '../../support/test-fair';

function tableOfTwo(settings) {
  const fair = TestFair.open(settings);
  return { fair, ada: fair.signUp('Ada', 0), ben: fair.signUp('Ben', 1) };
}

const names = (fair) => fair.table.seats.filter(Boolean).map(({ name }) => name);

/** Lets the screen finish showing the last command. */
function watch(fair) {
  fair.pass(Math.ceil(showTimeMs(fair.messages.at(-1).update.events, false) / 250) / 4);
}

describe('starting a round', () => {
  test('waits 20 s after the first is ready, and never stakes unconfirmed chips', () => {
    const { fair } = tableOfTwo();
    fair.do('add-chip', { seat: 1, cents: 2500 });
    fair.stackCards('Ts 7c 9d Th');
    fair.bet({ 0: 500 });
    fair.pass(19.5);
    expect(fair.table.roundIsOpen).toBe(false);
    expect(fair.table.countdowns).toMatchObject([{ kind: 'betting', remainingMs: 500 }]);
    fair.pass(0.5);
    expect(fair.table.roundIsOpen).toBe(true);
    expect(fair.balances()).toEqual([4500, 5000]);
    expect(fair.messages.at(-1)).toMatchObject({
      topic: 'update',
      update: { view: { table: { roundIsOpen: true } } },
    });
  });

  test('roulette waits 30 s', () => {
    const { fair } = tableOfTwo();
    fair.do('choose-game', { game: 'roulette' });
    fair.bet({ 0: 500 }, 'red');
    fair.pass(29.5);
    expect(fair.table.lastSpin).toBeNull();
    fair.pass(0.5);
    expect(fair.table.lastSpin.bets).toHaveLength(1);
  });

  test('does not wait for someone who leaves', () => {
    const { fair } = tableOfTwo();
    fair.stackCards('Ts 7c 9d Th');
    fair.bet({ 0: 500 });
    fair.do('leave', { seat: 1 });
    expect(fair.table.roundIsOpen).toBe(true);
  });
});

describe('walking away', () => {
  function sitBenOut() {
    const { fair } = tableOfTwo();
    fair.stackCards('Ts 7c 9d Th');
    fair.bet({ 0: 500 });
    fair.pass(20);
    expect(fair.table.seats[1].away).toBe(true);
    return fair;
  }

  test('sitting out a round signs a player out', () => {
    const fair = sitBenOut();
    fair.act('stand');
    fair.pass(14);
    expect(names(fair)).toEqual(['Ada', 'Ben']);
    fair.pass(6);
    expect(names(fair)).toEqual(['Ada']);
  });

  test('unless they are still here', () => {
    const fair = sitBenOut();
    fair.do('still-here', { seat: 1 });
    fair.act('stand');
    fair.pass(30);
    expect(names(fair)).toEqual(['Ada', 'Ben']);
  });

  test('in a hand: after 30 s insurance is declined, the hand stands and settles, and they are signed out', () => {
    const { fair, ada } = tableOfTwo();
    fair.stackCards('Ts 9s Ac Td 9d 7h');
    fair.bet({ 0: 1000, 1: 1000 });
    watch(fair);
    expect(fair.table.countdowns).toMatchObject([{ kind: 'turn', seat: 0, showFromMs: 10_000 }]);
    fair.pass(29.5);
    expect(fair.table.blackjack.turn.seat).toBe(0);
    fair.pass(0.5);
    // Ben's clock did not run while the table waited for Ada.
    expect(fair.table.countdowns[0]).toMatchObject({ seat: 1 });
    expect(fair.table.countdowns[0].remainingMs).toBeGreaterThanOrEqual(30_000);
    fair.act('decline', 'stand');
    expect(names(fair)).toEqual(['Ben']);
    fair.do('sign-in', { playerId: ada, pin: PLAYER_PIN, seat: 0 });
    expect(fair.balances()).toEqual([6000, 5000]);
  });

  test('a restart gives the whole time again', () => {
    const { fair } = tableOfTwo();
    fair.stackCards('Ts 9s 7c Td 9d 7h');
    fair.bet({ 0: 1000, 1: 1000 });
    fair.pass(29);
    fair.restart();
    fair.pass(29);
    expect(fair.table.blackjack.turn.seat).toBe(0);
  });

  test('no clock runs on a player while the desk covers the table', () => {
    const { fair } = tableOfTwo();
    fair.stackCards('Ts 9s 7c Td 9d 7h');
    fair.bet({ 0: 1000, 1: 1000 });
    fair.unlock('organiser');
    fair.pass(100);
    fair.do('lock');
    fair.pass(29);
    expect(fair.table.blackjack.turn.seat).toBe(0);
  });

  test('an untouched table empties, but a touch keeps it', () => {
    const { fair } = tableOfTwo();
    fair.pass(40);
    fair.do('touch');
    fair.pass(40);
    expect(fair.table.seats[0].away).toBe(false);
    fair.pass(22);
    expect(names(fair)).toEqual([]);
  });

  test('the desk locks after two idle minutes, and dealer mode after ten', () => {
    const fair = TestFair.open();
    fair.unlock('organiser');
    fair.unlock('dealer', 'second');
    fair.pass(119);
    expect(fair.view().staff).toBe('organiser');
    fair.pass(1);
    expect([fair.view().staff, fair.view('second').staff]).toEqual([null, 'dealer']);
    fair.pass(480);
    expect(fair.view('second').staff).toBeNull();
  });
});

describe("the fair's countdown", () => {
  test('stands still while paused, while the app is down and while the computer sleeps', () => {
    const fair = TestFair.open();
    fair.pass(60);
    expect(fair.view().fair.remainingMs).toBe(119 * 60_000);
    fair.stop();
    fair.nowMs += 3_600_000;
    fair.start();
    fair.asOrganiser('pause-fair');
    fair.pass(60);
    fair.asOrganiser('open-fair');
    expect(fair.view().fair.remainingMs).toBe(119 * 60_000);
    fair.nowMs += 3_600_000;
    fair.pass(0.25);
    expect(fair.view().fair.remainingMs).toBe(119 * 60_000 - 2000);
  });

  test('at zero a round under way finishes, and no new bet is taken until it is extended', () => {
    const fair = TestFair.open({ lengthMinutes: 1 });
    fair.pass(50);
    fair.signUp('Ada', 0);
    fair.stackCards('6s 7c 5d Th Td');
    fair.bet({ 0: 1000 });
    fair.pass(10);
    expect(fair.view().fair).toMatchObject({ state: 'closed', remainingMs: 0 });
    fair.act('double');
    expect(fair.balances()).toEqual([7000]);
    expect(fair.try('add-chip', { seat: 0, cents: 100 }).message).toContain('The fair has closed');
    fair.asOrganiser('extend-fair', { minutes: 5 });
    expect(fair.view().fair).toMatchObject({ state: 'open', remainingMs: 300_000 });
  });
});
