import { describe, expect, test } from 'vitest';
import { SECOND_DISPLAY, systemAt } from '../../../main/fair/caller';
import { TestRoom } from './test-room';

const refusal = (room, type, input) =>
  room.fair.send(room.fair.request(type, input), systemAt()).message;

function spin(options = {}, settings = {}) {
  const room = new TestRoom({ game: 'roulette', ...options }, { settings });
  const [ada, bo] = room.players;
  room.do('room-start');
  ada.bet(100, '17');
  ada.bet(500, 'red');
  bo.bet(200, 'red');
  room.fair.stackPocket('17');
  return room;
}

function hand(cards, settings = {}) {
  const room = new TestRoom({ game: 'blackjack' }, { settings });
  room.do('room-start');
  for (const player of room.players) player.bet(1000);
  room.stackCards(cards);
  room.until('choosing');
  return room;
}

describe('one spin for all', () => {
  test('piles up the chips, and pays only once the projector has shown the ball', () => {
    const room = spin();
    const [ada] = room.players;
    room.fair.pass(0.25);
    expect(room.projected.at(-1).view.room.stage.chips).toEqual([
      { spot: '17', cents: 100, players: 1 },
      { spot: 'red', cents: 700, players: 2 },
    ]);
    room.until('showing');
    expect(room.view.stage.draws).toMatchObject([{ type: 'spin', pocket: '17' }]);
    expect(ada.try('add-chip', { seat: ada.seat, cents: 100, spot: '17' }).code).toBe('not-now');
    expect(room.players[2].try('add-chip', { seat: 3, cents: 100, spot: '17' }).ok).toBe(false);
    expect(JSON.stringify([ada.heard, ada.view, room.fair.view()])).not.toContain('"pocket"');
    expect(room.cents).toEqual([4400, 4800, 5000]);

    room.step();
    expect(ada.heard.at(-1).events).toMatchObject([{ pocket: '17' }, { type: 'round-end' }]);
    expect(room.cents).toEqual([8000, 4800, 5000]);
    expect(room.view.stage).toMatchObject({
      recent: ['17'],
      result: { winners: [{ name: ada.view.phone.name, netCents: 3000 }], lost: 1, netCents: 2800 },
    });
    room.step();
    expect(room.phase).toBe('idle');
    expect(room.fair.problems()).toEqual([]);
  });

  test('on a real wheel can be called off, and its number mended or voided for everyone', () => {
    const room = spin({ realWheel: true });
    const [ada, bo] = room.players;
    room.until('real-spin');
    room.fair.pass(60);
    room.do('room-no-spin');
    expect([room.phase, ...room.cents]).toEqual(['betting', 5000, 5000, 5000]);
    for (const player of [ada, bo]) player.do('repeat-bet', { seat: player.seat });
    room.do('room-next');
    expect(refusal(room, 'room-number', { outcome: '37' })).toContain('not a pocket');
    room.do('room-number', { outcome: '17' });
    room.until('result');
    expect(room.cents).toEqual([8000, 4800, 5000]);

    room.fair.pass(3);
    room.do('room-amend', { round: 2, outcome: '1', reason: 'Misread' });
    expect(room.cents).toEqual([5400, 5200, 5000]);
    expect(ada.view.table.lastSpin.pocket).toBe('1');
    expect(room.view.stage.recent).toEqual(['1']);
    expect(room.fair.problems()).toEqual([]);
    room.do('room-amend', { round: 2, outcome: null, reason: 'Cocked ball' });
    expect(room.cents).toEqual([5000, 5000, 5000]);
    expect(room.fair.problems()).toEqual([]);
  });

  test('on a real wheel keeps the last round up, so that its number can still be mended', () => {
    const room = spin({ realWheel: true });
    room.do('room-last');
    room.do('room-next');
    room.do('room-number', { outcome: '2' });
    room.fair.pass(60);
    room.do('room-amend', { round: 1, outcome: '17', reason: 'Misread' });
    expect([room.fair.view().fair.state, ...room.cents]).toEqual(['closed', 8000, 4800, 5000]);
  });

  test('verify notices a part whose number is not the room’s', () => {
    const room = spin();
    room.until('result');
    room.fair.store.run(
      "UPDATE rounds SET record = json_set(record, '$.pocket', '2') WHERE id = 2",
    );
    expect(room.fair.problems()).toEqual([expect.stringContaining('together with round 1')]);
  });
});

