import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { eraseNames } from '../../../main/storage/erasure';
import { startGeneration } from '../../../main/storage/generations';
import { PLAYER_PIN } from '../../support/test-fair';
import { secret } from './phone';
import { PhoneHost, until } from './phone-host';

const signUp = (name) => ({ by: 'sign-up', name, pin: PLAYER_PIN });
const byPin = (playerId, pin = PLAYER_PIN) => ({ by: 'pin', playerId, pin });

describe('joining', () => {
  it('seats a newcomer with the starting money, and the PIN works at the kiosk too', async () => {
    const host = await PhoneHost.on();
    const ada = await host.player();
    expect(ada.view.phone).toMatchObject({ status: 'player', name: 'Ada', balanceCents: 5000 });
    expect(ada.seat).toMatchObject({ name: 'Ada', balanceCents: 5000 });
    expect(host.fair.try('sign-in', { playerId: ada.playerId, pin: PLAYER_PIN }).ok).toBe(true);
  });

  it('takes a ticket without the key, and the same ticket again changes nothing', async () => {
    const host = await PhoneHost.on({ joining: 'tickets' });
    const [bo, cy] = [await host.ticketHolder('Bo'), await host.ticketHolder('Cy')];
    const phone = await host.visitor({ key: undefined });
    await phone.do('phone-join', { by: 'ticket', code: bo.code });
    await host.deal(phone, '9s 9c 7d 8h');
    await phone.do('phone-join', { by: 'ticket', code: bo.code });
    expect(phone.view.table.roundIsOpen).toBe(true);
    expect((await phone.try('phone-join', { by: 'ticket', code: cy.code })).code).toBe('not-now');
    expect(phone.playerId).toBe(bo.playerId);
    expect((await (await host.visitor()).try('phone-join', signUp('Di'))).code).toBe('forbidden');
  });

  it('prints tickets as links when asked to, and the kiosk takes such a link', async () => {
    const host = await PhoneHost.on();
    const { playerId, code } = await host.ticketHolder();
    const pages = [];
    host.fair.app.shell.printPdf = async (html) => new Uint8Array(pages.push(html));
    await host.do('save-tickets', { holders: playerId });
    await host.do('change-phones', { ticketLinks: true });
    await host.do('save-tickets', { holders: playerId });
    expect(pages.map((html) => html.includes('Scan with a phone'))).toEqual([false, true]);
    const { seat } = host.fair.do('use-ticket', {
      code: `${new URL(host.link).origin}/#t=${code}`,
    });
    expect(host.fair.table.seats[seat].playerId).toBe(playerId);
  });

  it('asks the holder of a spare ticket for a name', async () => {
    const host = await PhoneHost.on();
    await host.do('issue-tickets', { holders: 'nobody', spares: 1 });
    const code = host.fair.store.value('SELECT code FROM tickets');
    const phone = await host.visitor();
    expect(await phone.do('phone-join', { by: 'ticket', code })).toEqual({ needsName: true });
    await phone.do('phone-join', { by: 'ticket', code, name: 'Di' });
    await phone.do('set-pin', { seat: 3, code, pin: '4321' });
    expect(host.fair.try('sign-in', { playerId: phone.playerId, pin: '4321' }).ok).toBe(true);
  });

  it('lets a ticket in after closing to look, with no seat and no money', async () => {
    const host = await PhoneHost.on();
    const { code } = await host.ticketHolder();
    await host.do('close-fair');
    const phone = await host.visitor();
    await phone.do('phone-join', { by: 'ticket', code });
    expect([phone.seat, host.fair.store.value('SELECT count(*) FROM transfers')]).toEqual([
      null,
      0,
    ]);
    await host.do('open-fair');
    await phone.do('phone-sit', { practice: false });
    expect(phone.seat.balanceCents).toBe(5000);
  });

  it('lets one browser sign up once, though it may sign in again', async () => {
    const host = await PhoneHost.on();
    const first = await host.player();
    const { playerId } = first;
    await first.do('phone-sign-out');
    const again = await host.visitor({ browser: first.auth.browser });
    expect(again.view.phone.maySignUp).toBe(false);
    expect((await again.try('phone-join', signUp('Bo'))).message).toContain('already signed up');
    await again.do('phone-join', byPin(playerId));
    expect(again.seat.balanceCents).toBe(5000);
  });

  it('makes one player of two sign-ups that one browser sends at once', async () => {
    const host = await PhoneHost.on();
    const browser = secret();
    const tabs = [await host.visitor({ browser }), await host.visitor({ browser })];
    const replies = await Promise.all(tabs.map((tab, n) => tab.try('phone-join', signUp(`P${n}`))));
    expect(replies.map(({ ok }) => ok).sort()).toEqual([false, true]);
  });

  it('shuts out an old key once it is renewed, but not those who have joined', async () => {
    const host = await PhoneHost.on();
    const [ada, late] = [await host.player(), await host.visitor()];
    await host.do('change-phones', { renewKey: true });
    await until(() => expect(late.view.phone.hasKey).toBe(false));
    expect((await late.try('phone-join', signUp('Bo'))).code).toBe('forbidden');
    expect((await late.try('phone-join', byPin(ada.playerId))).code).toBe('forbidden');
    await ada.bet(100);
    const typed = await host.visitor({ key: host.link.slice(-5).toLowerCase() });
    expect(typed.view.phone.hasKey).toBe(true);
  });
});

