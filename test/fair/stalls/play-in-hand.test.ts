// Once a player has agreed to a keeper's play, they throw. Whatever they win must then be payable.
import { expect, test } from 'vitest';
import { undoingOf } from '../../../main/fair/life-cycle/undoing';
import { Store } from '../../../main/storage/store';
import { PhoneHost } from '../../network/phones/phone-host';
import { HOOPLA } from '../../support/stall-games';
import { approve, draft } from '../../support/stalls';

async function hoopla() {
  const host = await PhoneHost.on({ lengthMinutes: null });
  const stallId = approve(host.fair, HOOPLA, 20_000);
  await host.do('change-stall', { stallId, keeperCapCents: 20_000 });
  const keeper = await host.keeper(stallId);
  const { playerId, code } = await host.ticketHolder();
  const serve = (cents = 1000) => keeper.try('keeper-serve', { ticket: code, spot: '0', cents });
  const inHand = async () => {
    await keeper.do('view');
    return keeper.view.phone.keeper.play;
  };
  const settle = async (prize) =>
    keeper.try('keeper-settle', { playId: (await inHand()).playId, prize });
  return { host, fair: host.fair, keeper, playerId, code, serve, inHand, settle };
}

test('its stake cannot be bet at a table, or promised to another stall', async () => {
  const { host, fair, playerId, code, serve, settle } = await hoopla();
  await host.do('adjust-balance', { playerId, cents: -3500, reason: 'A test' });
  fair.do('use-ticket', { code, seat: 0 });
  fair.do('add-chip', { seat: 0, cents: 1500 });
  await serve();
  expect(fair.table.seats[0].bets).toEqual([]);
  expect(fair.try('add-chip', { seat: 0, cents: 600 }).code).toBe('cannot-afford');
  fair.do('add-chip', { seat: 0, cents: 500 });
  const other = await host.keeper(approve(fair, { ...HOOPLA, name: 'Skittles' }));
  const again = await other.try('keeper-serve', { ticket: code, spot: '0', cents: 600 });
  expect(again.code).toBe('cannot-afford');
  expect((await settle(0)).result).toEqual({ paidCents: 6000 });
  expect(fair.problems()).toEqual([]);
});

test('nor can it pay for a double, or be offered for a bet again', async () => {
  const { host, fair, playerId, code, serve, settle } = await hoopla();
  await host.do('adjust-balance', { playerId, cents: -2500, reason: 'A test' });
  await serve();
  fair.do('use-ticket', { code, seat: 0 });
  fair.stackCards('6s Th 5d Td');
  fair.bet({ 0: 1000 });
  expect(fair.table.blackjack.turn.choices.map(({ action }) => action)).toEqual(['hit', 'stand']);
  expect(fair.try('act', { seat: 0, action: 'double' }).code).toBe('cannot-afford');
  fair.act('stand');
  fair.pass(10);
  expect(fair.table.seats[0]).toMatchObject({ balanceCents: 1500, may: { repeat: false } });
  expect((await settle(null)).ok).toBe(true);
  expect(fair.problems()).toEqual([]);
});

test('nor can staff take it', async () => {
  const { host, fair, playerId, serve, settle } = await hoopla();
  await serve();
  const reason = 'A test';
  for (const [type, input] of [
    ['buy-chips', { cents: 4100 }],
    ['pay-stall', { stall: 'Cakes', cents: 4100 }],
    ['adjust-balance', { cents: -4100, reason }],
    ['adjust-balance', { cents: -9000, reason, takeWhatIsThere: true }],
  ]) {
    expect((await host.try(type, { playerId, ...input })).message).toContain('has promised $10');
  }
  await host.do('buy-chips', { playerId, cents: 4000 });
  expect((await settle(null)).ok).toBe(true);
  expect(fair.problems()).toEqual([]);
});

test('a yes is refused once the stake has been spent', async () => {
  const { host, keeper, inHand } = await hoopla();
  const ada = await host.player('Ada');
  const { playerId } = ada.view.phone;
  await keeper.do('keeper-serve', { playerId, spot: '0', cents: 1000 });
  await host.do('buy-chips', { playerId, cents: 4500 });
  const { playId } = await inHand();
  expect((await ada.try('answer-keeper', { playId, agree: true })).code).toBe('cannot-afford');
  expect((await ada.try('answer-keeper', { playId, agree: false })).ok).toBe(true);
});

test('the results wait for it, and it is not begun if its device could not pay', async () => {
  const { host, serve, settle } = await hoopla();
  await serve();
  await host.do('close-fair');
  expect((await host.try('finalise')).message).toContain('play in hand');
  await settle(0);
  await host.do('open-fair');
  await serve();
  await settle(0);
  expect((await serve(100)).message).toContain('raise its limit');
  await host.do('close-fair');
  await host.do('finalise');
});

test('removing its player frees the keeper', async () => {
  const { host, playerId, serve, inHand } = await hoopla();
  await serve();
  await host.do('remove-player', { playerId });
  expect(await inHand()).toBeNull();
  expect(host.fair.problems()).toEqual([]);
});

test('a restore says how many games lose their teams’ work', async () => {
  const { fair } = await hoopla();
  const file = fair.folder.at('backup.sqlite');
  Store.copy(fair.store.file, file);
  draft(fair);
  expect(Store.reading(file, (backup) => undoingOf(fair.store, backup))).toEqual([
    { words: "Stalls' games that lose their latest changes: 1.", isGrave: true },
  ]);
});
