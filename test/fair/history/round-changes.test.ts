import { describe, expect, test } from 'vitest';
import { sumOf } from '../../../main/contract/money';
import { houseTake } from '../../../main/fair/history/house-take';
import { seededRandom } from '../../../main/games/random';
import { factsOf } from '../../../main/lesson/debrief';
import { homeworkCsv } from '../../../main/lesson/homework';
import { horizonOf } from '../../../main/lesson/horizon';
import { advanceLive, isUpToDate, startLive } from '../../../main/lesson/live';
import { storyOf } from '../../../main/lesson/story';
import {
  dealersFair,
  expectRefusal,
  guidedRound,
  lockBets,
  powerCut,
  quickRound,
  realSpin,
} from '../../support/dealer-fair';
import { DEALER_MOVES } from '../../support/dealer-moves';
import { randomRequest } from '../../support/random-moves';
import { TestFair } from '../../support/test-fair';

const reason = 'Wrong one tapped';
const toPocket = (pocket, roundId = 1) => ({ roundId, changes: [{ type: 'mark-pocket', pocket }] });
const change = (fair, input) => fair.do('change-round', { ...input, reason });
const nets = ({ payouts }) => payouts.map(({ paidCents, netCents }) => [paidCents, netCents]);

function debriefTake({ store }) {
  const { take } = store.transaction(() => factsOf(store, false, () => {}));
  return take.at(-1).actualCents;
}

