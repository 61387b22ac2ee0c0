import { rmSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { ORGANISER_PIN, PLAYER_PIN, TestFair } from '../support/test-fair';

let fair;
let ada;

beforeEach(() => {
  fair = TestFair.open();
  ada = fair.signUp('Ada Lovelace', 0);
  fair.signUp('Ben', 1);
});

function expectRefusal(request, code, words) {
  const before = fair.dump();
  expect(fair.send(request)).toMatchObject({
    ok: false,
    code,
    message: expect.stringContaining(words),
  });
  expect(fair.dump()).toBe(before);
}

const refuses = (type, input, code, words) => expectRefusal(fair.request(type, input), code, words);

/** Ben sits it out. */
function loseDownTo(cents) {
  fair.do('leave', { seat: 1 });
  while (fair.balances()[0] > cents) {
    fair.stackCards('Ts Tc 7d Th');
    fair.bet({ 0: Math.min(2500, fair.balances()[0] - cents) });
    fair.act('stand');
  }
}

describe('a bet', () => {
  test.each([
    [{ seat: 0, cents: 2600 }, 'limit', 'The most you can bet is $25'],
    [{ seat: 0, cents: 150 }, 'invalid', 'whole amount'],
    [{ seat: 0, cents: 0 }, 'invalid', 'cents must be at least 1'],
    [{ seat: 0, cents: -100 }, 'invalid', 'cents must be at least 1'],
    [{ seat: 0, cents: 100.5 }, 'invalid', 'cents must be a whole number'],
    [{ seat: 0, cents: '100' }, 'invalid', 'cents must be a number'],
    [{ seat: 0, cents: 100, spot: 'red' }, 'invalid', 'Blackjack has no "red" bet'],
    [{ seat: 2, cents: 100 }, 'forbidden', 'Nobody is signed in'],
    [{ seat: 7, cents: 100 }, 'invalid', 'seat must be at most 6'],
  ])('%j is refused', (input, code, words) => refuses('add-chip', input, code, words));

  test('is told to try a smaller chip only while one would fit', () => {
    fair.do('add-chip', { seat: 0, cents: 2000 });
    refuses('add-chip', { seat: 0, cents: 1000 }, 'limit', 'Try a smaller chip');
    fair.do('add-chip', { seat: 0, cents: 500 });
    refuses('add-chip', { seat: 0, cents: 100 }, 'limit', 'You are there already');
  });

  test('must reach the minimum before it is confirmed', () => {
    fair.asOrganiser('change-settings', { changes: { blackjackMinCents: 500 } });
    fair.do('add-chip', { seat: 0, cents: 100 });
    refuses('ready', { seat: 0 }, 'limit', 'The smallest bet is $5');
  });

  test('cannot pass the balance, by chips or by repeating', () => {
    loseDownTo(300);
    refuses('add-chip', { seat: 0, cents: 500 }, 'cannot-afford', 'You have $3');
    refuses('repeat-bet', { seat: 0 }, 'cannot-afford', 'You have $3');
  });

  test("is not made stale by another player's", () => {
    const bens = fair.request('add-chip', { seat: 1, cents: 100 });
    fair.bet({ 0: 500 });
    expect(fair.send(bens).ok).toBe(true);
  });

  test('is refused while the fair is paused, and chips on the felt go back', () => {
    fair.bet({ 0: 500 });
    fair.asOrganiser('pause-fair');
    expect(fair.table.seats[0]).toMatchObject({ bets: [], ready: false, balanceCents: 5000 });
    refuses('add-chip', { seat: 0, cents: 100 }, 'not-now', 'paused');
  });
});

describe('in a hand', () => {
  beforeEach(() => {
    fair.stackCards('5s 9h 6c 4d 8h Th 2c 3c');
    fair.bet({ 0: 500, 1: 500 });
  });

  test.each([
    ['act', { seat: 1, action: 'stand' }, "It is Ada Lovelace's turn"],
    ['act', { seat: 0, action: 'split' }, 'You cannot split now. You can hit or stand or double.'],
    ['act', { seat: 0, action: 'insure' }, 'You cannot insure now'],
    ['act', { seat: 0, action: 'surrender' }, 'You cannot surrender now'],
    ['add-chip', { seat: 0, cents: 100 }, 'Bets are locked'],
    ['leave', { seat: 1 }, 'A dealt hand must be played out'],
    ['choose-game', { game: 'roulette' }, 'Bets are locked'],
  ])('%s %j is refused', (type, input, words) => refuses(type, input, 'not-now', words));

  test('a double tap deals one card', () => {
    const [first, second] = [1, 2].map(() => fair.request('act', { seat: 0, action: 'hit' }));
    fair.send(first);
    expectRefusal(second, 'stale', 'moved on');
    expectRefusal({ ...second, revision: undefined }, 'stale', 'moved on');
    expect(fair.table.blackjack.seats[0].hands[0].cards).toEqual(['5s', '4d', '2c']);
  });

  test('a repeated request gets its first events and the present view, even after a restart', () => {
    const request = fair.request('act', { seat: 0, action: 'double' });
    const reply = fair.send(request);
    fair.restart();
    const before = fair.dump();
    expect(fair.send(request)).toEqual({
      ...reply,
      update: { ...reply.update, view: fair.view() },
    });
    expect(fair.dump()).toBe(before);
    expectRefusal({ ...request, type: 'leave', input: { seat: 0 } }, 'invalid', 'already used');
  });

  test('a command that finds the disk working again ends the trouble in its own reply', () => {
    fair.store.run('PRAGMA query_only = ON');
    expect(fair.try('act', { seat: 0, action: 'hit' }).code).toBe('storage');
    expect(fair.view().storageTrouble).toContain('Play has stopped');
    fair.store.run('PRAGMA query_only = OFF');
    expect(fair.try('act', { seat: 0, action: 'hit' }).update.view.storageTrouble).toBeNull();
  });

  test('a player cannot move to another booth', () => {
    expect(fair.try('sign-in', { playerId: ada, pin: PLAYER_PIN }, 'second').message).toContain(
      'finish the round',
    );
  });
});

test('what a player cannot pay for is not offered, and is refused', () => {
  loseDownTo(500);
  fair.stackCards('8s Ac 8d 5h');
  fair.bet({ 0: 500 });
  expect(fair.table.blackjack.turn.choices.map(({ action }) => action)).toEqual(['hit', 'stand']);
  refuses('act', { seat: 0, action: 'split' }, 'cannot-afford', 'That takes another $5');
  refuses('act', { seat: 0, action: 'double' }, 'cannot-afford', 'That takes another $5');
});

describe('signing up', () => {
  test.each([
    ['ada  LOVELACE', 'name-taken', 'already taken'],
    ['AdaLovelace', 'name-taken', 'already taken'],
    ['Ａda\u200b Lovelace', 'name-taken', 'already taken'],
    ['   ', 'invalid', 'Please type a name'],
    ['\u3164\u200d', 'invalid', 'Please type a name'],
    ['x'.repeat(41), 'invalid', 'up to 40 characters'],
    ['Sh1t head', 'invalid', 'another name'],
  ])('as %j is refused', (name, code, words) =>
    refuses('sign-up', { name, pin: PLAYER_PIN }, code, words),
  );

  test.each([
    '李明',
    'Zoë',
    "x'); DROP TABLE players;--",
    '<b>=1+1',
    '𠮷'.repeat(40),
    'Cassandra Dickinson',
    'Assad',
    'Analiese',
  ])('as %j keeps the name as typed', (name) => {
    fair.signUp(name, 2);
    expect(fair.table.seats[2]).toMatchObject({ name, balanceCents: 5000 });
  });

  test('needs a four-digit PIN, a free seat, and a fair that is not by ticket', () => {
    refuses('sign-up', { name: 'Cy', pin: '123' }, 'invalid', 'four digits');
    refuses('sign-up', { name: 'Cy', pin: PLAYER_PIN, seat: 0 }, 'not-now', 'That seat is taken');
    for (const name of 'CDEFG') fair.signUp(name);
    refuses('sign-up', { name: 'Hal', pin: PLAYER_PIN }, 'limit', 'This table is full');
    fair.asOrganiser('change-settings', { changes: { joining: 'tickets' } });
    refuses('sign-up', { name: 'Hal', pin: PLAYER_PIN }, 'forbidden', 'by ticket');
  });
});

describe('PINs', () => {
  test('are stored salted and hashed', () => {
    const hashes = fair.store.all('SELECT pin_hash FROM players').map((row) => row.pin_hash);
    expect(hashes[0]).toMatch(/^pbkdf2:\d+:[0-9a-f]{32}:[0-9a-f]{64}$/);
    expect(hashes[0]).not.toBe(hashes[1]);
    expect(fair.dump()).not.toContain(ORGANISER_PIN);
  });

  test('wrong tries slow down, but never for more than half a minute', () => {
    fair.do('leave', { seat: 0 });
    for (let tries = 0; tries < 3; tries++)
      refuses('sign-in', { playerId: ada, pin: '0000' }, 'wrong-pin', 'not right');
    refuses('sign-in', { playerId: ada, pin: PLAYER_PIN }, 'slow-down', 'Wait 2 s');
    for (let tries = 0; tries < 12; tries++) {
      fair.pass(30);
      refuses('sign-in', { playerId: ada, pin: '0000' }, 'wrong-pin', 'not right');
    }
    refuses('sign-in', { playerId: ada, pin: PLAYER_PIN }, 'slow-down', 'Wait 30 s');
    fair.pass(30);
    fair.do('sign-in', { playerId: ada, pin: PLAYER_PIN, seat: 4 });
    expect(fair.table.seats[4].balanceCents).toBe(5000);
  });

  test('first start cannot be run again', () => {
    refuses('set-up', { name: 'Mine', pin: '999999', open: true }, 'forbidden', 'already set up');
    refuses('unlock', { role: 'organiser', pin: '999999' }, 'wrong-pin', "not the organiser's PIN");
  });
});

test.each([
  [null, 'the request must be an object'],
  [{ type: 'view', input: {} }, 'id is missing'],
  [{ id: 'a', type: 'steal', input: {} }, 'There is no command "steal"'],
  [{ id: 'a', type: '__proto__', input: {} }, 'There is no command'],
  [{ id: 'a', type: 'close-fair', input: {}, role: 'organiser' }, 'Unknown key "role"'],
  [{ id: 'a', type: 'act', input: { seat: 0, action: 'cheat' } }, 'action must be one of'],
  [{ id: 'a', type: 'leave', input: { seat: 1n } }, 'seat must be a number'],
])('the malformed request %# is refused by name', (request, words) =>
  expectRefusal(request, 'invalid', words),
);

test.each([
  [{ blackjack: { decks: 9 } }, 'blackjack.decks must be one of 1, 2, 3, 4, 5, 6, 7, 8, not 9'],
  [{ blackjack: { dekcs: 2 } }, 'Unknown key "dekcs"'],
  [{ roulette: { wheel: 'triple-zero' } }, 'roulette.wheel must be one of'],
  [{ blackjackMinCents: 3000 }, 'cannot be above the largest'],
])('the settings %j are refused by name', (changes, words) => {
  fair.unlock('organiser');
  refuses('change-settings', { changes }, 'invalid', words);
});

test('a first start that finds an organiser PIN is no way to guess it', () => {
  const fair = TestFair.open();
  fair.stop();
  for (const part of ['current.json', 'fairs']) rmSync(fair.folder.at(part), { recursive: true });
  fair.start();
  const setUp = (pin) => fair.try('set-up', { name: 'Mine', pin, open: true });
  for (let guess = 0; guess < 5; guess++) expect(setUp(`99999${guess}`).ok).toBe(false);
  expect(setUp(ORGANISER_PIN)).toMatchObject({
    ok: false,
    message: expect.stringMatching(/wait|try again/i),
  });
  fair.pass(600);
  expect(setUp(ORGANISER_PIN).ok).toBe(true);
});
