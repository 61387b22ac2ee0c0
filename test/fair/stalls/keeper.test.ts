import { expect, test } from 'vitest';
import { PhoneHost, until } from '../../network/phones/phone-host';
import { HIGH_SIX, HOOPLA } from '../../support/stall-games';
import { approve, balanceOfStall } from '../../support/stalls';

const THROW = { spot: '0', cents: 100 };

async function hoopla(floatCents = 5000) {
  const host = await PhoneHost.on({ lengthMinutes: null });
  const stallId = approve(host.fair, HOOPLA, floatCents);
  const keeper = await host.keeper(stallId);
  const inHand = () => keeper.view.phone.keeper.play;
  const settle = (prize) => keeper.try('keeper-settle', { playId: inHand().playId, prize });
  return { host, stallId, keeper, inHand, settle };
}

test('a ticket pays for one play, once, and what one player can win is capped', async () => {
  const { host, stallId, keeper, inHand, settle } = await hoopla();
  const { playerId, code: ticket } = await host.ticketHolder();
  await host.do('change-stall', { stallId, keeperCapCents: 1000 });
  const serve = (play = THROW) => keeper.try('keeper-serve', { ticket, ...play });
  expect((await serve({ ...THROW, cents: 1100 })).message).toContain('largest stake');
  await serve();
  const { playId } = inHand();
  expect((await settle(1)).message).toContain('no such prize');
  expect((await settle(0)).result).toEqual({ paidCents: 600 });
  expect((await keeper.try('keeper-settle', { playId, prize: 0 })).code).toBe('not-now');
  for (const prize of [null, 0]) {
    await serve();
    await settle(prize);
  }
  expect((await serve()).message).toContain('can win up to $10');
  expect([await host.balanceOf(playerId), balanceOfStall(host.fair)]).toEqual([5900, 4100]);
  const [{ round, device }] = (await host.do('history', { playerId })).entries;
  expect({ ...round, device }).toMatchObject({ mode: 'props', title: 'Hoopla', device: 'Hoopla' });
  expect(host.fair.try('choose-game', { game: 'stall:1' }).message).toContain('real props');
  expect(host.fair.problems()).toEqual([]);
});

test('without a ticket nothing is charged until the player says yes on their own phone', async () => {
  const { host, stallId, keeper, inHand, settle } = await hoopla();
  const [ada, ben] = [await host.player('Ada'), await host.player('Ben')];
  const [{ playerId }] = await keeper.do('keeper-find', { name: 'ad' });
  const ask = () => keeper.try('keeper-serve', { playerId, ...THROW });
  const answer = (phone, agree) => phone.try('answer-keeper', { playId: inHand().playId, agree });

  await ask();
  await until(() =>
    expect(ada.view.phone.keeperAsks).toMatchObject({ stall: 'Hoopla', cents: 100 }),
  );
  expect((await settle(null)).code).toBe('not-now');
  expect((await answer(ben, true)).code).toBe('not-now');
  await answer(ada, false);
  await until(() => expect(inHand().answer).toBe('declined'));
  expect((await settle(null)).code).toBe('not-now');

  await ask();
  host.fair.nowMs += 61_000;
  expect((await answer(ada, true)).code).toBe('not-now');
  await ask();
  await answer(ada, true);
  await settle(null);
  await until(() => expect(ada.seat.balanceCents).toBe(4900));

  await host.do('set-stall-member', { stallId, playerId, isMember: true });
  expect((await ask()).message).toContain('its own stall');
  expect(host.fair.problems()).toEqual([]);
});

test('the top prize of a play in hand is set aside until its keeper has gone', async () => {
  const { host, stallId, keeper } = await hoopla(800);
  const [bo, cy] = [await host.ticketHolder('Bo'), await host.ticketHolder('Cy')];
  await keeper.do('keeper-serve', { ticket: bo.code, ...THROW });
  const second = await host.keeper(stallId);
  const serveCy = () => second.try('keeper-serve', { ticket: cy.code, ...THROW });
  expect((await serveCy()).message).toContain('could not pay');
  const payment = { playerId: cy.playerId, cents: 400, stall: 'Hoopla' };
  expect((await host.try('charge-stall', payment)).message).toContain('can pay only $3');
  await keeper.do('phone-sign-out');
  expect((await serveCy()).ok).toBe(true);
});

test('a keeper is not sent the odds that the teacher hides from the team', async () => {
  const host = await PhoneHost.on({ hideAnswers: true });
  const stallId = approve(host.fair, HIGH_SIX, 5000);
  await host.do('change-stall', { stallId, propsOnly: true });
  const keeper = await host.keeper(stallId);
  const { code: ticket } = await host.ticketHolder();
  await keeper.do('keeper-serve', { ticket, spot: '0', cents: HIGH_SIX.costCents });
  const odds = ({ rules, play } = keeper.view.phone.keeper) => [rules.odds, play.rules.odds];
  expect(odds()).toEqual([null, null]);
  await host.do('change-settings', { changes: { hideAnswers: false } });
  await until(() => expect(odds()).not.toContain(null));
});

test("a keeper who must wait for a player's round is not told their full name", async () => {
  const { host, keeper } = await hoopla();
  const person = { row: 1, name: 'Ada Lovelace', givenName: 'Ada', externalId: null };
  await host.do('add-roster', { people: [person] });
  await host.do('issue-tickets', { holders: 'roster' });
  const ticket = host.fair.store.value('SELECT code FROM tickets');
  host.fair.do('use-ticket', { code: ticket, seat: 0 });
  host.fair.do('choose-game', { game: 'roulette' });
  host.fair.bet({ 0: 100 }, 'red');
  const { message } = await keeper.try('keeper-serve', { ticket, ...THROW });
  expect(message).toMatch(/^Ada L\. has a round finishing/);
});
