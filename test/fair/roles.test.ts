import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { computerFeature } from '../../main/app/computer-feature';
import { route } from '../../main/app/router';
import { COMMAND_TYPES } from '../../main/contract/requests';
import { KIOSK, SECOND_DISPLAY } from '../../main/fair/caller';
import { openNetwork } from '../../main/network/network';
import { PhoneHost } from '../network/phones/phone-host';
import { approve } from '../support/stalls';
import { ORGANISER_PIN, PLAYER_PIN, TestFair } from '../support/test-fair';

const playerId = 4;
const money = { playerId, cents: 100 };
const seat = { seat: 0 };
const bare = (types) => Object.fromEntries(types.split(' ').map((type) => [type, {}]));

const draft = { code: 'NONE' };
/** A team needs no role, only its code. */
const DESIGNING = {
  ...bare('designing stall-board'),
  'new-design': { team: 'Owls', from: 'dice' },
  'import-design': { game: {} },
  'open-design': draft,
  'save-design': { ...draft, revision: 1, design: {} },
  'hand-in-design': draft,
  'enter-answers': { ...draft, revision: 1, bet: 0, chances: [], expected: '0' },
  'design-odds': draft,
  'design-bust': { ...draft, bet: 0, floatCents: 0, plays: 1 },
  'try-design': { ...draft, bet: 0 },
  'stall-report': draft,
  'stall-data': draft,
};

