import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealerCommands } from '../../main/contract/commands/dealer';
import { sumOf } from '../../main/contract/money';
import { issueTicket } from '../../main/fair/players/tickets';
import { nameOf } from '../../main/games/blackjack/card';
import { pick, seededRandom } from '../../main/games/random';
import { balanceOf, BANK } from '../../main/ledger/ledger';
import { LARGE, SMALL } from '../support/charity-fair';
import { DEALER_MOVES } from '../support/dealer-moves';
import { BOOTHS, PLAYER_MOVES, randomRequest, somePlayer, weighted } from '../support/random-moves';
import { callerAt, TestFair } from '../support/test-fair';

const CARD = /"([A2-9TJQK][shdc?])"/g;
const cardsIn = (value) => [...JSON.stringify(value).matchAll(CARD)].map((match) => match[1]);

/** Everything stored, but for the text of the replies, which would take most of the test's time. */
function contents({ store }) {
  const tables = store.all("SELECT name FROM sqlite_schema WHERE type = 'table'");
  const rows = ({ name }) =>
    store.all(`SELECT ${name === 'replies' ? 'count(*), max(seq)' : '*'} FROM ${name}`);
  return JSON.stringify(tables.map(rows));
}

function expectSoundBooks(fair) {
  expect(fair.store.value('SELECT sum(balance_cents) FROM accounts')).toBe(0);
  const overdrawn = `SELECT id FROM accounts WHERE balance_cents < 0 AND kind = 'player'
    UNION ALL SELECT id FROM rounds WHERE pot_cents < 0`;
  expect(fair.store.all(overdrawn)).toEqual([]);
}