describe('approval', () => {
  it('gives a newcomer nothing until the organiser says yes', async () => {
    const host = await PhoneHost.on();
    await host.do('change-phones', { approval: true });
    const [ada, bo] = [await host.player('Ada'), await host.player('Bo')];
    expect(ada.view.phone).toMatchObject({ status: 'waiting', name: 'Ada' });
    expect((await (await host.visitor()).try('phone-join', signUp('ada'))).code).toBe('name-taken');
    expect((await host.do('dashboard')).players).toBe(0);
    await ada.do('phone-sit', { practice: true });

    const { waiting } = await host.do('list-phones');
    await host.do('answer-phone', { phoneId: waiting[0].phoneId, approve: true });
    await host.do('answer-phone', { phoneId: waiting[1].phoneId, approve: false });
    await until(() => expect([ada.seat.name, bo.ended]).toEqual(['Ada', 'not-approved']));
    const twice = await host.try('answer-phone', { phoneId: waiting[0].phoneId, approve: true });
    expect(twice.code).toBe('not-now');
    expect((await host.do('dashboard')).players).toBe(1);
    expect((await host.visitor({ browser: bo.auth.browser })).view.phone.maySignUp).toBe(true);
    expect(host.fair.try('sign-in', { playerId: ada.playerId, pin: PLAYER_PIN }).ok).toBe(true);
  });
});

describe("the desk's count of newcomers", () => {
  it('is pushed to the organiser as they come and go, and to nobody else', async () => {
    const host = await PhoneHost.on();
    await host.do('change-phones', { approval: true });
    const pushed = () => host.fair.messages.findLast(({ topic }) => topic === 'update').update.view;
    host.fair.unlock('organiser');
    const [ada] = [await host.player('Ada'), await host.player('Bo')];
    expect(pushed().newcomerCount).toBe(2);
    expect(ada.view.newcomerCount).toBeUndefined();
    await ada.do('phone-sign-out');
    expect(pushed().newcomerCount).toBe(1);
    host.fair.do('lock');
    expect(host.fair.view().newcomerCount).toBeUndefined();
  });
});

