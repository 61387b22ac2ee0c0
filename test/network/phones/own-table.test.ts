import { expect, it, vi } from 'vitest';
import { PLAYER_PIN } from '../../support/test-fair';
import { PhoneHost, until } from './phone-host';

const seat = 3;
/** Twenty against seventeen. */
const WINNING = 'Ks 9c Qd 8h';

it('keeps a hand through ten minutes of sleep and a restart, and does nothing twice', async () => {
  const host = await PhoneHost.on({ lengthMinutes: null });
  const ada = await host.player();
  await host.deal(ada, '2s 9c 3d 8h 4c');
  const hit = ada.request('act', { seat, action: 'hit' });
  await ada.send(hit);
  const { table } = ada.view;
  expect(table.countdowns).toEqual([]);
  ada.close();
  host.fair.pass(600);
  await host.restart();
  expect(await ada.connect()).toBeNull();
  expect(await ada.send(hit)).toMatchObject({ ok: true });
  expect(ada.view.table).toEqual(table);
});

it('neither locks nor frees an idle seat', async () => {
  const host = await PhoneHost.on();
  const ada = await host.player();
  await ada.do('add-chip', { seat, cents: 100 });
  host.fair.pass(300);
  await ada.do('view');
  expect(ada.seat).toMatchObject({ locked: false, away: false, may: { ready: true } });
});

it("remembers a phone's reply however much is done elsewhere", async () => {
  const host = await PhoneHost.on();
  const ada = await host.player();
  const chip = ada.request('add-chip', { seat, cents: 100 });
  await ada.send(chip);
  host.fair.store.run("INSERT INTO replies VALUES (1000000, 'other', 'r', 'view', '{}')");
  host.fair.signUp('Bo', 0);
  await ada.send(chip);
  expect(ada.seat.bets).toEqual([{ spot: 'circle', cents: 100 }]);
});

it('shows a second tab what the first does', async () => {
  const host = await PhoneHost.on();
  const first = await host.visitor();
  const second = await host.visitor(first.auth);
  await first.do('phone-join', { by: 'sign-up', name: 'Ada', pin: PLAYER_PIN });
  await host.deal(first, WINNING);
  await until(() => expect(second.view.table).toEqual(first.view.table));
  first.close();
  await second.do('act', { seat, action: 'stand' });
  expect(second.seat.balanceCents).toBe(5500);
});

it('gives a hand one turn of time after closing, and then stands it', async () => {
  const host = await PhoneHost.on();
  const ada = await host.player();
  await host.deal(ada, WINNING);
  await host.do('close-fair');
  await until(() => expect(ada.view.table.countdowns).toMatchObject([{ kind: 'turn' }]));
  await host.restart();
  host.fair.pass(ada.view.fair.settings.turnSeconds + 5);
  expect(await host.balanceOf(ada.playerId)).toBe(5500);
});

it('never holds up finalising', async () => {
  const host = await PhoneHost.on();
  const [ada, learner] = [await host.player(), await host.visitor()];
  await host.deal(ada, WINNING);
  await learner.do('phone-sit', { practice: true });
  await host.deal(learner, WINNING);
  await host.do('close-fair');
  expect(await host.do('prize-giving')).toMatchObject({ openRounds: [], phoneHandCount: 1 });
  await host.do('finalise');
  expect((await ada.do('phone-board', { count: 3 })).own).toMatchObject({
    rank: 1,
    balanceCents: 5500,
  });
  expect(host.fair.problems()).toEqual([]);
});

it('tells every phone of a pause, the freeze, closing and each step of the ceremony', async () => {
  const host = await PhoneHost.on({ lengthMinutes: 10, freezeMinutes: 9 });
  const ada = await host.player();
  await host.deal(ada, 'As 9c Kd 7h');
  const step = async (change) => {
    const before = ada.view.phone.boardStep;
    await change();
    await until(() => expect(ada.view.phone.boardStep).toBeGreaterThan(before));
    return ada.do('phone-board', { count: 3 });
  };
  await step(() => host.do('pause-fair'));
  expect(ada.view.fair.state).toBe('paused');
  await step(() => host.do('open-fair'));
  host.fair.pass(61);
  expect((await step(() => host.do('mind-board'))).frozen).toBe(true);
  await step(() => host.do('close-fair'));
  expect(await step(() => host.do('finalise'))).toMatchObject({ sealed: true, own: null });
  const { ceremony } = await step(() => host.do('reveal', { shown: 1 }));
  expect(ceremony.places[0].winners).toMatchObject([{ name: 'Ada' }]);
});