/** Returns whether a hole card was down, so that the test can show that it had something to find. */
function expectNoSecrets(fair, messages) {
  const tables = fair.store.all('SELECT state FROM tables').map(({ state }) => JSON.parse(state));
  const text = JSON.stringify(messages);
  expect(text).not.toMatch(/"(shoe|hole|pinHash|tableFrom|shoeFrom)":|scrypt|pbkdf2/);
  expect(text, 'a list of cards by number').not.toMatch(/\[(\d+,){6}/);
  expect(text, 'a shoe as it is stored').not.toMatch(/[#-V]{52}/);

  // While a round is open, a screen may hear of no card but those that lie face up.
  const open = tables.filter(({ round, shoe }) => round?.open && (shoe?.hole ?? null) !== null);
  for (const { id: boothId, round, shoe } of open) {
    const faceUp = cardsIn(round.record.steps).sort();
    const { table } = fair.view(boothId);
    expect(cardsIn(table).sort()).toEqual(faceUp);
    const hole = nameOf(shoe.hole);
    if (!faceUp.includes(hole))
      expect(cardsIn(messages.filter((message) => message.boothId === boothId))).not.toContain(
        hole,
      );
  }
  return open.length > 0;
}

const nothingSeen = () => ({
  accepted: 0,
  refused: 0,
  holeCards: 0,
  rounds: 0,
  restarts: 0,
  actions: new Set(),
  types: new Set(),
});

function freezeDeeply(value) {
  if (value && typeof value === 'object' && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(freezeDeeply);
}

/** A screen relies on this to know whether it has already shown them. */
function expectEventsMoveTheRevision({ events, fromRevision, view }, revisionBefore) {
  expect(fromRevision).toBe(revisionBefore);
  if (events.some(({ type }) => type !== 'signed-out'))
    expect(view.table.revision).toBeGreaterThan(fromRevision);
}

function playAtRandom(fair, seed, moves, seen) {
  const random = seededRandom(seed + 1);
  const accepted = [];
  let stored = contents(fair);
  for (let step = 0; step < 350; step++) {
    const boothId = pick(BOOTHS, random);
    const luck = random(100);
    if (luck < 2) {
      const tables = () => BOOTHS.map((id) => ({ ...fair.view(id).table, countdowns: [] }));
      const before = [stored, tables()];
      fair.restart();
      expect([contents(fair), tables()]).toEqual(before);
      seen.restarts++;
    } else if (luck < 4) {
      fair.pass(random(40));
      stored = contents(fair);
    } else if (luck < 8 && accepted.length > 0) {
      const [request, caller, reply] = pick(accepted, random);
      const { result, update } = fair.send(request, caller);
      expect([result, update.events]).toEqual([reply.result, reply.update.events]);
      expect(update.view).toEqual(fair.view(caller.tableId));
      expect(contents(fair)).toBe(stored);
    } else {
      const request = randomRequest(fair, boothId, random, moves);
      const before = stored;
      const { revision } = fair.view(boothId).table;
      const reply = fair.send(request, callerAt(boothId));
      stored = contents(fair);
      if (!reply.ok) expect(stored, reply.message).toBe(before);
      else if (stored !== before) accepted.push([request, callerAt(boothId), reply]);
      seen[reply.ok ? 'accepted' : 'refused']++;
      if (reply.ok && request.type === 'act') seen.actions.add(request.input.action);
      if (reply.ok) seen.types.add(request.type);
      // The fair goes on changing its tables in place, and must leave what it has sent alone.
      freezeDeeply(reply.update);
      if (reply.update) expectEventsMoveTheRevision(reply.update, revision);
      if (expectNoSecrets(fair, [{ boothId, reply }])) seen.holeCards++;
    }
    expectSoundBooks(fair);
  }
  expectNoSecrets(fair, fair.messages);
  expect(fair.problems()).toEqual([]);
  seen.rounds += fair.store.value('SELECT count(*) FROM rounds');
}

test('random commands, with restarts, keep the books sound and the cards secret', () => {
  const seen = nothingSeen();
  const play = (seed) => {
    const fair = TestFair.open({}, seed);
    playAtRandom(fair, seed, PLAYER_MOVES, seen);
    fair.stop();
  };
  fc.assert(fc.property(fc.nat(), play), { seed: 2026, numRuns: 14 });

  expect([...seen.actions].sort()).toEqual([
    'decline',
    'double',
    'hit',
    'insure',
    'split',
    'stand',
    'surrender',
  ]);
  for (const count of ['accepted', 'refused', 'holeCards', 'rounds'])
    expect(seen[count], count).toBeGreaterThan(200);
  expect(seen.restarts).toBeGreaterThan(40);
});

/** Every page of every history joins up, from $0 to what the player has. */
function expectTrueHistories(fair) {
  // A restart ends every animation.
  fair.restart();
  const worth =
    'SELECT id, balance_cents + in_play_cents AS cents FROM players JOIN accounts USING (id)';
  for (const { id: playerId, cents } of fair.store.all(worth)) {
    const { pageCount, balanceCents } = fair.asOrganiser('history', { playerId });
    const entries = Array.from(
      { length: pageCount },
      (_, page) => fair.asOrganiser('history', { playerId, page }).entries,
    ).flat();
    expect(balanceCents).toBe(cents);
    expect([cents, ...entries.map((entry) => entry.beforeCents)]).toEqual([
      ...entries.map((entry) => entry.afterCents),
      0,
    ]);
    for (const { round, afterCents } of entries) {
      expect(afterCents).toBeGreaterThanOrEqual(0);
      if (round && round.status !== 'open')
        fair.asOrganiser('round-story', { roundId: round.id, playerId });
    }
  }
}

test("so do random dealer's commands, and every history adds up", () => {
  const seen = nothingSeen();
  const endings = new Set();
  const play = (seed) => {
    const fair = TestFair.open({}, seed);
    issueTicket(fair.store, null);
    playAtRandom(fair, seed, DEALER_MOVES, seen);
    expectTrueHistories(fair);
    for (const { mode, status } of fair.store.all('SELECT mode, status FROM rounds'))
      endings.add(`${mode} ${status}`);
    fair.stop();
  };
  fc.assert(fc.property(fc.nat(), play), { seed: 2026, numRuns: 8 });

  expect(Object.keys(dealerCommands).filter((type) => !seen.types.has(type))).toEqual([]);
  for (const mode of ['screen', 'quick', 'guided', 'wheel']) {
    expect([...endings]).toEqual(expect.arrayContaining([`${mode} settled`, `${mode} void`]));
  }
});

const someTopUp = ({ fair, random }) =>
  pick([{ seq: 1 }, ...fair.store.all('SELECT seq FROM top_ups')], random);

const CHARITY_MOVES = [
  ...DEALER_MOVES,
  ...weighted([
    [
      60,
      (at) => {
        const offer = pick([SMALL, LARGE, { ...SMALL, cents: 1 }], at.random);
        const paidBy = pick(['cash', 'card'], at.random);
        return ['top-up', { playerId: somePlayer(at), ...offer, paidBy }];
      },
    ],
    [
      25,
      (at) => [
        'undo-top-up',
        { ...someTopUp(at), reason: 'A slip', takeWhatIsThere: at.random(2) === 0 },
      ],
    ],
  ]),
];

test('so do top-ups, which the total raised and the ranking keep count of', () => {
  const seen = { gifts: 0, undone: 0 };
  const play = (seed) => {
    const fair = TestFair.open({ topUps: [SMALL, LARGE], rankTopUps: false }, seed);
    // By entry, from the replies alone.
    const gifts = new Map();
    const send = fair.send.bind(fair);
    fair.send = (request, caller) => {
      const [reply, { type, input }] = [send(request, caller), request];
      if (reply.ok && type === 'top-up' && !gifts.has(reply.result.seq))
        gifts.set(reply.result.seq, input.giftCents);
      if (reply.ok && type === 'undo-top-up') gifts.set(input.seq, 0);
      return reply;
    };
    playAtRandom(fair, seed, CHARITY_MOVES, nothingSeen());
    expectTrueHistories(fair);
    expect(fair.do('appeal').raisedCents).toBe(sumOf([...gifts.values()], (cents) => cents));
    // All that the bank gave beyond the starting money is in balances, and none of it is ranked.
    const { tookPart, playersCents } = fair.asOrganiser('dashboard');
    const toppedUpCents = -balanceOf(fair.store, BANK) - tookPart * 5000;
    const { standings } = fair.do('leaderboard', { count: 1000 });
    expect(sumOf(standings, (each) => each.balanceCents)).toBe(playersCents - toppedUpCents);
    for (const cents of gifts.values()) seen[cents > 0 ? 'gifts' : 'undone']++;
    fair.stop();
  };
  fc.assert(fc.property(fc.nat(), play), { seed: 2026, numRuns: 3 });
  expect(Math.min(seen.gifts, seen.undone)).toBeGreaterThan(5);
});

test.each([
  ['players', PLAYER_MOVES],
  ['dealers', DEALER_MOVES],
])('what the fair keeps in memory changes nothing that %s are told @slow', (_, moves) => {
  const messagesOf = (seed, forgets) => {
    const fair = TestFair.open({}, seed);
    const send = fair.send.bind(fair);
    fair.send = (...request) => {
      const reply = send(...request);
      if (forgets) {
        fair.app.fair.services.knownTables.clear();
      }
      return reply;
    };
    playAtRandom(fair, seed, moves, nothingSeen());
    return JSON.stringify(fair.messages);
  };
  for (const seed of [1, 2]) expect(messagesOf(seed, false)).toBe(messagesOf(seed, true));
});

test('two fairs that differ only in the hole card send the very same messages', () => {
  const messagesWith = (hole) => {
    const fair = TestFair.open({ coach: 'odds' });
    fair.signUp('Ada', 0);
    fair.stackCards(`5s Ac 4d ${hole} 2h`);
    fair.bet({ 0: 500 });
    fair.do('hint');
    fair.act('insure');
    fair.do('hint');
    fair.act('hit');
    fair.do('leaderboard', { count: 5 });
    expect(fair.table.blackjack.dealer.holeIsDown).toBe(true);
    return fair.messages;
  };
  // The first run leaves the solver warm, which shows in the view.
  messagesWith('3s');
  expect(messagesWith('9h')).toEqual(messagesWith('6d'));
});