/** The least role that each command needs, with an input that is well formed. Not read from the code. */
const NEEDS = {
  anyone: {
    ...bare('classes view touch lock chart spots live-figures link cancel-joining lock-computer'),
    ...DESIGNING,
    'join-link': {},
    stalls: {},
    ...bare('appeal raffle'),
    picture: { id: 'none' },
    leaderboard: { count: 3 },
    'seat-ranks': {},
    'check-name': { name: 'Cy' },
    'find-me': { name: 'a' },
    'cover-table': { covered: false },
    'match-ticket': { readings: ['ABCD'] },
    'house-edge': { rules: {} },
    unlock: { role: 'dealer', pin: '000000' },
    'unlock-computer': { pin: '000000' },
  },
  /** Anyone at a table that the players run; only staff at a dealer's. */
  visitor: {
    'sign-up': { name: 'Cy', pin: PLAYER_PIN },
    'sign-in': { playerId, pin: PLAYER_PIN },
    'wait-for-seat': { by: 'sign-up', name: 'Cy', pin: PLAYER_PIN },
    'stop-waiting': { playerId, proof: { by: 'pin', playerId, pin: PLAYER_PIN } },
    'use-ticket': { code: 'ABCD' },
    'choose-game': { game: 'roulette' },
    train: { on: false },
    'join-room': {},
    ...bare('practise hint departure'),
  },
  /** The player, while seated at a table that the players run, or staff. */
  player: {
    'add-chip': { ...seat, cents: 100 },
    'undo-chip': seat,
    'clear-bet': seat,
    'repeat-bet': seat,
    ready: seat,
    act: { ...seat, action: 'hit' },
    'still-here': seat,
    leave: seat,
    'check-ticket': { ...seat, code: 'ABCD' },
    'set-pin': { ...seat, pin: PLAYER_PIN },
  },
  /** The same, but staff need nobody seated. */
  owner: {
    history: { playerId },
    'round-story': { playerId, roundId: 1 },
    'luck-story': { playerId },
  },
  dealer: {
    ...bare('repeat-all start-round undo-step settle-round cashier'),
    'find-entries': {},
    'find-similar': { name: 'a' },
    'give-sign-in': { playerId, pin: '4321' },
    'close-chips': money,
    'reopen-chips': { playerId },
    'correct-entry': { seq: 1, cents: 0, reason: 'Misread' },
    'preview-round': { roundId: 1, changes: [] },
    'change-round': { roundId: 1, changes: [], reason: 'Misread' },
    'run-table': { mode: 'quick', game: 'blackjack' },
    'find-players': { name: 'a' },
    'find-ticket': { code: 'ABCD' },
    'add-player': { name: 'Cy' },
    'seat-player': { playerId },
    'mark-hand': { ...seat, mark: 'win' },
    'mark-seat': { ...seat, insured: true },
    'mark-dealer': { result: 'bust' },
    'enter-card': { rank: 'A' },
    'answer-peek': { natural: false },
    'mark-pocket': { pocket: '17' },
    ...bare('room-next room-no-spin'),
    'room-number': { outcome: '17' },
    'room-amend': { round: 1, outcome: null, reason: 'Misread' },
    'cancel-round': { reason: 'Misdeal' },
    'buy-chips': money,
    'top-up': { ...money, giftCents: 100, paidBy: 'cash' },
    'undo-top-up': { seq: 1, reason: 'Misread' },
    'find-top-ups': {},
    'cash-in': money,
    'pay-stall': { ...money, stall: 'Darts' },
    'charge-stall': { ...money, stall: 'Darts' },
    'void-round': { roundId: 1, reason: 'Misdeal' },
    'correct-round': { playerId, roundId: 1, netCents: 0, reason: 'Misread' },
    'adjust-balance': { ...money, reason: 'Found' },
  },
  organiser: {
    ...bare(
      'open-fair pause-fair close-fair dashboard stay-at-desk list-players prize-giving finalise',
    ),
    ...bare(
      'reopen-results settle-tie unsettle-tie quit save-rules list-backups back-up list-fairs',
    ),
    ...bare('start-rehearsal end-rehearsal save-homework booths booth-check leave-fair mind-board'),
    'set-staff-pin': { role: 'dealer', pin: '135790' },
    'extend-fair': { minutes: 5 },
    ...bare('room-set room-start room-last room-stop'),
    'rename-fair': { name: 'Ours' },
    'change-settings': { changes: { muted: true } },
    'fix-game': { game: 'roulette' },
    'add-roster': { people: [] },
    'issue-tickets': { holders: 'roster' },
    'player-card': { playerId },
    'rename-player': { playerId, name: 'Cy' },
    'exclude-player': { playerId, excluded: true },
    'reset-player-pin': { playerId, pin: '9999' },
    'reissue-ticket': { playerId },
    reveal: { shown: 1 },
    'review-winners': {},
    'charity-books': {},
    'show-raffle': { on: true },
    'draw-raffle': { prize: 1, drawCount: 0 },
    'read-picture': { file: 'none' },
    'add-picture': { role: 'logo', name: 'Ours', webp: '' },
    'remove-picture': { id: 'none' },
    'save-treasurer': { format: 'xlsx' },
    ...bare('carry-on-hosting take-over-booths'),
    'delete-backup': { file: 'none' },
    'same-people': { fairId: 'none' },
    'preview-restore': { file: 'none' },
    'team-code': { stallId: 1 },
    'load-design': { file: 'none' },
    'save-stall-paper': { stallId: 1, paper: 'game' },
    'narrow-board': { className: null },
    'set-class': { playerId, className: '7B' },
    'remove-player': { playerId },
    'list-imports': {},
    'undo-import': { importId: 1 },
    browse: { lookingFor: 'folder' },
    'preview-roster': { source: { text: 'Cy' } },
    export: { format: 'csv' },
    'save-tickets': { holders: 'roster' },
    'choose-backup-folder': { folder: null },
    'restore-backup': { file: 'none' },
    'new-fair': { name: 'Next' },
    'return-to-fair': { fairId: 'none' },
    'erase-names': { fairId: 'none' },
    'lesson-slides': { names: false },
    'save-debrief': { format: 'html', names: false },
    'host-booths': { on: false },
    'answer-booth': { id: 'none', approve: true },
    'change-booth': { boothId: 'none' },
    'revoke-booth': { boothId: 'none' },
    'call-off-round': { boothId: 'none' },
    'join-fair': { address: '', station: 'table' },
    'set-host-address': { address: '' },
    'start-at-login': { on: false },
    ...bare('phones list-phones change-phones withdraw-invitation'),
    'host-phones': { on: false },
    'invite-device': { name: 'Tablet', capCents: 100 },
    'answer-phone': { phoneId: 1, approve: true },
    'end-phone': { phoneId: 1 },
    'cap-device': { phoneId: 1, capCents: 100 },
    'stall-desk': {},
    'approve-stall': { stallId: 9, revision: 1, floatCents: 0 },
    'change-stall': { stallId: 9 },
    'set-stall-member': { stallId: 9, playerId, isMember: true },
    'delete-draft': { stallId: 9 },
  },
  /** No role at a computer may. */
  phone: {
    'phone-join': { by: 'ticket', code: 'ABCD' },
    'phone-sit': { practice: true },
    'phone-sign-out': {},
    'phone-board': { count: 3 },
    'pair-device': { code: 'ABCD' },
    'answer-keeper': { playId: 1, agree: true },
    'keeper-find': { name: 'a' },
    'keeper-ticket': { code: 'ABCD' },
    'keeper-serve': { playerId, spot: '0', cents: 100 },
    'keeper-settle': { playId: 1, prize: null },
    'keeper-cancel': {},
  },
  /** Once a fair is set up, no role may. */
  nobody: {
    'record-approval': { stallId: 9, revision: 1, floatCents: 0, analysis: null },
    'award-decisions': { winners: [] },
    'set-up': { name: 'Mine', pin: '999999', open: true },
  },
};

/** Tested with the booths and with recovery: these search the network, or need a pairing or an outage. */
const ELSEWHERE = ['find-hosts', 'confirm-code', 'outage', 'recovery-offer', 'recover'];

