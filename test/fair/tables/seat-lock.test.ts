import { describe, expect, test } from 'vitest';
import { ACTIONS } from '../../../main/contract/games/blackjack';
import { pick, seededRandom } from '../../../main/games/random';
import {
  passBehindDialog,
  passTouching,
  seatedNames,
  tableOf,
  ticketHolder,
} from '../../support/seats';
import { PLAYER_PIN } from '../../support/test-fair';

const isLocked = (fair, seat = 0) => fair.table.seats[seat].locked;

function lockedAda() {
  const { fair, ids } = tableOf(['Ada']);
  fair.stackCards('As 9c Kd 7h');
  fair.bet({ 0: 200 });
  fair.pass(10);
  fair.do('add-chip', { seat: 0, cents: 2500 });
  fair.pass(50);
  return { fair, ada: ids[0] };
}

describe('a seat whose player is idle', () => {
  test('is warned at 35 s, and locks at 45 s with its chips returned', () => {
    const { fair } = tableOf(['Ada']);
    fair.do('add-chip', { seat: 0, cents: 2500 });
    passTouching(fair, 36);
    expect(fair.table.countdowns).toMatchObject([{ kind: 'lock', seat: 0, remainingMs: 9000 }]);
    fair.pass(8.75);
    expect(isLocked(fair)).toBe(false);
    fair.pass(0.25);
    expect(fair.messages.at(-1).update.view.table.seats[0]).toMatchObject({
      locked: true,
      bets: [],
      balanceCents: 5000,
      may: { bet: false, repeat: false, ready: false, leave: true },
    });
  });

  test('takes no bet and shows no history, even after "still here" and a restart', async () => {
    const { fair, ada } = lockedAda();
    fair.do('still-here', { seat: 0 });
    fair.restart();
    for (const [type, input] of [['add-chip', { cents: 100 }], ['repeat-bet'], ['ready']]) {
      expect(fair.try(type, { seat: 0, ...input }).message, type).toContain('This seat is locked');
    }
    expect(fair.try('history', { playerId: ada }).code).toBe('forbidden');
    expect((await fair.serve('luck-story', { playerId: ada })).code).toBe('forbidden');
    expect(fair.try('sign-in', { playerId: ada, pin: '9999' }).code).toBe('wrong-pin');
    expect(isLocked(fair)).toBe(true);
  });

  // A format-1 booth offers only an empty seat to tap, or a scan, which names no seat.
  test.each([0, undefined, 4])('opens to its PIN, asked for seat %s', (seat) => {
    const { fair, ada } = lockedAda();
    const at = fair.do('sign-in', { playerId: ada, pin: PLAYER_PIN, seat }).seat;
    expect(at).toBe(seat ?? 0);
    fair.pass(30);
    expect(fair.table.seats[at]).toMatchObject({ locked: false, away: false });
    expect(fair.try('add-chip', { seat: at, cents: 100 }).ok).toBe(true);
    expect(seatedNames(fair)).toEqual(['Ada']);
  });

  test("opens to its own ticket, and not to another's", () => {
    const { fair } = tableOf([]);
    const [ada, ben] = ['Ada', 'Ben'].map((name) => ticketHolder(fair, name));
    fair.do('use-ticket', { code: ada.code, seat: 0 });
    fair.pass(50);
    expect(fair.try('use-ticket', { code: ben.code, seat: 0 }).code).toBe('not-now');
    expect(fair.try('set-pin', { seat: 0, pin: '9999', code: ada.code }).code).toBe('forbidden');
    expect(isLocked(fair)).toBe(true);
    expect(fair.do('use-ticket', { code: ada.code })).toEqual({ seat: 0 });
    expect(isLocked(fair)).toBe(false);
  });

  test('can be freed by anyone, and its money stays with its player', () => {
    const { fair, ada } = lockedAda();
    fair.do('leave', { seat: 0 });
    fair.signUp('Ben', 0);
    fair.do('sign-in', { playerId: ada, pin: PLAYER_PIN, seat: 1 });
    expect(fair.balances()).toEqual([5000, 5300]);
  });

  test("is not kept open by a neighbour's chips, nor waited for once it locks", () => {
    const { fair } = tableOf(['Ada', 'Ben']);
    passTouching(fair, 40, () => fair.do('clear-bet', { seat: 1 }));
    fair.stackCards('Ts 7c 9d Th');
    fair.bet({ 1: 500 });
    fair.pass(5.25);
    expect([isLocked(fair, 0), isLocked(fair, 1)]).toEqual([true, false]);
    expect(fair.table.roundIsOpen).toBe(true);
  });

  test('locks in a pause', () => {
    const { fair } = tableOf(['Ada']);
    fair.asOrganiser('pause-fair');
    passTouching(fair, 45);
    fair.asOrganiser('open-fair');
    expect(isLocked(fair)).toBe(true);
  });

  test('locks behind the desk, ready or not, but nobody is dealt to or signed out', () => {
    const { fair } = tableOf(['Ada', 'Ben']);
    fair.bet({ 0: 500 });
    fair.unlock('organiser');
    fair.pass(110);
    fair.do('lock');
    expect(fair.table.seats.slice(0, 2)).toMatchObject([
      { locked: true, bets: [], balanceCents: 5000 },
      { locked: true },
    ]);
  });

  test.each([
    [2, false],
    [20, true],
    [3600, true],
  ])('after 30 s and then a restart of %i s, is locked: %s', (seconds, locked) => {
    const { fair } = tableOf(['Ada']);
    fair.pass(30);
    fair.stop();
    fair.nowMs += seconds * 1000;
    fair.start();
    fair.pass(1);
    expect(isLocked(fair)).toBe(locked);
  });

  test('locks behind a dialog that nobody touches, such as the choice of game', () => {
    const { fair } = tableOf(['Ada']);
    for (let second = 0; second < 45; second++) {
      fair.do('cover-table', { covered: true });
      fair.pass(1);
    }
    expect(isLocked(fair)).toBe(true);
  });
});

