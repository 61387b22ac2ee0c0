import { expect, test } from 'vitest';
import { showTimeMs } from '../../main/contract/timing';
import { createFair } from '../../main/fair/fair-record';
import { holdBackMs, horizonOf } from '../../main/lesson/horizon';
import { advanceLive, startLive } from '../../main/lesson/live';
import { dealersFair } from '../support/dealer-fair';
import { callerAt, TestFair } from '../support/test-fair';
import { playHand, smallFair, spin } from './small-fair';

const SHOWN_MS = holdBackMs() + 5000;

function wait(fair, ms) {
  for (const until = fair.nowMs + ms; fair.nowMs < until; fair.nowMs += 500) fair.app.tick();
}

const live = async (fair) => (await fair.serve('live-figures', {}, callerAt('board'))).result;
const latest = async (fair) => (await live(fair)).take.at(-1);

test('a spin is held back until the table has shown it, and then names nobody', async () => {
  const fair = dealersFair('screen', 1);
  spin(fair, [100], '17', '17');
  wait(fair, showTimeMs(fair.messages.at(-1).update.events, false) + 1000);
  expect(await live(fair)).toMatchObject({ take: [{ rounds: 0 }], wheels: [] });
  wait(fair, SHOWN_MS);
  expect(await latest(fair)).toMatchObject({ rounds: 1, actualCents: -3500 });
  expect(JSON.stringify(await live(fair))).not.toMatch(/Ada|player/i);
});

test('a slow hand is held back from its end, and does not hold up later rounds', async () => {
  const fair = dealersFair('screen', 1);
  playHand(fair, { 0: 1000 }, 'Ts 7c 6s Td');
  fair.do('choose-game', { game: 'roulette' }, 'second');
  fair.signUp('Ben', 0, 'second');
  fair.do('add-chip', { seat: 0, cents: 100, spot: 'red' }, 'second');
  fair.stackPocket('0');
  fair.do('ready', { seat: 0 }, 'second');
  wait(fair, SHOWN_MS);
  expect(await latest(fair)).toMatchObject({ rounds: 1, actualCents: 100 });
  fair.act('stand');
  wait(fair, holdBackMs());
  expect(await latest(fair)).toMatchObject({ rounds: 1 });
  wait(fair, SHOWN_MS);
  expect(await latest(fair)).toMatchObject({ rounds: 2, actualCents: 1100 });
});

test('a void leaves the figures at once, and another fair starts them afresh', async () => {
  const fair = smallFair();
  fair.restart();
  expect(await latest(fair)).toMatchObject({ rounds: 4, actualCents: -18_500 });
  fair.asOrganiser('void-round', { roundId: 4, reason: 'The ball left the wheel' });
  expect(await latest(fair)).toMatchObject({ rounds: 3, actualCents: -2000 });
  expect((await live(fair)).wheels).toEqual([]);
  fair.app.switchFair(() => createFair(fair.folder.newFairFile(), { name: 'Next year' }, 0));
  expect(await latest(fair)).toMatchObject({ rounds: 0 });
});

test('going on from a count reads only new rounds, and gives what a recount does', () => {
  const fair = smallFair();
  const early = advanceLive(fair.store, startLive(), { lastId: 3, openIds: [] });
  const recount = advanceLive(fair.store, startLive(), horizonOf(fair.store));
  fair.store.run("UPDATE rounds SET record = 'unreadable' WHERE id <= 3");
  expect(advanceLive(fair.store, early, horizonOf(fair.store))).toEqual(recount);
});

test('a story is told only at the booth where the player sits, or to staff', async () => {
  const fair = TestFair.open();
  const playerId = fair.signUp('Ada', 0);
  const ask = (boothId = 'home', input = { playerId }) =>
    fair.serve('luck-story', input, callerAt(boothId));
  expect(await ask('second')).toMatchObject({ code: 'forbidden' });
  const asked = ask();
  fair.do('leave', { seat: 0 });
  expect(await asked).toMatchObject({ result: { balanceCents: 5000, rounds: 0 } });
  expect(await ask()).toMatchObject({ code: 'forbidden' });
  fair.unlock('dealer');
  expect(await ask()).toMatchObject({ ok: true });
  expect(await ask('home', { playerId: 999 })).toMatchObject({ code: 'not-found' });
});
