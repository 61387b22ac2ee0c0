import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseStallDesign } from '../../../main/contract/games/stall-schema';
import { systemAt } from '../../../main/fair/caller';
import { houseTake } from '../../../main/fair/history/house-take';
import { playsOf } from '../../../main/fair/stalls/plays';
import { saveDraft } from '../../../main/fair/stalls/stall-store';
import { leaveUnknownGame } from '../../../main/fair/tables/absent-tables';
import { seededRandom } from '../../../main/games/random';
import { eraseNames } from '../../../main/storage/erasure';
import { Computer, until } from '../../network/booths/computer';
import { expectRefusal } from '../../support/dealer-fair';
import { HIGH_SIX, HOOPLA } from '../../support/stall-games';
import { approve, balanceOfStall, draft } from '../../support/stalls';
import { callerAt, PLAYER_PIN, TestFair } from '../../support/test-fair';

const BOOTH = 'booth-0123456789ab';
const withPrize = (prizeCents) => ({
  ...HIGH_SIX,
  bets: [{ name: 'High', prizes: [{ ...HIGH_SIX.bets[0].prizes[0], prizeCents }] }],
});

/** Ada and Ben sit at the stall's game. */
function atStall(floatCents = 5000) {
  const fair = TestFair.open({ idleSeconds: 600 });
  const stallId = approve(fair, HIGH_SIX, floatCents);
  fair.do('choose-game', { game: 'stall:1' });
  const [ada, ben] = [fair.signUp('Ada', 0), fair.signUp('Ben', 1)];
  const roll = (face, centsBySeat, spot = '0') => {
    fair.draws = [face - 1];
    fair.bet(centsBySeat, spot);
  };
  return { fair, stallId, ada, ben, roll };
}

describe('approval', () => {
  test('shows the edge, needs a second yes if the player is favoured, and is of what was seen', async () => {
    const fair = TestFair.open();
    const ask = (type, input) => fair.serve(type, input, systemAt());
    const stallId = draft(fair, withPrize(1300));
    const [{ draft: judged, revision }] = (await ask('stall-desk')).result;
    expect(judged.analysis.bets[0].houseEdge).toBeCloseTo(-1 / 12);
    expect(fair.try('choose-game', { game: 'stall:1' }).message).toContain('not approved');

    const approval = { stallId, revision, floatCents: 3000 };
    expect((await ask('approve-stall', approval)).message).toContain('second yes');
    saveDraft(fair.store, stallId, parseStallDesign({ ...withPrize(1300), team: 'Others' }));
    const twice = { ...approval, mayFavourPlayers: true };
    expect((await ask('approve-stall', twice)).message).toContain('just changed');
    expect((await ask('approve-stall', { ...twice, revision: 2 })).ok).toBe(true);
    expect((await ask('approve-stall', { ...twice, revision: 2 })).message).toContain('already');
    expect(fair.do('stalls')).toMatchObject([{ name: 'High six', state: 'open' }]);
    expect(balanceOfStall(fair)).toBe(3000);
    expect(fair.problems()).toEqual([]);
  });

  test('an edit waits for approval, and past plays keep their rules', () => {
    const { fair, stallId, ada, roll } = atStall();
    saveDraft(fair.store, stallId, parseStallDesign(withPrize(700)));
    roll(6, { 0: 200, 1: 200 });
    fair.do('add-chip', { seat: 0, cents: 200, spot: '1' });
    approve(fair, withPrize(700), 5000, stallId);
    expect(fair.table.seats[0].bets).toEqual([]);
    roll(6, { 0: 200, 1: 200 });
    const plays = [...playsOf(fair.store, stallId)].filter(({ playerId }) => playerId === ada);
    expect(plays.map(({ paidCents }) => paidCents)).toEqual([1000, 700]);
    expect(fair.problems()).toEqual([]);
  });

  test("takes over the cashier's stall of its name, but not another game's", () => {
    const { fair, ada } = atStall();
    fair.asOrganiser('charge-stall', { playerId: ada, cents: 900, stall: 'darts' });
    const darts = { ...HIGH_SIX, name: 'Darts' };
    expect(() => approve(fair, darts, 500)).toThrow('at least $9');
    expect(balanceOfStall(fair, approve(fair, darts, 2000))).toBe(1100);
    expect(() => approve(fair, darts)).toThrow('Another stall is called Darts');
    expect(fair.problems()).toEqual([]);
  });

  test('a float leaves the starting money free to change', () => {
    const fair = TestFair.open();
    approve(fair);
    fair.asOrganiser('change-settings', { changes: { startingCents: 2000 } });
    expect(fair.view().fair.settings.startingCents).toBe(2000);
  });
});