describe('changing the number', () => {
  /** Ada has $5 on 17 and Ben $5 on red. The ball was in 17, and 14 was confirmed. */
  function wrongSpin() {
    const fair = dealersFair('wheel');
    fair.do('add-chip', { seat: 1, cents: 500, spot: 'red' });
    realSpin(fair, [500], '17', '14');
    return fair;
  }

  test('previews, then pays what was due, after closing too', () => {
    const fair = wrongSpin();
    fair.asOrganiser('close-fair');
    const before = fair.dump();
    expect(nets(fair.do('preview-round', toPocket('17')))).toEqual([
      [-500, 17500],
      [500, -500],
    ]);
    expect(fair.dump()).toBe(before);
    change(fair, toPocket('17'));
    powerCut(fair);
    expect(fair.balances()).toEqual([22500, 4500]);
    expect(fair.table).toMatchObject({
      recentPockets: ['17'],
      lastSpin: { pocket: '17', bets: [{ netCents: 17500 }, { netCents: -500 }] },
    });
    expect(fair.do('round-story', { roundId: 1, playerId: 5 })).toMatchObject({
      play: { pocket: '17' },
      seats: [{ netCents: 17500 }, { netCents: -500 }],
      amendments: [{ kind: 'correct', playerId: 5, reason, changed: { pockets: ['14', '17'] } }],
    });
    expect(fair.do('history', { playerId: 4 }).entries.slice(0, 2)).toMatchObject([
      { kind: 'correction', afterCents: 22500, note: reason },
      { kind: 'round', round: { status: 'corrected' } },
    ]);
    expect(fair.problems()).toEqual([]);
  });

  test('the lesson, the homework and the take then count the true number', () => {
    const fair = wrongSpin();
    const { store } = fair;
    const horizon = horizonOf(store);
    const counted = advanceLive(store, startLive(), horizon);
    expect(houseTake(store).takeCents).toBe(0);
    change(fair, toPocket('17'));
    expect(isUpToDate(store, counted, horizon)).toBe(false);
    const live = advanceLive(store, counted, horizon);
    expect(live.counts.wheels[0].pockets.filter(({ hits }) => hits)).toEqual([
      { pocket: '17', hits: 1 },
    ]);
    expect([live.take.latest.actualCents, debriefTake(fair)]).toEqual([-17000, -17000]);
    expect(houseTake(store)).toEqual({ takeCents: -17000, apartCents: 0 });
    expect([...homeworkCsv(store)].join('')).toMatch(/black 17,[-.\d]+,175,/);
    const story = storyOf(store, 4);
    expect(story.parts.edgeCents + story.parts.luckCents).toBe(17500);
    expect(story.apart.corrections).toBe(0);
    expect(story.path.map(({ cents }) => cents)).toEqual([5000, 22500]);
  });

  test('mends the right one of the recent numbers, and a void takes its number away', () => {
    const fair = wrongSpin();
    for (const pocket of ['14', '3', '14']) realSpin(fair, [100], 'red', pocket);
    change(fair, toPocket('00', 2));
    expect(fair.table.recentPockets).toEqual(['14', '3', '00', '14']);
    fair.do('void-round', { roundId: 4, reason });
    change(fair, toPocket('17', 1));
    expect(fair.table).toMatchObject({ recentPockets: ['3', '00', '17'], lastSpin: null });
  });

  test("leaves a new wheel's recent numbers alone", () => {
    const fair = wrongSpin();
    const roulette = { ...fair.table.rules.roulette, wheel: 'single-zero' };
    fair.asOrganiser('change-settings', { changes: { roulette } });
    realSpin(fair, [100], 'red', '14');
    change(fair, toPocket('00'));
    expect(fair.table.recentPockets).toEqual(['14']);
    expect(fair.problems()).toEqual([]);
  });

  test('finds the number on a table that format 1 stored', () => {
    const fair = wrongSpin();
    for (const pocket of ['14', '14']) realSpin(fair, [100], 'red', pocket);
    fair.store.run("UPDATE tables SET state = json_remove(state, '$.recentRoundIds')");
    powerCut(fair);
    realSpin(fair, [100], 'red', '14');
    change(fair, toPocket('17', 2));
    expect(fair.table.recentPockets).toEqual(['14', '14', '17', '14']);
  });

  test('never pays twice for what was corrected by amount, and can be changed back', () => {
    const fair = wrongSpin();
    fair.do('correct-round', { roundId: 1, playerId: 4, netCents: 17500, reason });
    change(fair, toPocket('17'));
    expect(fair.balances()).toEqual([22500, 4500]);
    fair.do('correct-round', { roundId: 1, playerId: 5, netCents: -100, reason });
    expect(nets(fair.do('preview-round', toPocket('2')))[1]).toEqual([-100, -100]);
    change(fair, toPocket('2'));
    expect(fair.balances()).toEqual([4500, 4900]);
    fair.do('void-round', { roundId: 1, reason });
    expect(fair.balances()).toEqual([5000, 5000]);
    expect(houseTake(fair.store)).toEqual({ takeCents: 0, apartCents: 0 });
    expect(fair.problems()).toEqual([]);
  });

  test('asks before it falls short, and the lesson shows the shortfall apart', () => {
    const fair = wrongSpin();
    fair.do('buy-chips', { playerId: 5, cents: 5200 });
    const input = { ...toPocket('17'), reason };
    expectRefusal(fair, 'change-round', input, 'would-overdraw', '$10 from Ben, who has $3.');
    fair.do('change-round', { ...input, takeWhatIsThere: true });
    expect(fair.balances()).toEqual([22500, 0]);
    expect(storyOf(fair.store, 5).apart).toMatchObject({ corrections: 700, cashier: -5200 });
    expect(houseTake(fair.store)).toEqual({ takeCents: -17000, apartCents: -700 });
    expect(fair.problems()).toEqual([]);
  });

  test('refuses what could not have happened, or changes nothing', () => {
    const fair = wrongSpin();
    const refuses = (input, ...why) =>
      expectRefusal(fair, 'change-round', { reason, ...input }, ...why);
    refuses(toPocket('14'), 'invalid', 'already stands');
    refuses(toPocket('37'), 'invalid', 'not a pocket');
    refuses({ ...toPocket('17'), reason: ' ' }, 'invalid', 'give a reason');
    refuses({ roundId: 1, changes: [{ type: 'mark-dealer', result: 'bust' }] }, 'invalid', 'suit');
    lockBets(fair, [100], 'red');
    refuses(toPocket('17', 2), 'not-now', 'still being played');
    fair.do('cancel-round', { reason });
    refuses(toPocket('17', 2), 'not-now', 'already void');
    fair.do('run-table', { mode: 'screen', game: 'roulette' });
    fair.do('start-round');
    refuses(toPocket('17', 3), 'not-now', 'The screen played round 3');
  });
});