const CALLERS = {
  'a passer-by': {
    may: ['anyone', 'visitor'],
    isLeastFor: ['visitor'],
    arrange: (fair) => fair.do('leave', seat),
  },
  'a seated player': {
    may: ['anyone', 'visitor', 'player', 'owner'],
    isLeastFor: ['player', 'owner'],
    arrange: () => {},
  },
  "a passer-by at a dealer's locked table": {
    may: ['anyone'],
    isLeastFor: ['anyone'],
    arrange: (fair) => fair.asOrganiser('run-table', { mode: 'screen', game: 'blackjack' }),
  },
  'the dealer': {
    may: ['anyone', 'visitor', 'player', 'owner', 'dealer'],
    isLeastFor: ['dealer'],
    arrange: (fair) => fair.unlock('dealer'),
  },
  'the organiser': {
    may: ['anyone', 'visitor', 'player', 'owner', 'dealer', 'organiser'],
    isLeastFor: ['organiser'],
    arrange: (fair) => fair.unlock('organiser'),
  },
};

/** Ada has played one round and is still in seat 0. */
function fairWithOneRound() {
  const fair = TestFair.open();
  expect(fair.signUp('Ada', 0)).toBe(playerId);
  fair.stackCards('As 9c Kd 7h');
  fair.bet({ 0: 100 });
  fair.pass(5);
  fair.app.add(computerFeature(fair.app, { describe: () => ({}), setStartAtLogin: () => {} }));
  fair.app.shell.printPdf = async () => new Uint8Array();
  openNetwork(fair.app, { pageFolder: fair.folder.path });
  return {
    fair,
    send: (type, input, caller = KIOSK) =>
      route(fair.app, caller, fair.request(type, input, caller.tableId)),
  };
}

test('the table below names every command once', () => {
  const listed = [...Object.values(NEEDS).flatMap(Object.keys), ...ELSEWHERE];
  expect(listed.sort()).toEqual([...COMMAND_TYPES].sort());
});

describe.each(Object.entries(CALLERS))('%s', (_, { may, isLeastFor = [], arrange }) => {
  const commands = (isAllowed) =>
    Object.entries(NEEDS).flatMap(([need, inputs]) =>
      may.includes(need) === isAllowed ? Object.entries(inputs) : [],
    );

  test('is refused all that needs more, and changes nothing', async () => {
    const { fair, send } = fairWithOneRound();
    arrange(fair);
    const before = fair.dump();
    for (const [type, input] of commands(false))
      expect.soft((await send(type, input)).code, type).toBe('forbidden');
    expect(fair.dump()).toBe(before);
  });

  // Each command is tried on a fair of its own, so the quick run takes only its least role.
  const speedOf = (type) => (isLeastFor.some((need) => type in NEEDS[need]) ? '' : ' @slow');
  const allowed = commands(true).map(([type, input]) => [type + speedOf(type), type, input]);
  test.each(allowed)('has the role for %s', async (_, type, input) => {
    const { fair, send } = fairWithOneRound();
    if (type === 'set-pin' || type === 'check-ticket')
      fair.store.run('UPDATE players SET pin_hash = NULL');
    arrange(fair);
    const reply = await send(type, input);
    expect(['forbidden', 'fault'], `${reply.message} ${fair.faults}`).not.toContain(reply.code);
  });
});

test('once the fair is finalised, no command that moves money or cards works for anyone', async () => {
  const { fair, send } = fairWithOneRound();
  fair.unlock('organiser');
  fair.do('close-fair');
  fair.do('finalise');
  const before = fair.dump();
  const changes = Object.fromEntries(
    Object.entries(NEEDS.dealer).filter(([type]) => !/^(cashier|find-|preview-)/.test(type)),
  );
  for (const [type, input] of Object.entries({
    ...changes,
    'add-chip': NEEDS.player['add-chip'],
    'sign-up': NEEDS.visitor['sign-up'],
  })) {
    expect.soft((await send(type, input)).message, type).toContain('its results are final');
  }
  expect(fair.dump()).toBe(before);
  expect((await send('cashier', {})).ok).toBe(true);
});

test.each([
  [
    'the second display',
    SECOND_DISPLAY,
    'view touch lock appeal picture raffle chart spots live-figures leaderboard stall-board house-edge stalls join-link',
  ],
])(
  '%s may send only what lists it, even while the desk is unlocked',
  async (_, caller, allowed) => {
    const { fair, send } = fairWithOneRound();
    fair.unlock('organiser');
    const before = fair.dump();
    for (const [type, input] of Object.values(NEEDS).flatMap(Object.entries)) {
      const { code } = await send(type, input, caller);
      expect.soft(code, type).toBe(allowed.split(' ').includes(type) ? undefined : 'forbidden');
    }
    expect(fair.dump()).toBe(before);
    expect(fair.view().staff).toBe('organiser');
  },
);