describe('it is not idleness', () => {
  const patient = { turnSeconds: 600, turnWarnSeconds: 590 };

  test('to answer the warning', () => {
    const { fair } = tableOf(['Ada']);
    fair.pass(40);
    fair.do('still-here', { seat: 0 });
    expect(fair.table.countdowns).toEqual([]);
    fair.pass(44);
    expect(isLocked(fair)).toBe(false);
  });

  test('to sit out a long round, or to play one', () => {
    const { fair } = tableOf(['Ada', 'Ben'], patient);
    fair.stackCards('Ts 7c 9d Th');
    fair.bet({ 0: 500 });
    fair.pass(120);
    fair.act('stand');
    fair.pass(14);
    for (const seat of [0, 1]) expect(fair.try('add-chip', { seat, cents: 100 }).ok).toBe(true);
  });

  test('to wait for others while ready', () => {
    const { fair } = tableOf(['Ada', 'Ben'], { blackjackBetSeconds: 600 });
    fair.bet({ 0: 500 });
    passTouching(fair, 100, () => fair.do('clear-bet', { seat: 1 }));
    expect(fair.table.seats[0]).toMatchObject({ locked: false, ready: true });
  });

  test("to be kept from the table by a neighbour's sign-up, for up to 90 s", () => {
    const { fair } = tableOf(['Ada']);
    passBehindDialog(fair, 134);
    expect(isLocked(fair)).toBe(false);
    passBehindDialog(fair, 1);
    expect(isLocked(fair)).toBe(true);
  });

  test("at a practice seat, or at a dealer's", () => {
    const { fair, ids } = tableOf(['Ada']);
    fair.do('practise', { seat: 1 });
    passTouching(fair, 100);
    expect([isLocked(fair, 0), isLocked(fair, 1)]).toEqual([true, false]);
    fair.unlock('dealer', 'second');
    fair.do('run-table', { mode: 'screen', game: 'blackjack' }, 'second');
    fair.do('seat-player', { playerId: ids[0], seat: 0 }, 'second');
    fair.pass(100);
    expect(fair.try('add-chip', { seat: 0, cents: 100 }, 'second').ok).toBe(true);
  });
});

