import { describe, expect, it } from 'vitest';
import { Store } from '../../../main/storage/store';
import { ORGANISER_PIN, PLAYER_PIN, TestFair } from '../../support/test-fair';
import { BOOTH_PIN, cableTo, Computer, until } from './computer';
import { keepToLoopback } from './loopback';

/** Nineteen against a seven, with a ten in the hole. */
const WINNING_HAND = 'Ts 7h 9d Tc';

async function hostAndBooth(settings) {
  const host = await Computer.host(settings);
  const cable = await cableTo(host.address);
  return { host, cable, booth: await host.addBooth({ address: cable.address }) };
}

async function finishHand(host, booth) {
  host.fair.stackCards('Tc', booth.boothId);
  await booth.do('act', { seat: 0, action: 'stand' });
  expect(booth.view.table.seats[0].balanceCents).toBe(5500);
  expect(host.fair.problems()).toEqual([]);
}

describe('one ledger', () => {
  it('moves a player who signs in elsewhere, but not in mid-round', async () => {
    const { host, booth } = await hostAndBooth();
    const other = await host.addBooth();
    await booth.dealAda(host, WINNING_HAND);
    const signIn = { playerId: booth.view.table.seats[0].playerId, pin: PLAYER_PIN, seat: 2 };
    expect((await other.try('sign-in', signIn)).message).toContain('must first finish the round');
    await finishHand(host, booth);
    await other.do('sign-in', signIn);
    expect(other.view.table.seats[2]).toMatchObject({ name: 'Ada', balanceCents: 5500 });
    await until(() => expect(booth.view.table.seats[0]).toBeNull());
    expect(booth.fair.store.value('SELECT count(*) FROM transfers')).toBe(0);
  });

  it('tells every booth of pausing and closing, and one that was away when it is back', async () => {
    const { host, booth, cable } = await hostAndBooth();
    const board = await host.addBooth({ station: 'leaderboard' });
    const states = () => [booth, board].map(({ view }) => view.fair.state);
    await host.do('pause-fair');
    await until(() => expect(states()).toEqual(['paused', 'paused']));
    cable.cut();
    await host.do('close-fair');
    await until(() => expect(states()).toEqual(['paused', 'closed']));
    cable.mend();
    await until(() => expect(states()).toEqual(['closed', 'closed']));
  });

  it("lists each booth's state, and fixes its game", async () => {
    const { host, booth, cable } = await hostAndBooth();
    await host.do('fix-game', { boothId: booth.boothId, game: 'roulette' });
    await until(() => expect(booth.view.table.games).toEqual(['roulette']));
    await host.listsBooth({ connected: true, fixedGame: 'roulette', playerCount: 0 });
    await host.do('fix-game', { boothId: booth.boothId, game: 'blackjack' });
    await until(() => expect(booth.view.table.game).toBe('blackjack'));
    await booth.dealAda(host, WINNING_HAND);
    cable.cut();
    await host.listsBooth({ connected: false, playerCount: 1, round: 'under-way' });
  });

  it('keeps its booths when the host switches fairs', async () => {
    const { host, booth } = await hostAndBooth();
    await booth.dealAda(host, WINNING_HAND);
    await booth.unlock();
    const next = TestFair.open();
    next.asOrganiser('rename-fair', { name: 'Next Year' });
    const file = host.fair.folder.newFairFile();
    next.store.run('VACUUM INTO ?', file);
    host.fair.app.switchFair(() => Store.openToWrite(file));
    await until(() => expect(booth.view.fair.name).toBe('Next Year'));
    expect(booth.view).toMatchObject({ staff: null, table: { roundIsOpen: false } });
    await booth.dealAda(host, WINNING_HAND);
    await finishHand(host, booth);
  });
});

describe('when the link drops', () => {
  it('takes no bets, locks the staff out, and then resumes the same hand', async () => {
    const { host, booth, cable } = await hostAndBooth();
    await booth.dealAda(host, WINNING_HAND);
    await booth.unlock();
    const { blackjack } = booth.view.table;
    cable.cut();
    await booth.linkIs('lost');
    expect(booth.view.staff).toBeNull();
    await host.listsBooth({ connected: false, staff: null });
    expect(await booth.try('act', { seat: 0, action: 'hit' })).toMatchObject({ code: 'offline' });
    cable.mend();
    await booth.linkIs('connected');
    expect(booth.view.table.blackjack).toEqual(blackjack);
    await finishHand(host, booth);
  });

  it.each([false, true])(
    'does a command whose reply was lost once, and shows a fresh view (host restarts: %s)',
    async (restarts) => {
      const { host, booth, cable } = await hostAndBooth();
      await booth.do('sign-up', { name: 'Ada', pin: PLAYER_PIN, seat: 0 });
      const betsAtHost = () => host.fair.view(booth.boothId).table.seats[0].bets;
      cable.losesReplies = true;
      const asked = booth.try('add-chip', { seat: 0, cents: 500 });
      await until(() => expect(betsAtHost()).toHaveLength(1));
      cable.cut();
      await host.do('rename-fair', { name: 'Renamed' });
      if (restarts) host.restart();
      cable.mend();
      expect((await asked).update.view.fair.name).toBe('Renamed');
      expect(betsAtHost()).toEqual([{ spot: 'circle', cents: 500 }]);
    },
  );

  it.each(['host', 'booth'])('resumes the hand after the %s restarts', async (side) => {
    const { host, booth } = await hostAndBooth();
    await booth.dealAda(host, WINNING_HAND);
    const { blackjack } = booth.view.table;
    booth.view = null;
    ({ host, booth })[side].restart();
    await until(() => expect(booth.view?.table.blackjack).toEqual(blackjack));
    await finishHand(host, booth);
  });

  it("follows a typed address when the host's has changed, and remembers it", async () => {
    const { host, booth } = await hostAndBooth();
    await booth.dealAda(host, WINNING_HAND);
    const address = await keepToLoopback(host.fair.folder.path);
    host.restart();
    await booth.linkIs('lost');
    expect(await booth.try('set-host-address', { address })).toMatchObject({ code: 'forbidden' });
    await booth.do('unlock-computer', { pin: BOOTH_PIN });
    await booth.do('set-host-address', { address });
    await booth.linkIs('connected');
    booth.restart();
    await booth.linkIs('connected');
    await finishHand(host, booth);
  });
});

