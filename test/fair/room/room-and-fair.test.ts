// Where the room's table meets the rest of the fair.
import { expect, test } from 'vitest';
import { SECOND_DISPLAY } from '../../../main/fair/caller';
import { houseTake } from '../../../main/fair/history/house-take';
import { leaveUnknownGame } from '../../../main/fair/tables/absent-tables';
import { horizonOf } from '../../../main/lesson/horizon';
import { advanceLive, startLive } from '../../../main/lesson/live';
import { callerAt, TestFair } from '../../support/test-fair';
import { TestRoom } from './test-room';

const BOOTH = 'booth-0123456789ab';

/** All three hold a pair of eights, and the next card is a king. */
function midHand() {
  const room = new TestRoom({ game: 'blackjack', holds: true }, { players: 3 });
  const [ada, ben, cy] = room.players;
  room.do('room-start');
  for (const player of room.players) player.bet(500);
  room.stackCards('8h 6c 8d Ts Kd 9c Qh');
  room.until('choosing');
  return { room, ada, ben, cy };
}

test('a part that has been paid counts in the take and the live charts only once its round is over', () => {
  const { room, ada, ben, cy } = midHand();
  const { store } = room.fair;
  ada.act('hit');
  ben.act('stand');
  cy.act('split');
  room.until('tally');
  room.do('room-next');
  room.until('choosing');
  expect([ada.cents, houseTake(store).takeCents]).toEqual([4500, 0]);

  const during = advanceLive(store, startLive(), horizonOf(store));
  room.do('room-set', { holds: false });
  room.until('result');
  const afresh = advanceLive(store, startLive(), horizonOf(store));
  expect(advanceLive(store, during, horizonOf(store))).toEqual(afresh);
  expect(afresh.take).not.toEqual(startLive().take);
});

test('a hand cannot be left for the kiosk, and is played out by one who is excluded', () => {
  const { room, ada, ben } = midHand();
  const { fair } = room;
  const before = fair.dump();
  expect(fair.try('use-ticket', { code: ada.code }).message).toContain('finish the round');
  expect(fair.dump()).toBe(before);
  expect(ada.choices).toContain('hit');
  room.do('exclude-player', { playerId: ben.id, excluded: true });
  room.do('room-set', { holds: false });
  room.until('result');
  expect(room.do('player-card', { playerId: ben.id })).toMatchObject({
    rounds: 1,
    isSeated: false,
  });
  expect(fair.problems()).toEqual([]);
});

test('a booth of the first release hears nothing of it, and is not taken for a big screen', () => {
  const fair = TestFair.open();
  fair.asOrganiser('room-set', { game: 'roulette' });
  const board = { ...callerAt(BOOTH), kind: 'board' };
  fair.app.fair.beginSession(board);
  expect(fair.app.fair.view(board).room).toBeUndefined();
  expect(fair.view().room).toMatchObject({ running: { boards: 0 }, stage: {} });

  fair.app.fair.endSession(BOOTH);
  fair.app.fair.beginSession({ ...board, laterGames: ['stall'] });
  expect(fair.view().room.running.boards).toBe(1);

  const table = { ...callerAt('booth-ba9876543210'), laterGames: ['stall'] };
  expect(fair.send(fair.request('join-room'), table).update.view.room.isJoined).toBe(true);
  leaveUnknownGame(fair.app.fair, callerAt(table.tableId));
  expect(fair.app.fair.view(table).room.isJoined).toBe(false);
});

test('the kiosk hands the round to a board that comes, and takes it back when the board goes', () => {
  const fair = TestFair.open();
  fair.asOrganiser('room-set', { game: 'roulette' });
  fair.asOrganiser('room-start');
  const lastHeard = () => {
    fair.app.tick();
    return fair.messages.at(-1).update.view.room;
  };
  fair.app.tick();
  const unplug = fair.app.watch(SECOND_DISPLAY, () => undefined);
  expect(lastHeard()).toMatchObject({ running: { boards: 1 } });
  expect(lastHeard().stage).toBeUndefined();
  unplug();
  expect(lastHeard().stage).toBeDefined();
});

test("the leaders under a round's result count all of it, however long a phone takes to show it", () => {
  const { room, ada, ben, cy } = midHand();
  ada.act('stand');
  ben.act('stand');
  cy.act('split');
  room.do('room-set', { holds: false });
  room.until('result');
  const { standings } = room.fair.do('leaderboard', { count: 3, forRoom: true });
  expect(room.cents).not.toContain(5000);
  expect(standings.map(({ balanceCents }) => balanceCents)).toEqual(
    room.cents.toSorted((a, b) => b - a),
  );
});