describe('play', () => {
  test('is banked by the stall, multiplies prizes, and is told in a history', () => {
    const { fair, ada, roll } = atStall();
    roll(6, { 0: 400, 1: 200 });
    expect([...fair.balances(), balanceOfStall(fair)]).toEqual([6600, 5800, 2600]);
    roll(5, { 0: 400, 1: 200 });
    roll(2, { 0: 200, 1: 200 });
    expect([...fair.balances(), balanceOfStall(fair)]).toEqual([6300, 5550, 3150]);
    expect(houseTake(fair.store)).toEqual({ takeCents: 0, apartCents: 0 });
    const [{ round }] = fair.do('history', { playerId: ada }).entries;
    expect(round).toMatchObject({ game: 'stall', title: 'High six' });
    expect(fair.do('round-story', { roundId: 1, playerId: ada }).play.detail.faces).toEqual([
      ['6'],
    ]);

    fair.asOrganiser('void-round', { roundId: 1, reason: 'A test' });
    expect([...fair.balances(), balanceOfStall(fair)]).toEqual([4700, 4750, 5550]);
    expect(houseTake(fair.store)).toEqual({ takeCents: 0, apartCents: 0 });
    fair.restart();
    expect(fair.table.play.rules.name).toBe('High six');
    expect(fair.problems()).toEqual([]);
  });

  test('refuses a wrong stake, a closed stall and its own team', () => {
    const { fair, stallId, ben } = atStall();
    const chip = (cents, spot = '0', seat = 0) => ({ seat, cents, spot });
    expectRefusal(fair, 'add-chip', chip(300), 'invalid', 'A play costs $2');
    expectRefusal(fair, 'add-chip', chip(1200), 'limit', 'The most you can bet is $10');
    expectRefusal(fair, 'add-chip', chip(200, '2'), 'invalid', 'no such bet');
    expectRefusal(fair, 'choose-game', { game: 'stall' }, 'not-found', 'no such stall');
    fair.do('add-chip', chip(200, '0', 1));
    fair.asOrganiser('set-stall-member', { stallId, playerId: ben, isMember: true });
    expect(fair.table.seats[1]).toMatchObject({ bets: [], may: { bet: false } });
    expectRefusal(fair, 'add-chip', chip(200, '0', 1), 'forbidden', 'its own stall');
    fair.asOrganiser('change-stall', { stallId, isOpen: false });
    expectRefusal(fair, 'add-chip', chip(200), 'not-now', 'High six is closed');
  });

  test('takes no play that it could not pay, counting all who are ready, and can go bust', () => {
    const { fair, stallId, ada } = atStall(900);
    const bet = (seat, cents = 200) => ({ seat, cents, spot: '0' });
    expectRefusal(fair, 'add-chip', bet(0, 400), 'limit', 'could not pay');
    for (const seat of [0, 1]) fair.do('add-chip', bet(seat));
    fair.do('ready', { seat: 0 });
    expectRefusal(fair, 'ready', { seat: 1 }, 'limit', 'could not pay');
    fair.draws = [5];
    fair.do('leave', { seat: 1 });
    expect(fair.table.stall).toMatchObject({ state: 'bust', balanceCents: 100 });
    expectRefusal(fair, 'add-chip', { ...bet(0), spot: '1' }, 'not-now', 'gone bust');

    fair.unlock('organiser');
    const payment = { playerId: ada, cents: 101, stall: 'high six' };
    expectRefusal(fair, 'charge-stall', payment, 'cannot-afford', 'can pay only $1');
    const more = { roundId: 1, playerId: ada, netCents: 1000, reason: 'A test' };
    expectRefusal(fair, 'correct-round', more, 'cannot-afford', 'can pay only $1');
    expectRefusal(
      fair,
      'change-stall',
      { stallId, floatCents: 700 },
      'cannot-afford',
      'at least $8',
    );
    fair.do('charge-stall', { ...payment, cents: 100 });
    fair.do('change-stall', { stallId, floatCents: 2000 });
    expect(fair.table.stall).toMatchObject({ state: 'open', balanceCents: 1100 });
    expect(fair.problems()).toEqual([]);
  });

  test('never overdraws its float, whatever four players stake', () => {
    const { fair, stallId } = atStall(1500);
    fair.signUp('Cy', 2);
    fair.do('practise', { seat: 3 });
    fair.unlock('dealer');
    fair.do('run-table', { mode: 'screen', game: 'stall:1' });
    const random = seededRandom(7);
    let refusals = 0;
    for (let round = 0; round < 30; round++) {
      for (const seat of [0, 1, 2, 3]) {
        const chip = { seat, cents: 200 * (1 + random(2)), spot: String(random(2)) };
        refusals += Number(!fair.try('add-chip', chip).ok);
      }
      fair.try('start-round');
      expect(balanceOfStall(fair)).toBeGreaterThanOrEqual(0);
    }
    expect(refusals).toBeGreaterThan(5);
    expect([...playsOf(fair.store, stallId)].length).toBeGreaterThan(20);
    expect(fair.problems()).toEqual([]);
  });
});