describe('one hand for all', () => {
  test('turns one card for all who need one, and counts the late and the poor apart', () => {
    const room = new TestRoom({ game: 'blackjack' }, { players: 5 });
    const [doubler, hitter, stander, poor] = room.players;
    room.do('adjust-balance', { playerId: poor.id, cents: -4000, reason: 'Spent' });
    room.do('room-start');
    for (const player of room.players) player.bet(1000);
    room.stackCards('6s 6c 5d Th 9s 4d');
    room.until('choosing');
    expect(poor.try('act', { seat: 3, action: 'double' }).code).toBe('cannot-afford');
    doubler.act('double');
    hitter.act('hit');
    stander.act('stand');
    poor.act('hit');
    expect(hitter.try('act', { seat: 3, action: 'stand' }).code).toBe('not-now');
    room.step();
    const [tally] = room.view.stage.tally;
    expect(tally).toMatchObject({ best: 'double', timedOut: 1, couldNotAfford: 1 });
    expect(tally.choices.map(({ players }) => players)).toEqual([1, 1, 1]);
    expect(tally.choices.find(({ action }) => action === 'double').worth).toBeCloseTo(0.68, 1);

    room.until('choosing');
    expect(room.view.running.counts.asked).toBe(2);
    hitter.act('stand');
    poor.act('stand');
    room.fair.pass(0.25);
    expect(room.phase).toBe('tally');
    room.until('result');
    // Three have 20 and two have 11, against the dealer's 20.
    expect(room.cents).toEqual([5000, 5000, 4000, 1000, 4000]);
    expect(room.view.stage.cards.turned).toEqual(['6s', '5d', '9s']);
    const { entries } = doubler.do('history', { playerId: doubler.id });
    expect(entries[0]).toMatchObject({ kind: 'round', round: { game: 'blackjack' } });
  });

  test('asks about insurance before the peek, and silence only declines', () => {
    const room = hand('9s Ac 7d 5h');
    const [ada, bo] = room.players;
    ada.act('insure');
    expect(JSON.stringify(room.projected)).not.toContain('"type":"peek"');
    room.step();
    room.until('choosing');
    expect(bo.choices).toContain('hit');
    expect(room.cents).toEqual([3500, 4000, 4000]);
  });

  test('seats at the kiosk choose at once, and see nobody’s choice until all are in', () => {
    const room = new TestRoom({ game: 'blackjack' }, { players: 1 });
    const { fair } = room;
    fair.signUp('Ada', 0);
    fair.signUp('Bo', 1);
    fair.do('join-room');
    room.do('room-start');
    fair.bet({ 0: 500, 1: 1000 });
    room.stackCards('Ts 6c 6d Th 9s 8d');
    room.until('choosing');
    fair.do('act', { seat: 1, action: 'double' });
    expect(fair.view().room.seats[1]).toEqual({
      seat: 1,
      choices: [],
      hasChosen: true,
      timedOut: false,
    });
    expect(fair.balances()).toEqual([4500, 4000]);
    fair.do('act', { seat: 0, action: 'stand' });
    room.until('result');
    expect(fair.table.blackjack.dealer.cards).toEqual(['6c', 'Th', '8d']);
    expect(fair.balances()).toEqual([5500, 3000]);
    expect(fair.problems()).toEqual([]);
  });

  test('stands and pays a player who is signed out in mid-hand, and then frees their seat', () => {
    const room = hand('Ts 9c Td 8h');
    const [ada] = room.players;
    ada.do('phone-sign-out');
    const elsewhere = () => room.fair.try('use-ticket', { code: ada.code });
    expect(elsewhere().message).toContain('must first finish');
    room.until('result');
    expect(elsewhere().ok).toBe(true);
    expect(room.fair.balances()).toEqual([6000]);
  });
});