describe('wrong tries', () => {
  it("slow a player's PIN on every phone, but not their ticket or the kiosk", async () => {
    const host = await PhoneHost.on();
    const { playerId, code } = await host.ticketHolder();
    await host.do('reset-player-pin', { playerId, pin: PLAYER_PIN });
    const phones = await Promise.all(Array.from({ length: 8 }, () => host.visitor()));
    const replies = await Promise.all(
      phones.map((phone) => phone.try('phone-join', byPin(playerId, '0000'))),
    );
    expect(replies.filter(({ code }) => code === 'wrong-pin')).toHaveLength(3);
    expect((await phones[0].try('phone-join', byPin(playerId))).code).toBe('slow-down');
    expect(host.fair.try('sign-in', { playerId, pin: PLAYER_PIN }).ok).toBe(true);
    await phones[0].do('phone-join', { by: 'ticket', code });
    host.fair.pass(2);
    await phones[1].do('phone-join', byPin(playerId));
  });

  it('at tickets slow only the browser that makes them', async () => {
    const host = await PhoneHost.on();
    const { code } = await host.ticketHolder();
    const guesser = await host.visitor();
    const codes = [];
    for (const guess of ['A', 'B', 'C', 'D'])
      codes.push((await guesser.try('phone-join', { by: 'ticket', code: guess.repeat(12) })).code);
    expect(codes).toEqual(['not-found', 'not-found', 'not-found', 'slow-down']);
    await (await host.visitor()).do('phone-join', { by: 'ticket', code });
  });
});

describe('a session', () => {
  const ENDINGS = {
    'a sign-in at the kiosk': [
      'signed-in-elsewhere',
      (host, playerId) => host.fair.do('sign-in', { playerId, pin: PLAYER_PIN }),
    ],
    'a sign-in on another phone': [
      'signed-in-elsewhere',
      async (host, playerId) => (await host.visitor()).do('phone-join', byPin(playerId)),
    ],
    'a reissued ticket': [
      'ticket-reissued',
      (host, playerId) => host.do('reissue-ticket', { playerId }),
    ],
    'a reset PIN': [
      'pin-reset',
      (host, playerId) => host.do('reset-player-pin', { playerId, pin: '9999' }),
    ],
    'an exclusion': [
      'excluded',
      (host, playerId) => host.do('exclude-player', { playerId, excluded: true }),
    ],
    'the desk': ['by-organiser', (host) => host.do('end-phone', { phoneId: 1 })],
    'signing out': ['signed-out', (_, __, phone) => phone.do('phone-sign-out')],
  };

  it.each(Object.entries(ENDINGS))(
    'is ended for good by %s, which stands and settles its hand',
    async (_, [why, end]) => {
      const host = await PhoneHost.on();
      const ada = await host.player();
      const { playerId } = ada;
      await host.deal(ada, 'Ks 9c Qd 8h');
      await end(host, playerId, ada);
      await until(() => expect(ada.ended).toBe(why));
      expect(await host.balanceOf(playerId)).toBe(5500);
      await host.restart();
      expect(await ada.connect()).toEqual({ reason: 'ended', why });
      expect(host.fair.problems()).toEqual([]);
    },
  );

  it('ends when its player is removed', async () => {
    const host = await PhoneHost.on();
    const ada = await host.player();
    await host.do('remove-player', { playerId: ada.playerId });
    await until(() => expect(ada.ended).toBe('excluded'));
  });

  it('ends with the fair, and does not come back with it', async () => {
    const host = await PhoneHost.on();
    const ada = await host.player();
    await host.do('close-fair');
    await host.do('start-rehearsal');
    await until(() => expect(ada.ended).toBe('new-fair'));
    await host.do('end-rehearsal');
    expect(await ada.connect()).toEqual({ reason: 'ended', why: 'new-fair' });
  });

  it('does not outlive a restore that was made while the app was stopped', async () => {
    const host = await PhoneHost.on();
    const ada = await host.player();
    startGeneration(host.fair.store, host.fair.folder, Date.now());
    await host.restart();
    expect(await ada.connect()).toEqual({ reason: 'ended', why: 'new-fair' });
  });

  it("stores no secret, and erasing reaches a newcomer's and a device's names", async () => {
    const host = await PhoneHost.on();
    await host.do('change-phones', { approval: true });
    const [newcomer, device] = [await host.player('Zebedee'), await host.device()];
    const stored = host.fair.dump();
    for (const { token, browser } of [newcomer.auth, device.auth])
      expect(stored).not.toMatch(new RegExp(`${token}|${browser}`));
    expect(stored).toMatch(/Zebedee.*Sam's tablet/);
    const { file } = host.fair.store;
    host.fair.stop();
    eraseNames(file);
    expect(readFileSync(file, 'latin1')).not.toMatch(/Zebedee|Sam's|scrypt|pbkdf2/);
  });
});
