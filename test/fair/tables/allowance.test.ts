import { expect, test } from 'vitest';
import { PhoneHost } from '../../network/phones/phone-host';
import { expectRefusal } from '../../support/dealer-fair';
import { HIGH_SIX, HOOPLA } from '../../support/stall-games';
import { approve } from '../../support/stalls';
import { PLAYER_PIN, TestFair } from '../../support/test-fair';
import { TestRoom } from '../room/test-room';

const chip = { seat: 0, cents: 100, spot: 'red' };
const NONE_LEFT = ['limit', 'No ranked rounds are left'];

function atRoulette(settings) {
  const fair = TestFair.open(settings);
  fair.do('choose-game', { game: 'roulette' });
  return { fair, ada: fair.signUp('Ada', 0) };
}

test('the allowance ends ranked play, holds up nobody, and leaves practice', () => {
  const { fair } = atRoulette({ rankedRounds: 2 });
  fair.bet({ 0: 100 }, 'red');
  expect(fair.table.seats[0].rankedRoundsLeft).toBe(1);
  fair.bet({ 0: 100 }, 'red');
  expect(fair.table.seats[0]).toMatchObject({ rankedRoundsLeft: 0, may: { bet: false } });
  expectRefusal(fair, 'add-chip', chip, ...NONE_LEFT);
  expectRefusal(fair, 'repeat-bet', { seat: 0 }, ...NONE_LEFT);

  fair.signUp('Ben', 1);
  fair.bet({ 1: 100 }, 'red');
  expect(fair.table.seats[1].rankedRoundsLeft).toBe(1);

  fair.do('leave', { seat: 1 });
  fair.do('practise', { seat: 0 });
  for (let round = 0; round < 3; round++) fair.bet({ 0: 100 }, 'red');
  expect(fair.table.seats[0]).toMatchObject({ playerId: null, may: { bet: true } });
  expect(fair.problems()).toEqual([]);
});

test('a void round is given back, and lowering the allowance returns chips that are down', () => {
  const { fair } = atRoulette({ rankedRounds: 1 });
  fair.bet({ 0: 100 }, 'red');
  fair.pass(10);
  fair.asOrganiser('void-round', { roundId: 1, reason: 'A slip' });
  fair.bet({ 0: 100 }, 'red');
  fair.asOrganiser('change-settings', { changes: { rankedRounds: 5 } });
  fair.do('add-chip', chip);
  fair.asOrganiser('change-settings', { changes: { rankedRounds: 1 } });
  expect(fair.table.seats[0].bets).toEqual([]);
  fair.unlock('organiser');
  const changes = { minRounds: 2 };
  expectRefusal(fair, 'change-settings', { changes }, 'invalid', 'Nobody could be ranked');
});

test('rounds on a phone and at the kiosk come out of one allowance', async () => {
  const host = await PhoneHost.on({ rankedRounds: 1 });
  const ada = await host.player();
  await ada.do('choose-game', { game: 'roulette' });
  await ada.bet(100, 'red');
  expect((await ada.try('repeat-bet', { seat: 3 })).message).toContain(NONE_LEFT[1]);
  host.fair.do('sign-in', { playerId: ada.playerId, pin: PLAYER_PIN, seat: 0 });
  expectRefusal(host.fair, 'add-chip', { seat: 0, cents: 100 }, ...NONE_LEFT);
});

test("it holds at the room's table", () => {
  const room = new TestRoom({ game: 'roulette' }, { settings: { rankedRounds: 1 } });
  const [ada, bo] = room.players;
  room.do('room-start');
  ada.bet(100, 'red');
  room.until('result');
  room.step();
  if (room.phase === 'idle') room.do('room-start');
  bo.bet(100, 'red');
  expect(ada.try('add-chip', { ...chip, seat: ada.seat }).message).toContain(NONE_LEFT[1]);
});

test('it holds at stalls, and a play in a keeper’s hand takes its place in it', async () => {
  const host = await PhoneHost.on({ rankedRounds: 2 });
  const { fair } = host;
  const dice = approve(fair, HIGH_SIX);
  const keeper = await host.keeper(approve(fair, HOOPLA));
  const { code } = await host.ticketHolder();
  const serve = () => keeper.try('keeper-serve', { ticket: code, spot: '0', cents: 100 });
  const stake = { seat: 0, spot: '0', cents: 200 };
  fair.do('use-ticket', { code, seat: 0 });
  fair.do('choose-game', { game: `stall:${dice}` });
  fair.bet({ 0: stake.cents }, stake.spot);
  fair.pass(10);

  expect(await serve()).toMatchObject({ ok: true });
  expectRefusal(fair, 'add-chip', stake, 'limit', 'already under way');
  const { playId } = keeper.view.phone.keeper.play;
  expect(await keeper.do('keeper-settle', { playId, prize: 0 })).toEqual({ paidCents: 600 });
  expectRefusal(fair, 'add-chip', stake, ...NONE_LEFT);
});

test('nobody is sold a top-up that they could not play', () => {
  const offer = { giftCents: 500, cents: 2500 };
  const { fair, ada } = atRoulette({ rankedRounds: 1, topUps: [offer] });
  fair.bet({ 0: 100 }, 'red');
  fair.unlock('dealer');
  expectRefusal(fair, 'top-up', { playerId: ada, ...offer, paidBy: 'cash' }, ...NONE_LEFT);
});