describe('a table whose booth stays away', () => {
  async function dealerLeavesMidRound(mode) {
    const { host, booth, cable } = await hostAndBooth({ deskLockMinutes: 30 });
    await booth.unlock('dealer');
    await booth.do('run-table', { mode, game: 'blackjack' });
    const { playerId } = await booth.do('add-player', { name: 'Ada' });
    await booth.do('seat-player', { playerId, seat: 0 });
    await booth.do('add-chip', { seat: 0, cents: 500 });
    host.fair.stackCards(WINNING_HAND, booth.boothId);
    await booth.do('start-round');
    host.pass(60);
    cable.cut();
    await host.listsBooth({ connected: false });
    const table = () => host.fair.view(booth.boothId).table;
    expect(table().roundIsOpen).toBe(true);
    return { host, booth, table };
  }

  it('stands, settles and signs its players out', async () => {
    const { host, booth, cable } = await hostAndBooth();
    await booth.dealAda(host, WINNING_HAND);
    cable.cut();
    await host.listsBooth({ connected: false });
    host.pass(40);
    await host.listsBooth({ round: 'none', playerCount: 0 });
    const { standings } = await host.do('leaderboard', { count: 1 });
    expect(standings).toMatchObject([{ balanceCents: 5500 }]);
  });

  it('is finished in the same way if the screen was dealing for a dealer', async () => {
    const { host, table } = await dealerLeavesMidRound('screen');
    host.pass(25);
    expect(table().roundIsOpen).toBe(true);
    host.pass(10);
    expect(table().seats[0].balanceCents).toBe(5500);
    host.pass(190);
    expect(table()).toMatchObject({ mode: 'self', seats: Array(7).fill(null) });
    expect(host.fair.problems()).toEqual([]);
  });

  it.each([
    ['away', 'Table 1'],
    ['revoked', null],
  ])('is left for staff if it has real cards, with its booth %s', async (fate, boothName) => {
    const { host, booth, table } = await dealerLeavesMidRound('quick');
    const { boothId } = booth;
    host.pass(600);
    await host.listsBooth({ round: 'needs-staff' });
    if (fate === 'revoked') await host.do('revoke-booth', { boothId });
    const { leftRounds } = await host.do('booths');
    expect(leftRounds).toEqual([{ boothId, boothName, playerNames: ['Ada'] }]);
    expect(table().seats[0].balanceCents).toBe(4500);
    await host.do('call-off-round', { boothId });
    expect([table().roundIsOpen, table().seats[0].balanceCents]).toEqual([false, 5000]);
    expect(await host.try('call-off-round', { boothId })).toMatchObject({ code: 'not-now' });
    expect(host.fair.problems()).toEqual([]);
  });
});

describe('the joined computer itself', () => {
  const hasQuit = ({ fair }) => fair.messages.includes('quit');

  it("quits for the host's organiser, and leaves the host running", async () => {
    const { host, booth } = await hostAndBooth();
    expect(await booth.try('quit')).toMatchObject({ code: 'forbidden' });
    await booth.unlock('dealer');
    expect(await booth.try('quit')).toMatchObject({ code: 'forbidden' });
    await booth.unlock();
    await booth.do('quit');
    expect([hasQuit(booth), hasQuit(host)]).toEqual([true, false]);
  });

  it('obeys only its own PIN while the host is down, and locks again when idle', async () => {
    const { host, booth } = await hostAndBooth();
    await booth.unlock();
    host.fair.stop();
    await booth.linkIs('lost');
    for (const type of ['quit', 'leave-fair']) {
      expect(await booth.try(type)).toMatchObject({ code: 'forbidden' });
    }
    booth.restart();
    const wrong = await booth.try('unlock-computer', { pin: ORGANISER_PIN });
    expect(wrong).toMatchObject({ code: 'wrong-pin' });
    await booth.do('unlock-computer', { pin: BOOTH_PIN });
    booth.pass(121);
    expect(booth.pushes.at(-1).link.unlocked).toBe(false);
    expect(booth.view).toBeNull();
    await booth.do('unlock-computer', { pin: BOOTH_PIN });
    await booth.do('quit');
    expect(hasQuit(booth)).toBe(true);

    await booth.do('leave-fair');
    expect(booth.view.setUp).toBe('fair');
    const setUp = (pin) => booth.try('set-up', { name: 'Mine', pin, open: true });
    expect(await setUp('999999')).toMatchObject({ code: 'wrong-pin' });
    expect(await setUp(BOOTH_PIN)).toMatchObject({ ok: true });
  });

  it("gives its own PIN no power over the host's fair", async () => {
    const { booth } = await hostAndBooth();
    await booth.do('unlock-computer', { pin: BOOTH_PIN });
    expect(await booth.try('close-fair')).toMatchObject({ code: 'forbidden' });
  });
});
