import { expect, test, vi } from 'vitest';
import { SECOND_DISPLAY } from '../../main/fair/caller';
import { Tables } from '../../main/fair/tables/tables';
import { callerAt, ORGANISER_PIN, TestFair } from '../support/test-fair';

const at = (sessionId, more = {}) => ({ sessionId, tableId: 'home', kind: 'booth', ...more });

function watch(fair, caller) {
  const updates = [];
  const stop = fair.app.watch(caller, ({ update }) => updates.push(update));
  return { updates, stop };
}

test('every session at a table hears of each change, in a view of its own', () => {
  const fair = TestFair.open();
  fair.signUp('Ada', 0);
  const [left, right, board] = [at('left'), at('right'), SECOND_DISPLAY].map((caller) =>
    watch(fair, caller),
  );
  const elsewhere = watch(fair, callerAt('second'));
  fair.send(fair.request('unlock', { role: 'dealer', pin: ORGANISER_PIN }), at('left'));
  fair.stackCards('5s 9h 4d Th');
  fair.send(fair.request('add-chip', { seat: 0, cents: 500 }), at('right'));
  fair.do('ready', { seat: 0 });

  expect(left.updates.map(({ view }) => view.staff)).toEqual(['dealer', 'dealer']);
  // Its own chip came back in its reply.
  expect(right.updates).toMatchObject([{ view: { staff: null, table: { roundIsOpen: true } } }]);
  expect(right.updates[0].events).toEqual(left.updates[1].events);
  expect(right.updates[0].events.filter(({ type }) => type === 'card')).toHaveLength(2);
  expect(board.updates.map(({ events }) => events)).toEqual([[], []]);
  expect(elsewhere.updates).toEqual([]);
  expect(fair.try('cashier').code).toBe('forbidden');
});

test("a session that is one player's acts for nobody else, and reads nobody else's history", () => {
  const fair = TestFair.open();
  const [ada, ben] = [fair.signUp('Ada', 0), fair.signUp('Ben', 1)];
  const adas = (type, input) =>
    fair.send(fair.request(type, input), at('ada', { playerId: ada })).code;
  expect(adas('add-chip', { seat: 0, cents: 100 })).toBeUndefined();
  expect(adas('history', { playerId: ada })).toBeUndefined();
  expect(adas('add-chip', { seat: 1, cents: 100 })).toBe('forbidden');
  expect(adas('leave', { seat: 1 })).toBe('forbidden');
  expect(adas('history', { playerId: ben })).toBe('forbidden');
});

test('two sessions may use the same request id', () => {
  const fair = TestFair.open();
  fair.signUp('Ada', 0);
  const chip = fair.request('add-chip', { seat: 0, cents: 100 });
  for (const id of ['left', 'right', 'left']) fair.send(chip, at(id));
  expect(fair.table.seats[0].bets).toEqual([{ spot: 'circle', cents: 200 }]);
});

test('a tick looks at no idle table, and a table that nobody watches is forgotten', () => {
  const fair = TestFair.open();
  const stops = Array.from({ length: 50 }, (_, index) => {
    const { stop } = watch(fair, callerAt(`table-${index}`));
    fair.do('choose-game', { game: 'roulette' }, `table-${index}`);
    return stop;
  });
  fair.signUp('Ada', 0, 'table-7');
  fair.pass(1);
  const looks = vi.spyOn(Tables.prototype, 'at');
  fair.pass(1);
  expect([...new Set(looks.mock.calls.flat())]).toEqual(['table-7']);
  looks.mockRestore();

  for (const stop of stops) stop();
  fair.pass(120);
  expect([...fair.app.fair.services.presence.tables.keys()]).toEqual(['home']);
});