describe('the organiser', () => {
  test('loops, holds a reveal, and calls a last round that closes the fair', () => {
    const room = spin({ loops: true, holds: true });
    room.until('result');
    room.fair.pass(60);
    expect(room.view.progress).toMatchObject({ phase: 'result', clock: null });
    room.do('room-last');
    const { step } = room.view.progress;
    room.do('room-next', { step });
    expect(refusal(room, 'room-next', { step })).toContain('too late');
    expect(room.view).toMatchObject({ last: 'this', progress: { phase: 'betting', round: 2 } });
    room.do('room-set', { holds: false });
    room.players[0].bet(100, 'red');
    room.until(undefined);
    expect(room.fair.view().fair.state).toBe('closed');
    expect(room.fair.store.value('SELECT count(*) FROM rounds')).toBe(3);
  });

  test('pauses: chips go back, and the betting starts again with the fair', () => {
    const room = spin();
    room.do('pause-fair');
    room.fair.pass(60);
    expect([room.phase, ...room.cents]).toEqual(['idle', 5000, 5000, 5000]);
    room.do('open-fair');
    room.fair.pass(0.25);
    expect(room.view).toMatchObject({ progress: { phase: 'betting' }, stage: { chips: [] } });
  });

  test('cannot finalise, change the game or stop a staked round short', () => {
    const room = hand('Ts 9c Td 8h');
    expect(refusal(room, 'room-set', { game: 'roulette' })).toContain('finish its round');
    expect(room.players[0].try('join-room', { joined: false }).code).toBe('not-now');
    room.do('room-stop');
    room.do('close-fair');
    expect(refusal(room, 'finalise')).toContain('still under way');
    room.until(undefined);
    room.do('finalise');
    expect(room.cents).toEqual([6000, 6000, 6000]);
    expect(room.fair.problems()).toEqual([]);
  });

  test('finalising takes a held result off the big screen', () => {
    const room = spin({ holds: true });
    room.until('result');
    room.do('close-fair');
    room.do('finalise');
    room.fair.pass(0.25);
    expect(room.view).toBeUndefined();
  });

  test('a long clock locks a kiosk’s idle seat, but not one that has chips down', () => {
    const room = new TestRoom({ game: 'roulette', betSeconds: 120 }, { players: 0 });
    const { fair } = room;
    fair.signUp('Ada', 0);
    fair.signUp('Bo', 1);
    fair.do('join-room');
    room.do('room-start');
    fair.do('add-chip', { seat: 0, cents: 100, spot: '17' });
    fair.stackPocket('17');
    room.until('result');
    expect(fair.table.seats.slice(0, 2)).toMatchObject([
      { balanceCents: 8500, locked: false },
      { locked: true },
    ]);
  });

  test('lets the bets close just before the countdown does', () => {
    const room = spin({ betSeconds: 180 }, { lengthMinutes: 1 });
    room.fair.pass(80);
    expect(room.cents).toEqual([8000, 4800, 5000]);
  });

  test('changes the game for all who joined, and a phone that leaves plays alone again', () => {
    const room = spin();
    const [ada, bo] = room.players;
    room.do('room-set', { game: 'blackjack' });
    expect(ada.view).toMatchObject({ table: { game: 'blackjack' }, room: { isJoined: true } });
    ada.bet(500);
    ada.do('join-room', { joined: false });
    expect(ada.view.table.seats[3].bets).toEqual([]);
    ada.bet(500);
    ada.do('ready', { seat: 3 });
    expect(ada.view.table.blackjack.seats).toHaveLength(1);
    expect(bo.view.table.blackjack).toBeNull();
  });

  test('has it on the kiosk’s own screen only when there is no other', () => {
    const room = spin();
    expect(room.fair.view().room.stage).toBeUndefined();
    room.fair.app.fair.endSession(SECOND_DISPLAY.sessionId);
    expect(room.fair.view().room.stage).toBeDefined();
    room.watch();
    expect(room.fair.view().room.stage).toBeUndefined();
  });
});

test('a tap is told to nobody else but the big screen and the kiosk, once a tick', () => {
  const room = spin();
  const [ada, bo, cy] = room.players;
  room.fair.pass(0.25);
  const counts = () => [cy.heard.length, room.projected.length];
  const [phone, projector] = counts();
  for (const player of [ada, bo, ada, bo]) player.bet(100, 'odd');
  room.fair.pass(1);
  expect(counts()).toEqual([phone, projector + 1]);
});