const words = (text) => text.trim().split(/\s+/);
const WITHOUT_KEY = words('view touch phone-join phone-sign-out pair-device');
const AT_A_SEAT = words('add-chip undo-chip clear-bet repeat-bet ready act still-here leave');
const WITH_KEY = [
  ...Object.keys(DESIGNING),
  ...WITHOUT_KEY,
  ...AT_A_SEAT,
  ...words('chart spots house-edge check-name find-me choose-game hint phone-sit phone-board'),
  ...words('stalls answer-keeper join-room train departure'),
];

/** All that each kind of browser may send. Not read from the code. */
const BROWSERS = {
  'a phone without the key': { may: WITHOUT_KEY, arrive: (host) => host.visitor({ key: 'WRONG' }) },
  'a visitor who is practising': {
    may: WITH_KEY,
    async arrive(host) {
      const phone = await host.visitor();
      await phone.do('phone-sit', { practice: true });
      return phone;
    },
  },
  "a player's phone": {
    may: [...WITH_KEY, ...words('check-ticket set-pin history round-story luck-story')],
    async arrive(host) {
      const phone = await host.visitor();
      await host.do('reissue-ticket', { playerId });
      const { ticketCode: code } = await host.do('player-card', { playerId });
      await phone.do('phone-join', { by: 'ticket', code });
      return phone;
    },
  },
  "a keeper's device": {
    may: words(`view touch stalls stall-board chart spots phone-sign-out keeper-find keeper-ticket keeper-serve
      keeper-settle keeper-cancel`),
    arrive: (host) => host.keeper(approve(host.fair)),
  },
  "a dealer's device": {
    may: [
      ...AT_A_SEAT,
      ...words(`view touch stalls chart spots phone-sign-out run-table find-players find-similar find-ticket
        add-player seat-player repeat-all start-round mark-hand mark-seat mark-dealer enter-card
        answer-peek undo-step mark-pocket settle-round cancel-round cashier buy-chips cash-in
        close-chips stall-board top-up undo-top-up find-top-ups pay-stall charge-stall`),
    ],
    async arrive(host) {
      const device = await host.device();
      await device.do('run-table', { mode: 'quick', game: 'blackjack' });
      await device.do('seat-player', { playerId });
      return device;
    },
  },
};

test.each(Object.entries(BROWSERS))(
  '%s, over its socket, is refused all but its own commands, even with the desk unlocked',
  async (_, { may, arrive }) => {
    const host = await PhoneHost.on();
    expect((await host.do('add-player', { name: 'Ada' })).playerId).toBe(playerId);
    host.fair.unlock('organiser');
    const phone = await arrive(host);
    // A tenth of a second for each command keeps within the limit on their rate.
    let nowMs = performance.now();
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => nowMs);
    onTestFinished(() => clock.mockRestore());
    const inputs = Object.assign({}, ...Object.values(NEEDS), {
      unlock: { role: 'organiser', pin: ORGANISER_PIN },
    });
    const send = (type) => {
      nowMs += 100;
      return phone.try(type, {
        ...inputs[type],
        ...('seat' in (inputs[type] ?? {}) && { seat: 3 }),
      });
    };

    const before = host.fair.dump();
    for (const type of COMMAND_TYPES.filter((each) => !may.includes(each)))
      expect.soft((await send(type)).code, type).toBe('forbidden');
    expect(host.fair.dump()).toBe(before);

    const last = words('choose-game run-table leave phone-sit phone-sign-out');
    for (const type of may.toSorted((a, b) => last.indexOf(a) - last.indexOf(b))) {
      // A made-up code is refused in the same word.
      if (type === 'pair-device') continue;
      const { code, message } = await send(type);
      expect.soft(['forbidden', 'fault'], `${type}: ${message}`).not.toContain(code);
    }
  },
);

test("a player's phone reaches no other seat, history or round", async () => {
  const host = await PhoneHost.on();
  const otherId = host.fair.signUp('Bo', 0);
  host.fair.stackCards('As 9c Kd 7h');
  host.fair.bet({ 0: 100 });
  const phone = await host.player();
  const before = host.fair.dump();
  for (const [type, input] of Object.entries(NEEDS.player))
    expect.soft((await phone.try(type, input)).code, type).toBe('forbidden');
  for (const [type, input] of Object.entries(NEEDS.owner))
    expect
      .soft((await phone.try(type, { ...input, playerId: otherId })).code, type)
      .toBe('forbidden');
  expect((await phone.try('round-story', { roundId: 1, playerId: phone.playerId })).ok).toBe(false);
  expect(host.fair.dump()).toBe(before);
});
