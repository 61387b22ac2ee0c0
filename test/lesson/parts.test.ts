import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pick, seededRandom } from '../../main/games/random';
import { storyOf } from '../../main/lesson/story';
import { dealersFair, lockBets, quickRound } from '../support/dealer-fair';
import { DEALER_MOVES } from '../support/dealer-moves';
import { BOOTHS, randomRequest } from '../support/random-moves';
import { callerAt, TestFair } from '../support/test-fair';
import { accountedCents, facts, gameIn, playHand, smallFair, spin } from './small-fair';

const NOTHING_APART = { 'no-cards': 0, skill: 0, cashier: 0, corrections: 0, 'under-way': 0 };

// The blackjack values are those of Eric Farmer's analyser, from test/cases/odds.json.
const RETURN = -0.004857803589;
const STANDING_ON_16 = 0.476193220888 - 0.410172543606;
const HITTING_11 = 0.678829086802 - 0.339414543401;
// 127 of the 413 unseen cards are tens, and half a bet is paid 2 to 1.
const INSURING = (286 / 413 - (2 * 127) / 413) / 2;

describe('a small fair, worked out on paper', () => {
  test("each player's parts, path and costliest mistake", () => {
    const fair = smallFair();
    const [ada, ben] = fair.ids.map((id) => storyOf(fair.store, id));
    // Edge: $30 × 0.4858% + $5 / 19 = 40.9¢. Choices: 66.0¢ + 678.8¢.
    expect(ada.parts).toEqual({ edgeCents: -41, choicesCents: -745, luckCents: 19_286 });
    expect(ada).toMatchObject({ rounds: 3, decisions: 2, mistakes: 2, apart: NOTHING_APART });
    expect(ada.path.map(({ cents }) => cents)).toEqual([5000, 4000, 6000, 23_500]);
    expect(ada.costliest).toEqual({
      ...{ hand: 'hard 11', upcard: '6', chosen: 'hit', best: 'double' },
      holding: { kind: 'hard', points: 11 },
      costCents: expect.closeTo(2000 * HITTING_11, 6),
    });
    // Edge: $15 × 0.4858% + $10 / 19 = 59.9¢. Choices: 38.7¢.
    expect(ben.parts).toEqual({ edgeCents: -60, choicesCents: -39, luckCents: 99 });
    expect(ben.costliest.costCents).toBeCloseTo(1000 * INSURING, 6);
    expect(facts(fair).players).toMatchObject([ada, ben]);
  });

  test("the house's take, the counts and the mistakes", () => {
    const { games, parts } = facts(smallFair());
    const [blackjack, roulette] = games;
    const take = { blackjack: blackjack.take, roulette: roulette.take };
    const mistakeCents = 1000 * STANDING_ON_16 + 2000 * HITTING_11 + 1000 * INSURING;
    expect(take.blackjack.map((point) => point.actualCents)).toEqual([0, 500, -1500, -2000]);
    expect(take.blackjack.at(-1).expectedCents).toBeCloseTo(mistakeCents - 4500 * RETURN, 6);
    // The table wins $165 on 17 and $5 on 18 reds, and loses $15 on the other 19 pockets.
    const variance = (16_500 ** 2 + 18 * 500 ** 2 + 19 * 1500 ** 2) / 38 - (1500 / 19) ** 2;
    expect(take.roulette.at(-1)).toEqual({
      ...{ rounds: 1, stakedCents: 1500, actualCents: -16_500 },
      ...{ expectedCents: expect.closeTo(1500 / 19, 6), variance: expect.closeTo(variance, 4) },
    });
    expect(blackjack.houseEdge).toBeCloseTo(-RETURN, 9);
    expect(blackjack.mistakeCents).toBeCloseTo(mistakeCents, 6);
    const [naturals, busts] = blackjack.findings.pages.appendix;
    // 2 × 32 × 128 / (416 × 415)
    expect(naturals.text.join(' ')).toMatch(/4\.75%.* 0 naturals in 4 hands/);
    expect(busts.charts[0].marks.at(-1).points.join(' ')).toBe('6,1 7,0 A,0');
    const hits = roulette.findings.pages.appendix[0].charts[0].marks
      .flatMap((mark) => (mark.shape === 'bars' ? mark.spans : []))
      .filter(([, , hits]) => hits > 0);
    expect(hits).toEqual([['17', 0, 1]]);
    expect(blackjack.findings.pages['expected-value'][0].table.rows.map(([name]) => name)).toEqual([
      'Hitting hard 11 against a 6',
      'Standing on hard 16 against a 7',
      'Taking insurance',
    ]);
    expect(parts).toEqual({ edgeCents: -100, choicesCents: -784, luckCents: 19_384 });
  });
});

test('a double that the player cannot pay for is house edge, not a mistake', () => {
  const fair = dealersFair('screen', 1);
  fair.do('buy-chips', { playerId: fair.ids[0], cents: 2000 });
  playHand(fair, { 0: 2000 }, '5s 6c 6d Kd Qs Jh', 'hit');
  const { parts, mistakes } = storyOf(fair.store, fair.ids[0]);
  expect(mistakes).toBe(0);
  expect(parts.edgeCents).toBe(Math.round(2000 * (RETURN - HITTING_11)));
});