test.each([
  ["UPDATE rounds SET record = json_set(record, '$.faces[0][0]', '1')", 'was due −$2 but got +$8'],
  ["UPDATE rounds SET record = json_set(record, '$.faces[0][0]', '7')", 'which the device lacks'],
  [
    "UPDATE rule_sets SET rules = json_set(rules, '$.bets[1].prizes[0].prizeCents', 1)",
    'never approved',
  ],
  ['UPDATE stall_games SET float_cents = 1', 'but was given $50'],
  ["UPDATE transfers SET from_account = 2 WHERE kind = 'win'", "the house's money"],
])('verify finds %s', (sql, words) => {
  const { fair, roll } = atStall();
  roll(6, { 0: 200, 1: 200 });
  fair.store.run('DROP TRIGGER transfers_are_never_edited');
  fair.store.run(sql);
  expect(fair.problems().join()).toContain(words);
});

test('erasing names takes all that a team typed, and leaves the books sound', () => {
  const { fair, roll } = atStall();
  roll(6, { 0: 200, 1: 200 });
  fair.pass(10);
  const faces = ['Zelda', 'Quentin', '7'].map((label) => ({ label, weight: 1 }));
  const when = [{ test: 'count', faces: ['Quentin'], min: 1 }];
  approve(fair, HOOPLA);
  approve(fair, {
    ...{ name: 'Who is it', costCents: 100, devices: [{ kind: 'spinner', count: 2, faces }] },
    bets: [{ name: 'Xavier', prizes: [{ name: 'Yolanda', prizeCents: 150, when }] }],
  });
  fair.do('choose-game', { game: 'stall:3' });
  fair.draws = [1, 0];
  fair.bet({ 0: 100, 1: 100 }, '0');
  const { file } = fair.store;
  const typed = /Owls|High|"Six"|Hoopla|Throw|Ringer|Who is it|Zelda|Quentin|Xavier|Yolanda/;
  for (let again = 0; again < 2; again++) {
    fair.stop();
    eraseNames(file);
    expect(typed.exec(readFileSync(file, 'latin1'))?.[0]).toBeUndefined();
    fair.start();
    expect(fair.problems()).toEqual([]);
  }
  const lastFaces = "SELECT record ->> 'faces' FROM rounds ORDER BY id DESC LIMIT 1";
  expect(fair.store.value(lastFaces)).toBe('[["Face 2","Face 1"]]');
});

test('a booth is shown a stall only while it says that it knows them', () => {
  const { fair, ada, roll } = atStall();
  roll(6, { 0: 200, 1: 200 });
  fair.pass(10);
  fair.unlock('organiser', BOOTH);
  expect(fair.try('choose-game', { game: 'stall:1' }, BOOTH).code).toBe('forbidden');
  expect(fair.try('fix-game', { game: 'stall:1' }, BOOTH).code).toBe('forbidden');
  const newest = () => fair.do('history', { playerId: ada }, BOOTH).entries[0];
  expect(newest()).toMatchObject({ kind: 'from-stall', round: null, note: 'High six' });
  roll(1, { 0: 200, 1: 200 });
  fair.pass(10);
  expect(newest()).toMatchObject({ kind: 'to-stall', round: null, note: 'High six' });

  fair.app.fair.beginSession({ ...callerAt(BOOTH), laterGames: ['stall'] });
  fair.asOrganiser('fix-game', { game: 'stall:1', boothId: BOOTH });
  expect(fair.view(BOOTH).table).toMatchObject({ games: ['stall:1'], stall: { state: 'open' } });
  leaveUnknownGame(fair.app.fair, callerAt(BOOTH));
  expect(JSON.stringify(fair.view(BOOTH).table)).not.toContain('stall');
});

test('a booth of this version says so over the link, and can be fixed to a stall', async () => {
  const host = await Computer.host();
  approve(host.fair);
  const booth = await host.addBooth();
  await host.do('fix-game', { game: 'stall:1', boothId: booth.boothId });
  await until(() => expect(booth.view.table.games).toEqual(['stall:1']));
  await booth.do('sign-up', { name: 'Ada', pin: PLAYER_PIN, seat: 0 });
  await booth.do('add-chip', { seat: 0, cents: 200, spot: '0' });
  host.fair.draws = [5];
  await booth.do('ready', { seat: 0 });
  expect(booth.view.table.seats[0].balanceCents).toBe(5800);
});