describe("a quick round's marks", () => {
  test('are changed with a missed double, split and insurance', () => {
    const fair = dealersFair('quick', 3);
    const roundId = quickRound(fair, [1000, 1000, 1000], ['lose', 'win', 'push']);
    const changes = [
      { type: 'mark-hand', seat: 0, mark: 'win', doubled: true },
      { type: 'mark-seat', seat: 1, handCount: 2, insured: true },
      { type: 'mark-hand', seat: 1, mark: 'win' },
    ];
    expect(fair.do('preview-round', { roundId, changes }).whyNot).toContain('every hand');
    expectRefusal(fair, 'change-round', { roundId, changes, reason }, 'invalid', 'every hand');
    changes.push({ type: 'mark-hand', seat: 1, hand: 1, mark: 'push' });
    change(fair, { roundId, changes });
    expect(fair.balances()).toEqual([7000, 5500, 5000]);
    expect(fair.table.real.payouts.map(({ netCents }) => netCents)).toEqual([2000, 500, 0]);
    expect(storyOf(fair.store, 4).apart).toMatchObject({ 'no-cards': 2000, corrections: 0 });
    expect(fair.problems()).toEqual([]);
  });

  test.each([
    ['mark-dealer', { result: 'blackjack' }, { result: null }],
    ['mark-dealer', { result: 'bust' }, { result: null }],
    ['mark-hand', { seat: 2, doubled: true }, { seat: 2, doubled: false }],
    ['mark-seat', { seat: 0, handCount: 2 }, { seat: 0, handCount: 1 }],
  ])('come back when a stray %s %j is undone', (type, stray, undo) => {
    const fair = dealersFair('quick', 4, { surrender: 'late' });
    lockBets(fair, [500, 500, 500, 500]);
    ['win', 'push', 'blackjack', 'surrender'].forEach((mark, seat) =>
      fair.do('mark-hand', { seat, mark }),
    );
    const marked = fair.table.real;
    fair.do(type, stray);
    expect(fair.table.real).not.toEqual(marked);
    powerCut(fair);
    fair.do(type, undo);
    expect(fair.table.real).toEqual(marked);
  });

  test('one that is tapped under Dealer blackjack stays, and nothing displaced is kept', () => {
    const fair = dealersFair('quick');
    lockBets(fair, [500, 500]);
    for (const seat of [0, 1]) fair.do('mark-hand', { seat, mark: 'win' });
    fair.do('mark-dealer', { result: 'blackjack' });
    fair.do('mark-hand', { seat: 0, mark: 'lose' });
    fair.do('mark-dealer', { result: null });
    expect(fair.table.real.payouts.map(({ netCents }) => netCents)).toEqual([-500, 500]);
    fair.do('mark-dealer', { result: 'blackjack' });
    fair.do('settle-round');
    expect(fair.store.value('SELECT record FROM rounds')).not.toContain('displaced');
  });
});

describe("a guided round's cards", () => {
  const replace = (at, step) => ({ type: 'replace-step', at, step });
  const told = ({ play }) => play.taps.map(({ step }) => step?.replace('?', '') ?? '_').join(' ');

  test('a changed card keeps every other with its hand, and asks only for what is new', () => {
    const fair = dealersFair('guided');
    guidedRound(fair, [500, 1000], 'T 9 7 4 9 hit K stand T');
    expect(fair.balances()).toEqual([4500, 6000]);
    const changes = [replace(7, '5?')];
    const waiting = fair.do('preview-round', { roundId: 1, changes });
    expect(told(waiting)).toBe('T 9 7 4 9 hit 5 _');
    expect(waiting.play.taps.at(-1)).toMatchObject({ at: 8, seat: 0, options: ['hit', 'stand'] });
    expectRefusal(fair, 'change-round', { roundId: 1, changes, reason }, 'invalid', 'not over');
    changes.push(replace(8, 'stand'));
    expect(told(fair.do('preview-round', { roundId: 1, changes }))).toBe(
      'T 9 7 4 9 hit 5 stand stand T',
    );
    change(fair, { roundId: 1, changes });
    expect(fair.balances()).toEqual([5500, 6000]);
    expect(fair.table.blackjack.seats[0].hands[0].cards).toEqual(['T?', '4?', '5?']);
    expect([houseTake(fair.store).takeCents, debriefTake(fair)]).toEqual([-1500, -1500]);
    expect(fair.problems()).toEqual([]);
  });

  test('a step that could not have happened is refused', () => {
    const fair = dealersFair('guided', 1);
    guidedRound(fair, [500], 'T K 9 no-natural stand 8');
    const refuses = (step, words) =>
      expectRefusal(fair, 'preview-round', { roundId: 1, changes: [step] }, 'invalid', words);
    refuses(replace(0, 'hit'), 'cannot be step 1');
    refuses(replace(3, '5?'), 'cannot be step 4');
    refuses(replace(7, '5?'), 'cannot be step 8');
    refuses(replace(6, 'A?'), 'The check found no blackjack');
  });

  test('Confirm moves the chips of every hand and of insurance', () => {
    const fair = dealersFair('guided');
    const taps = 'T 9 A T 9 insure decline no-natural stand stand 8';
    expect(guidedRound(fair, [1000, 500], taps).update.events).toMatchObject([
      { type: 'insurance-result', seat: 0, netCents: -500 },
      { type: 'result', seat: 0, netCents: 1000 },
      { type: 'result', seat: 1, netCents: -500 },
      { type: 'round-end' },
    ]);
  });
});