it('gives a player their own rank and the nearest ahead, though neither is listed', async () => {
  const host = await PhoneHost.on({ minRounds: 0 });
  const phones = [];
  for (const [name, cents] of Object.entries({ Ada: 900, Bo: 500, Cy: 100, Di: 100 })) {
    phones.push(await host.player(name));
    await host.do('adjust-balance', { playerId: phones.at(-1).playerId, cents, reason: 'Test' });
  }
  expect(await phones[3].do('phone-board', { count: 1 })).toMatchObject({
    standings: [{ name: 'Ada' }],
    own: { name: 'Di', rank: 3 },
    ahead: { name: 'Bo' },
  });
  expect((await phones[0].do('phone-board', { count: 1 })).ahead).toBeNull();
});

it('lets a player practise, but not to get out of a hand', async () => {
  const host = await PhoneHost.on();
  const ada = await host.player();
  await host.deal(ada, WINNING);
  expect((await ada.try('phone-sit', { practice: true })).code).toBe('not-now');
  await ada.do('act', { seat, action: 'stand' });
  await ada.do('phone-sit', { practice: true });
  await ada.bet(1000);
  expect([ada.seat.playerId, ada.view.phone.balanceCents]).toEqual([null, 5500]);
  await ada.do('phone-sit', { practice: false });
  expect(ada.seat.balanceCents).toBe(5500);
});

it('moves from the kiosk, and stays signed in while a dealer has the player', async () => {
  const host = await PhoneHost.on();
  const playerId = host.fair.signUp('Ada', 0);
  const ada = await host.visitor();
  await ada.do('phone-join', { by: 'pin', playerId, pin: PLAYER_PIN });
  expect(host.fair.table.seats[0]).toBeNull();
  await host.do('run-table', { mode: 'wheel', game: 'roulette' });
  await host.do('seat-player', { playerId });
  await host.do('buy-chips', { playerId, cents: 2000 });
  host.fair.pass(1);
  await until(() => expect([ada.seat, ada.view.phone.balanceCents]).toEqual([null, 3000]));
  await ada.do('phone-sit', { practice: false });
  expect(ada.seat.balanceCents).toBe(3000);
});

it('does the same work for one phone among 150 as for one alone', async () => {
  const host = await PhoneHost.on();
  const { store } = host.fair;
  async function work(name) {
    const phone = await host.visitor();
    const spy = vi.spyOn(store, 'use');
    await phone.do('phone-join', { by: 'sign-up', name, pin: PLAYER_PIN });
    await host.do('buy-chips', { playerId: phone.playerId, cents: 100 });
    await host.deal(phone, WINNING);
    await phone.do('act', { seat, action: 'stand' });
    const cost = {
      statements: spy.mock.calls.length,
      rows: spy.mock.results.flatMap(({ value }) => value).length,
    };
    spy.mockRestore();
    return cost;
  }
  await work('First');
  const alone = await work('Second');
  const crowd = await Promise.all(Array.from({ length: 150 }, () => host.visitor()));
  for (const phone of crowd) await phone.do('phone-sit', { practice: true });
  expect(await work('Third')).toEqual(alone);
  for (const phone of crowd) await phone.do('touch');
  expect(crowd.filter(({ pushes }) => pushes.length > 1)).toHaveLength(0);
});

it('forgets phones that have gone', async () => {
  const host = await PhoneHost.on();
  const phones = [await host.player(), await host.visitor(), await host.device()];
  await host.deal(phones[0], 'As 9c Kd 7h');
  for (const phone of phones) phone.close();
  await until(async () => expect((await host.do('phones')).connectedCount).toBe(0));
  await host.do('pause-fair');
  host.fair.pass(20);
  const { presence, knownTables } = host.fair.app.fair.services;
  const kept = [...presence.sessions.keys(), ...presence.tables.keys(), ...knownTables.keys()];
  expect(kept.filter((id) => id.includes(':'))).toEqual([]);
});
