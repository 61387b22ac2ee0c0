import { expect, it } from 'vitest';
import { ledgerLines } from '../../../main/fair/history/ledger-lines';
import { PhoneHost, until } from './phone-host';

const deviceLine = async (host) => (await host.do('list-phones')).devices[0];

function sleepFor({ fair }, minutes) {
  fair.nowMs += minutes * 60_000;
  fair.pass(3);
}

/** Bo has $5 on 17, and the bets are locked. */
async function spinning(capCents) {
  const host = await PhoneHost.on({ lengthMinutes: null });
  const device = await host.device(capCents);
  const { playerId } = await host.ticketHolder();
  await device.do('run-table', { mode: 'wheel', game: 'roulette' });
  await device.do('seat-player', { playerId, seat: 0 });
  await device.do('add-chip', { seat: 0, cents: 500, spot: '17' });
  await device.do('start-round');
  return { host, device, playerId };
}

it('is made by a code that works once, for two minutes, until it is withdrawn', async () => {
  const host = await PhoneHost.on();
  const pair = async (code) => (await (await host.visitor()).try('pair-device', { code })).ok;
  const late = await host.invite();
  host.fair.pass(120);
  expect(await pair(late)).toBe(false);
  const withdrawn = await host.invite();
  await host.do('withdraw-invitation');
  expect(await pair(withdrawn)).toBe(false);
  const code = await host.invite();
  host.fair.pass(119);
  expect([await pair('guess'), await pair(code), await pair(code)]).toEqual([false, true, false]);
});

it('runs a real table across a restart, but never one that the screen deals', async () => {
  const { host, device, playerId } = await spinning(20_000);
  await host.restart();
  await device.connect();
  expect(device.view.staff).toBe('dealer');
  await device.do('mark-pocket', { pocket: '17' });
  await device.do('settle-round');
  expect(await host.balanceOf(playerId)).toBe(22_500);
  const refusal = await device.try('run-table', { mode: 'screen', game: 'blackjack' });
  expect(refusal.code).toBe('forbidden');
  expect(host.fair.problems()).toEqual([]);
});

it('is named beside its open round, for the organiser who wants to finalise', async () => {
  const { host } = await spinning(20_000);
  await host.do('close-fair');
  expect((await host.do('prize-giving')).openRounds).toMatchObject([{ device: "Sam's tablet" }]);
});

it('pays no more than its cap, until the organiser raises it', async () => {
  const { host, device, playerId } = await spinning(17_499);
  await device.do('mark-pocket', { pocket: '17' });
  const before = host.fair.dump();
  expect((await device.try('settle-round')).message).toContain('only $174.99 more');
  expect(host.fair.dump()).toBe(before);
  await host.do('cap-device', { phoneId: 1, capCents: 17_500 });
  await device.do('settle-round');
  await device.do('buy-chips', { playerId, cents: 300 });
  expect((await device.try('cash-in', { playerId, cents: 1 })).code).toBe('limit');
  const stall = { playerId, cents: 1, stall: 'Darts' };
  expect((await device.try('charge-stall', stall)).code).toBe('limit');
  expect(await deviceLine(host)).toMatchObject({ paidCents: 17_500, takenCents: 300 });
});

it('is named on its entries, and on no others', async () => {
  const host = await PhoneHost.on();
  const [ada, device] = [await host.player(), await host.device()];
  const { playerId } = ada;
  await device.do('buy-chips', { playerId, cents: 300 });
  await host.do('cash-in', { playerId, cents: 300 });
  const { entries } = await host.do('history', { playerId });
  expect(Object.fromEntries(entries.map(({ kind, device }) => [kind, device]))).toEqual({
    grant: undefined,
    'buy-chips': "Sam's tablet",
    'cash-in': undefined,
  });
  const notes = [...ledgerLines(host.fair.store)].map(({ note }) => note);
  expect(notes).toEqual([null, "Device: Sam's tablet", null]);
});

it.each([
  ['by-organiser', (host) => host.do('end-phone', { phoneId: 1 })],
  ['lapsed', (host) => sleepFor(host, 30)],
])('ends as %s, and the stakes on its table go back', async (why, end) => {
  const { host, device, playerId } = await spinning();
  await end(host);
  await until(() => expect(device.ended).toBe(why));
  expect(await device.connect()).toEqual({ reason: 'ended', why });
  const card = await host.do('player-card', { playerId });
  expect(card).toMatchObject({ balanceCents: 5000, isSeated: false });
  expect(await deviceLine(host)).toMatchObject({ ended: why, roundIsOpen: false });
  expect(host.fair.problems()).toEqual([]);
});

it('is kept alive by work, but not by looking or by the host being off', async () => {
  const { host, device } = await spinning();
  sleepFor(host, 29);
  await device.do('mark-pocket', { pocket: '5' });
  host.fair.nowMs += 29 * 60_000;
  await host.restart();
  await device.connect();
  await device.do('cashier');
  host.fair.nowMs += 60_000;
  await device.try('settle-round').catch(() => undefined);
  await until(() => expect(device.ended).toBe('lapsed'));
  expect((await deviceLine(host)).takenCents).toBe(0);
});
