import { describe, expect, test } from 'vitest';
import { computerFeature } from '../../main/app/computer-feature';
import { route } from '../../main/app/router';
import { COMMAND_TYPES } from '../../main/contract/requests';
import { KIOSK, SECOND_DISPLAY } from '../../main/fair/caller';
import { openNetwork } from '../../main/network/network';
import { PLAYER_PIN, TestFair } from '../support/test-fair';

const playerId = 4;
const money = { playerId, cents: 100 };
const seat = { seat: 0 };
const bare = (types) => Object.fromEntries(types.split(' ').map((type) => [type, {}]));

/** The least role that each command needs, with an input that is well formed. Not read from the code. */
const NEEDS = {
  anyone: {
    ...bare('classes view touch lock chart spots live-figures link cancel-joining lock-computer'),
    'join-link': {},
    leaderboard: { count: 3 },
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
    ...bare('practise hint'),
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
    'cancel-round': { reason: 'Misdeal' },
    'buy-chips': money,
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
    ...bare('carry-on-hosting take-over-booths'),
    'delete-backup': { file: 'none' },
    'same-people': { fairId: 'none' },
    'preview-restore': { file: 'none' },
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
  },
  /** No role at a computer may. */
  phone: {
    'phone-join': { by: 'ticket', code: 'ABCD' },
    'phone-sit': { practice: true },
    'phone-sign-out': {},
    'phone-board': { count: 3 },
    'pair-device': { code: 'ABCD' },
  },
  /** Once a fair is set up, no role may. */
  nobody: { 'set-up': { name: 'Mine', pin: '999999', open: true } },
};

/** Tested with the booths and with recovery: these search the network, or need a pairing or an outage. */
const ELSEWHERE = ['find-hosts', 'confirm-code', 'outage', 'recovery-offer', 'recover'];

const CALLERS = {
  'a passer-by': { may: ['anyone', 'visitor'], arrange: (fair) => fair.do('leave', seat) },
  'a seated player': { may: ['anyone', 'visitor', 'player', 'owner'], arrange: () => {} },
  "a passer-by at a dealer's locked table": {
    may: ['anyone'],
    arrange: (fair) => fair.asOrganiser('run-table', { mode: 'screen', game: 'blackjack' }),
  },
  'the dealer': {
    may: ['anyone', 'visitor', 'player', 'owner', 'dealer'],
    arrange: (fair) => fair.unlock('dealer'),
  },
  'the organiser': {
    may: ['anyone', 'visitor', 'player', 'owner', 'dealer', 'organiser'],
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

describe.each(Object.entries(CALLERS))('%s', (_, { may, arrange }) => {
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

  test.each(commands(true))('has the role for %s', async (type, input) => {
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
    'view touch lock chart spots live-figures leaderboard house-edge join-link',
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