test('real cards that were tapped in are judged like dealt ones', () => {
  const fair = dealersFair('guided', 1);
  lockBets(fair, [1000]);
  for (const rank of 'T76') fair.do('enter-card', { rank });
  fair.do('act', { seat: 0, action: 'hit' });
  fair.do('undo-step');
  fair.do('act', { seat: 0, action: 'stand' });
  fair.do('enter-card', { rank: 'K' });
  fair.do('settle-round');
  const { parts } = storyOf(fair.store, fair.ids[0]);
  expect(parts).toEqual({ edgeCents: -5, choicesCents: -66, luckCents: -929 });
});

test('quick rounds, the cashier and corrections are apart, and a void round is nowhere', () => {
  const fair = smallFair();
  const [playerId] = fair.ids;
  fair.do('correct-round', { roundId: 4, playerId, netCents: 100, reason: 'Wrong spot' });
  fair.do('void-round', { roundId: 4, reason: 'The ball left the wheel' });
  fair.do('correct-round', { roundId: 1, playerId, netCents: 0, reason: 'A push' });
  fair.do('adjust-balance', { playerId, cents: -50, reason: 'A typing slip' });
  fair.do('buy-chips', { playerId, cents: 700 });
  fair.do('charge-stall', { playerId, cents: 300, stall: 'Dice' });
  fair.do('run-table', { mode: 'quick', game: 'blackjack' });
  quickRound(fair, [200], ['blackjack']);
  lockBets(fair, [500]);
  fair.do('cancel-round', { reason: 'A misdeal' });

  const story = storyOf(fair.store, playerId);
  expect(story.parts).toEqual({ edgeCents: -15, choicesCents: -745, luckCents: 1760 });
  expect(story.apart).toEqual({
    ...NOTHING_APART,
    'no-cards': 300,
    cashier: -400,
    corrections: 950,
  });
  expect(story.path.map(({ cents }) => cents)).toEqual([
    5000, 4000, 6000, 7000, 6950, 6250, 6550, 6850,
  ]);
  expect(facts(fair)).toMatchObject({ rounds: { noCards: 1, voided: 2 } });
  expect(gameIn(facts(fair), 'roulette').take).toHaveLength(1);
});

test('winnings that a void could not take back are a correction', () => {
  const fair = dealersFair('screen', 1);
  const [playerId] = fair.ids;
  spin(fair, [100], '17', '17');
  fair.do('buy-chips', { playerId, cents: 8000 });
  fair.do('void-round', { roundId: 1, reason: 'A late bet', takeWhatIsThere: true });
  expect(storyOf(fair.store, playerId)).toMatchObject({
    ...{ rounds: 0, balanceCents: 0 },
    apart: { cashier: -8000, corrections: 3000 },
  });
});

test('a seat paid while the round goes on is apart, and an open stake is still its own', () => {
  const fair = dealersFair('screen');
  playHand(fair, { 0: 1000, 1: 500 }, 'As Th 7c Ks 6h Td');
  const [ada, ben] = fair.ids.map((id) => storyOf(fair.store, id));
  expect(ada).toMatchObject({ balanceCents: 6500, rounds: 0, apart: { 'under-way': 1500 } });
  expect(ben).toMatchObject({ balanceCents: 5000, apart: NOTHING_APART });
});

test('whatever happens, the parts and what is apart add up to the change in balance', () => {
  const seen = { rounds: 0, mistakes: 0, corrections: 0, cashier: 0, 'no-cards': 0 };
  const addsUp = fc.property(fc.nat(), (seed) => {
    const fair = TestFair.open({}, seed);
    fair.store.database.exec('PRAGMA synchronous = OFF');
    const random = seededRandom(seed);
    for (let move = 1; move <= 600; move++) {
      const boothId = pick(BOOTHS, random);
      const request = randomRequest(fair, boothId, random, DEALER_MOVES);
      // Each new rule set takes a moment to solve, so they change only near the end.
      if (request?.type !== 'change-settings' || move > 400) fair.send(request, callerAt(boothId));
      if (move % 150 !== 0) continue;
      const held =
        'SELECT id, balance_cents + in_play_cents AS cents FROM players JOIN accounts USING (id) WHERE took_part';
      for (const { id, cents } of fair.store.all(held)) {
        const story = storyOf(fair.store, id);
        expect(Object.values(story.parts).every(Number.isInteger)).toBe(true);
        expect(accountedCents(story)).toBe(cents - 5000);
        expect(story.path.at(-1).cents).toBe(cents);
        for (const key in seen) seen[key] += Number((story[key] ?? story.apart[key]) !== 0);
      }
    }
  });
  fc.assert(addsUp, { seed: 8, numRuns: 8, endOnFailure: true });
  for (const key in seen) expect(seen[key], key).toBeGreaterThan(5);
});