describe('setting a PIN', () => {
  test("needs the seat's own ticket, and works once", () => {
    const { fair } = tableOf([]);
    const [ada, ben] = ['Ada', 'Ben'].map((name) => ticketHolder(fair, name));
    fair.do('use-ticket', { code: ada.code, seat: 0 });
    const setPin = (code) => fair.try('set-pin', { seat: 0, pin: '9999', code });
    expect(setPin().message).toContain('needs your ticket');
    expect(setPin(ben.code).message).toContain('not for this player');
    expect(fair.try('check-ticket', { seat: 0, code: ben.code }).ok).toBe(false);
    expect(fair.try('sign-in', { playerId: ada.playerId, pin: '9999' }).ok).toBe(false);
    expect(setPin(ada.code).ok).toBe(true);
    expect(fair.try('sign-in', { playerId: ada.playerId, pin: '9999' }).ok).toBe(true);
    expect(setPin(ada.code).message).toContain('Only the organiser');
  });

  test('a player whom a dealer signed up can find their name, but not one that is only on the roster', () => {
    const { fair } = tableOf([]);
    fair.unlock('dealer');
    const { playerId } = fair.do('add-player', { name: 'Dee' });
    fair.do('lock');
    fair.asOrganiser('add-roster', {
      people: [{ row: 1, name: 'Dean Hart', givenName: null, externalId: null }],
    });
    expect(fair.do('find-me', { name: 'De' })).toEqual([]);
    expect(fair.do('find-me', { name: 'De', evenWithoutPin: true })).toEqual([
      { playerId, name: 'Dee', hasPin: false },
    ]);
  });
});

test.each([1, 2, 3, 4, 5, 6])("no run of taps moves a locked seat's money (seed %i)", (seed) => {
  const random = seededRandom(seed);
  const { fair } = tableOf([], { stillHereSeconds: 600 }, seed);
  const ada = ticketHolder(fair, 'Ada');
  const ben = ticketHolder(fair, 'Ben');
  const entries = () => fair.store.all('SELECT * FROM transfers WHERE player_id = ?', ada.playerId);
  const adasSeat = () => fair.table.seats.find((seat) => seat?.playerId === ada.playerId);
  const spot = () => (fair.table.game === 'roulette' ? 'red' : 'circle');
  const finishRound = () => {
    for (let turn; (turn = fair.table.blackjack?.turn);) fair.act(turn.choices[0].action);
  };
  const seat = () => pick([0, 0, 1, 2], random);
  const taps = [
    () => fair.try('add-chip', { seat: seat(), cents: 100, spot: spot() }),
    () => fair.try(pick(['repeat-bet', 'ready', 'ready', 'still-here'], random), { seat: seat() }),
    () => fair.try(pick(['undo-chip', 'clear-bet', 'practise'], random), { seat: seat() }),
    () => fair.try('act', { seat: seat(), action: pick(ACTIONS, random) }),
    () => fair.try('set-pin', { seat: 0, pin: '9999', code: pick([undefined, ben.code], random) }),
    () => fair.try('sign-in', { playerId: ada.playerId, pin: '9999', seat: seat() }),
    () => fair.try('use-ticket', { code: ben.code, seat: seat() }),
    () => fair.try('choose-game', { game: pick(['blackjack', 'roulette'], random) }),
    () => fair.try(pick(['repeat-all', 'start-round', 'touch'], random)),
    () => fair.try('cover-table', { covered: random(2) === 0 }),
    () => fair.pass(random(12)),
    () => random(10) === 0 && fair.restart(),
  ];

  let tapsWhileLocked = 0;
  for (let visit = 0; visit < 4; visit++) {
    // She plays a round, so that Repeat has a bet, and walks away from more chips.
    finishRound();
    for (const at of [0, 1, 2]) fair.try('leave', { seat: at });
    fair.do('cover-table', { covered: false });
    fair.do('use-ticket', { code: ada.code, seat: 0 });
    fair.bet({ 0: 100 }, spot());
    finishRound();
    fair.do('add-chip', { seat: 0, cents: 500, spot: spot() });
    fair.pass(60);
    const before = entries();
    for (let tap = 0; tap < 80; tap++) {
      pick(taps, random)();
      if (!adasSeat()) continue;
      tapsWhileLocked++;
      expect(adasSeat()).toMatchObject({ locked: true, bets: [], ready: false, hasPin: false });
    }
    expect(entries()).toEqual(before);
  }
  expect(tapsWhileLocked).toBeGreaterThan(100);
  expect(fair.problems()).toEqual([]);
});