describe('a wrong bet', () => {
  const bet = (more) => ({ type: 'replace-bet', seat: 0, ...more });

  test('in roulette is moved, resized or added, and All again repeats the true one', () => {
    const fair = dealersFair('wheel', 1);
    realSpin(fair, [500], '14', '17');
    const refuses = (wrong, ...why) =>
      expectRefusal(fair, 'change-round', { roundId: 1, changes: [bet(wrong)], reason }, ...why);
    refuses({ spot: '17', cents: 2000 }, 'limit', 'over the limit');
    refuses({ spot: 'red', cents: 50000 }, 'limit', 'over the limit of $25');
    refuses({ spot: '17', cents: 150 }, 'invalid', 'whole amount');
    refuses({ spot: '99', cents: 100 }, 'invalid', 'not a spot');
    refuses({ spot: '14', cents: 0 }, 'invalid', 'no bet');
    refuses({ spot: '17', cents: 100, place: 2 }, 'not-found', 'no bet 3');
    refuses({ spot: '17', cents: 100, seat: 1 }, 'not-found', 'Seat 2');
    const bets = [
      { spot: '17', cents: 200 },
      { spot: 'red', cents: 300 },
    ];
    change(fair, { roundId: 1, changes: bets.map((each, place) => bet({ ...each, place })) });
    expect(fair.balances()).toEqual([11700]);
    expect([houseTake(fair.store).takeCents, debriefTake(fair)]).toEqual([-6700, -6700]);
    fair.do('repeat-all');
    expect(fair.table.seats[0].bets).toEqual(bets);
    expect(fair.problems()).toEqual([]);
  });

  test.each([
    ['quick', (fair) => quickRound(fair, [100], ['blackjack'])],
    ['guided', (fair) => guidedRound(fair, [100], 'A 7 K 9')],
  ])('in a %s round is resized', (mode, play) => {
    const fair = dealersFair(mode, 1);
    play(fair);
    const onRed = { roundId: 1, changes: [bet({ spot: 'red', cents: 100 })], reason };
    expectRefusal(fair, 'change-round', onRed, 'invalid', 'Blackjack has no "red" bet');
    change(fair, { roundId: 1, changes: [bet({ cents: 1000 })] });
    expect(fair.balances()).toEqual([6500]);
    expect(storyOf(fair.store, 4).apart.corrections).toBe(0);
    expect(fair.problems()).toEqual([]);
  });
});

describe("the house's take", () => {
  test('leaves adjustments apart', () => {
    const fair = dealersFair('wheel', 1);
    realSpin(fair, [1400], 'red', '1');
    fair.do('adjust-balance', { playerId: 4, cents: 18000, reason });
    expect(houseTake(fair.store)).toEqual({ takeCents: -1400, apartCents: -18000 });
    expect(debriefTake(fair)).toBe(-1400);
  });

  test('is one figure, and every story adds up, whatever a dealer does @slow', () => {
    let changedRounds = 0;
    for (const seed of [1, 2, 3]) {
      const fair = TestFair.open({}, seed);
      const { store } = fair;
      const random = seededRandom(seed);
      let live = startLive();
      for (let step = 1; step <= 600; step++) {
        fair.send(randomRequest(fair, 'home', random, DEALER_MOVES));
        if (step % 60 !== 0) continue;
        live = advanceLive(store, live, horizonOf(store));
        const { takeCents } = houseTake(store);
        expect(debriefTake(fair) - takeCents).toBe(0);
        expect(live.take.latest.actualCents - takeCents).toBe(0);
      }
      for (const story of store.transaction(() => factsOf(store, false, () => {})).players) {
        const amounts = [...Object.values(story.parts), ...Object.values(story.apart)];
        expect(story.startingCents + sumOf(amounts, (cents) => cents)).toBe(story.balanceCents);
      }
      changedRounds += store.value("SELECT count(*) FROM journal WHERE kind = 'change'");
      expect(fair.problems()).toEqual([]);
    }
    expect(changedRounds).toBeGreaterThan(5);
  });
});
