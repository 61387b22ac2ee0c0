import { describe, expect, test } from 'vitest';
import { byPin, seatedNames, tableOf, ticketHolder } from '../../support/seats';
import { PLAYER_PIN } from '../../support/test-fair';

const line = (fair) => fair.table.waiting.map(({ name, called }) => (called ? `${name}!` : name));

function wait(fair, name) {
  const { place } = fair.do('wait-for-seat', { by: 'sign-up', name, pin: PLAYER_PIN });
  return fair.table.waiting[place - 1].playerId;
}

/** Ada and Ben fill a roulette table. */
function fullTable(settings = {}) {
  const table = tableOf(['Ada', 'Ben'], { maxSeats: 2, idleSeconds: 600, ...settings });
  table.fair.do('choose-game', { game: 'roulette' });
  return table;
}

function spin(fair) {
  const seats = fair.table.seats.flatMap((seat, index) => (seat ? [[index, 100]] : []));
  fair.bet(Object.fromEntries(seats), 'red');
}

describe('the waiting list', () => {
  test('takes each person once, by sign-up, PIN or ticket, and outlasts a restart', () => {
    const { fair } = fullTable();
    expect(fair.table).toMatchObject({ maySit: false, mayWait: true });
    const cy = wait(fair, 'Cy');
    const { code } = ticketHolder(fair, 'Dee');
    expect(fair.do('wait-for-seat', { by: 'ticket', code })).toEqual({ place: 2 });
    expect(fair.do('wait-for-seat', byPin(cy))).toEqual({ place: 1 });
    expect(fair.try('wait-for-seat', byPin(cy, '9999')).code).toBe('wrong-pin');
    fair.restart();
    expect(line(fair)).toEqual(['Cy', 'Dee']);
    // Erasing names does not reach a table's state.
    expect(fair.store.value("SELECT state FROM tables WHERE booth_id = 'home'")).not.toContain(
      'Dee',
    );
  });

  test('is not for someone who has a seat, or could have one', () => {
    const { fair, ids } = fullTable();
    expect(fair.do('wait-for-seat', byPin(ids[1]))).toEqual({ seat: 1 });
    fair.do('leave', { seat: 1 });
    expect(fair.do('wait-for-seat', byPin(ids[1]))).toEqual({ seat: 3 });
    expect(line(fair)).toEqual([]);
  });

  test('keeps a free seat for whoever is next, and for nobody else', () => {
    const { fair, ids } = fullTable();
    const [cy, dee] = ['Cy', 'Dee'].map((name) => wait(fair, name));
    fair.do('leave', { seat: 1 });
    expect(line(fair)).toEqual(['Cy!', 'Dee']);
    expect(fair.table.waiting.map(({ seat }) => seat)).toEqual([3, undefined]);
    expect(fair.table.maySit).toBe(false);
    const signIn = (playerId, seat) => fair.try('sign-in', { playerId, pin: PLAYER_PIN, seat });
    for (const reply of [signIn(dee), signIn(ids[1]), fair.try('practise')])
      expect(reply.message).toContain('being kept');
    expect(signIn(ids[0], 5).ok).toBe(true);
    expect(signIn(cy).ok).toBe(true);
    expect([seatedNames(fair), line(fair)]).toEqual([['Cy', 'Ada'], ['Dee']]);
  });

  test('passes the seat on after 30 s, not counting rounds, and then opens it to all', () => {
    const { fair } = tableOf(['Ada', 'Ben'], { maxSeats: 2, turnSeconds: 600, idleSeconds: 600 });
    for (const name of ['Cy', 'Dee']) wait(fair, name);
    fair.do('leave', { seat: 1 });
    fair.pass(29.75);
    expect(fair.table.countdowns).toMatchObject([{ kind: 'called', remainingMs: 250 }]);
    fair.pass(0.25);
    expect(line(fair)).toEqual(['Dee!']);
    fair.stackCards('Ts 7c 9d Th');
    fair.bet({ 0: 100 });
    fair.pass(100);
    fair.act('stand');
    fair.pass(29);
    expect(line(fair)).toEqual(['Dee!']);
    fair.pass(6);
    expect(fair.table).toMatchObject({ waiting: [], maySit: true, mayWait: false });
  });

  test('lets only its owner take a name off', () => {
    const { fair, ids } = fullTable();
    const playerId = wait(fair, 'Cy');
    const { code } = ticketHolder(fair, 'Dee');
    for (const proof of [byPin(playerId, '9999'), byPin(ids[0]), { by: 'ticket', code }])
      expect(fair.try('stop-waiting', { playerId, proof }).code).toBe('wrong-pin');
    expect(line(fair)).toEqual(['Cy']);
    fair.do('stop-waiting', { playerId, proof: byPin(playerId) });
    expect(line(fair)).toEqual([]);
  });

  test('drops someone who sits elsewhere or is excluded, and holds up nobody after closing', () => {
    const { fair, ids } = fullTable();
    const [cy, dee] = ['Cy', 'Dee', 'Eve'].map((name) => wait(fair, name));
    fair.do('sign-in', { playerId: cy, pin: PLAYER_PIN }, 'second');
    fair.asOrganiser('exclude-player', { playerId: dee, excluded: true });
    expect(line(fair)).toEqual(['Eve']);
    fair.do('leave', { seat: 1 });
    fair.asOrganiser('close-fair');
    expect(fair.try('sign-in', { playerId: ids[1], pin: PLAYER_PIN }).ok).toBe(true);
  });

  test('holds 24, and makes no player of the next', () => {
    const { fair } = fullTable();
    for (let number = 1; number <= 24; number++) wait(fair, `Guest ${number}`);
    const reply = fair.try('wait-for-seat', { by: 'sign-up', name: 'Zed', pin: PLAYER_PIN });
    expect(reply.message).toContain('24 people are waiting');
    expect(fair.do('find-me', { name: 'Zed' })).toEqual([]);
  });
});

describe('a limit on rounds a sitting', () => {
  const roundsLeft = (fair) => fair.table.seats.filter(Boolean).map((seat) => seat.roundsLeft);

  test('frees nothing while nobody waits, and then one seat for each, after one more round', () => {
    const { fair } = fullTable({ roundsPerSitting: 2 });
    for (let round = 0; round < 3; round++) spin(fair);
    expect(roundsLeft(fair)).toEqual([null, null]);
    wait(fair, 'Cy');
    expect(roundsLeft(fair)).toEqual([1, null]);
    spin(fair);
    expect(fair.messages.at(-1).update.events.at(-1)).toMatchObject({
      type: 'signed-out',
      name: 'Ada',
      reason: 'rounds-used',
    });
    spin(fair);
    expect([seatedNames(fair), line(fair)]).toEqual([['Ben'], ['Cy!']]);
    expect(fair.problems()).toEqual([]);
  });

  test('frees whoever has sat longest, even if they change seats', () => {
    const { fair, ids } = fullTable({ roundsPerSitting: 3 });
    spin(fair);
    fair.do('leave', { seat: 0 });
    fair.signUp('Cy', 0);
    wait(fair, 'Dee');
    fair.do('sign-in', { playerId: ids[1], pin: PLAYER_PIN, seat: 6 });
    expect(roundsLeft(fair)).toEqual([null, 2]);
    spin(fair);
    spin(fair);
    expect(seatedNames(fair)).toEqual(['Cy']);
  });

  test('is off unless it is set', () => {
    const { fair } = fullTable();
    wait(fair, 'Cy');
    for (let round = 0; round < 3; round++) spin(fair);
    expect(seatedNames(fair)).toEqual(['Ada', 'Ben']);
  });
});
