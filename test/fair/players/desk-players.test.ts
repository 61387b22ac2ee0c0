import { expect, test } from 'vitest';
import { expectRefusal } from '../../support/dealer-fair';
import { fairWith, person } from '../../support/desk-fair';

const add = (fair, ...people) => fair.do('add-roster', { people }).added;
const idOf = (fair, search) => fair.do('list-players', { search }).players[0].playerId;
const codeOf = (fair, playerId) => fair.do('player-card', { playerId }).ticketCode;

test('namesakes stay two people, and importing again adds nobody twice', () => {
  const fair = fairWith({ 'Walk Up': 50 });
  const list = [person('Sam Lee'), person('Sam Lee'), person('Zoë Adler', '17'), person('walk up')];
  expect(add(fair, ...list)).toBe(3);
  expect(add(fair, ...list)).toBe(0);
  fair.do('rename-player', { playerId: idOf(fair, 'sam'), name: 'Sammy Lee' });
  expect(add(fair, ...list)).toBe(0);
  expect(add(fair, person('Sammy Lee'), person('Sam Lee'))).toBe(0);
  expect(add(fair, person('Zoe Adler-Ng', '17'))).toBe(0);
  expect(add(fair, person('Zoë Adler', 'email-0123'))).toBe(0);
  expect(add(fair, person('Zoë Adler', '18'))).toBe(1);
  expect(add(fair, person('Sam Lee', '1'), person('Sam Lee', '2'))).toBe(0);
  expect(add(fair, person('Sam Lee', '3'))).toBe(1);
  expectRefusal(fair, 'sign-up', { name: 'zoë adler', pin: '1234' }, 'name-taken', 'taken');
});

test('a roster that does not fit, or has a bad name, adds nobody', () => {
  const fair = fairWith({ Ada: 50 });
  const crowd = Array.from({ length: 10_000 }, (_, number) => person(`Guest ${number}`));
  expectRefusal(fair, 'add-roster', { people: crowd }, 'limit', '10,000 players');
  expectRefusal(fair, 'add-roster', { people: [person('Ben'), person(' ')] }, 'invalid', 'name');
});

test('printing again keeps a code, spares are always new, and a new ticket cancels the old', () => {
  const fair = fairWith();
  add(fair, person('Zoë Adler'));
  const issue = (holders, spares) => fair.do('issue-tickets', { holders, spares }).ticketIds;
  expect([issue('roster', 1), issue('roster', 1)]).toEqual([
    [1, 2],
    [1, 3],
  ]);
  add(fair, person('Late Comer'));
  expect(issue('unticketed', 0)).toEqual([4]);
  expectRefusal(fair, 'issue-tickets', { holders: 'unticketed' }, 'invalid', 'no ticket to print');

  const playerId = idOf(fair, 'zoe');
  const old = codeOf(fair, playerId);
  expect(idOf(fair, old)).toBe(playerId);
  fair.do('reissue-ticket', { playerId });
  expectRefusal(fair, 'use-ticket', { code: old }, 'forbidden', 'replaced');
  fair.do('use-ticket', { code: codeOf(fair, playerId), seat: 0 });
  fair.do('rename-player', { playerId, name: 'Zoë Baker' });
  expect(fair.table.seats[0].name).toBe('Zoë B.');
});

test('a reset PIN replaces the old one', () => {
  const fair = fairWith();
  const playerId = fair.signUp('Ada', 0);
  fair.do('reset-player-pin', { playerId, pin: '9999' });
  expect(fair.try('sign-in', { playerId, pin: '1234' }).code).toBe('wrong-pin');
  expect(fair.try('sign-in', { playerId, pin: '9999' }).ok).toBe(true);
});

test('an excluded player leaves at once, or after the hand, and holds nobody up', () => {
  const fair = fairWith();
  const [ada, ben] = [fair.signUp('Ada', 0), fair.signUp('Ben', 1)];
  fair.stackCards('Ts 9c Td 8c');
  fair.bet({ 0: 500 });
  fair.do('exclude-player', { playerId: ben, excluded: true });
  expect(fair.table).toMatchObject({ roundIsOpen: true, seats: { 1: null } });
  fair.do('exclude-player', { playerId: ada, excluded: true });
  fair.act('stand');
  expect(fair.table.seats[0]).toBeNull();
  expect(fair.do('leaderboard', { count: 5 })).toMatchObject({ standings: [], playerCount: 0 });
  fair.do('exclude-player', { playerId: ada, excluded: false });
  expect(fair.do('player-card', { playerId: ada })).toMatchObject({ rank: 1, balanceCents: 5500 });
});
