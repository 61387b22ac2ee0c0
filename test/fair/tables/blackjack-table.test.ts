import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { allRounds } from '../../../main/fair/history/rounds';
import { TestFair } from '../../support/test-fair';

const written = readFileSync('test/cases/rounds.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(written.filter((round) => round.game === 'blackjack' && round.expect !== 'error'))(
  'at a real table, $why',
  ({ rules, seats, cards, expect: { net } }) => {
    const fair = TestFair.open({ blackjack: rules });
    seats.forEach((_, seat) => fair.signUp(`Player ${seat}`, seat));
    fair.stackCards(cards);
    fair.bet({ ...seats.map(({ bet }) => bet) });
    while (fair.table.roundIsOpen) {
      fair.restart();
      fair.act(seats[fair.table.blackjack.turn.seat].actions.shift());
    }
    expect(fair.balances()).toEqual(net.map((cents) => 5000 + cents));
    expect(fair.problems()).toEqual([]);
  },
);

test('a natural is paid at once when the dealer cannot have one, and waits when they can', () => {
  const balancesAfterDeal = (rules, cards) => {
    const fair = TestFair.open({ blackjack: rules });
    fair.signUp('Ada', 0);
    fair.signUp('Ben', 1);
    fair.stackCards(cards);
    fair.bet({ 0: 1000, 1: 1000 });
    return fair.balances();
  };
  expect(balancesAfterDeal({}, 'As 9s Tc Kd 7d 5h')).toEqual([6500, 4000]);
  expect(balancesAfterDeal({ holeCard: 'none-all' }, 'As 9s Tc Kd 7d')).toEqual([4000, 4000]);
});

test('a change of rules waits for the next round, and each round keeps its own', () => {
  const fair = TestFair.open();
  fair.signUp('Ada', 0);
  fair.stackCards('Ts 6c 8d Ah');
  fair.bet({ 0: 1000 });
  fair.asOrganiser('change-settings', { changes: { blackjack: { dealerHitsSoft17: true } } });
  expect(fair.table.rules.blackjack.dealerHitsSoft17).toBe(false);
  fair.act('stand');
  fair.stackCards('Ts 6c 8d Ah 4c');
  fair.bet({ 0: 500 });
  fair.act('stand');
  expect(fair.balances()).toEqual([5500]);
  expect([...allRounds(fair.store)].map(({ record }) => record.rules.dealerHitsSoft17)).toEqual([
    false,
    true,
  ]);
});

test('the shoe is kept between rounds and shuffled once the cut card is out', () => {
  const fair = TestFair.open({ blackjack: { decks: 2 } });
  fair.signUp('Ada', 0);
  const dealtBetweenShuffles = [];
  for (let round = 0; round < 45; round++) {
    fair.bet({ 0: 100 });
    while (fair.table.roundIsOpen)
      fair.act(
        fair.table.blackjack.turn.choices.some(({ action }) => action === 'decline')
          ? 'decline'
          : 'stand',
      );
  }
  for (const { type } of fair.messages.flatMap((message) => message.update?.events ?? [])) {
    if (type === 'shuffle') dealtBetweenShuffles.push(0);
    if (['card', 'dealer-card', 'hole-card'].includes(type))
      dealtBetweenShuffles[dealtBetweenShuffles.length - 1]++;
  }
  expect(dealtBetweenShuffles.length).toBeGreaterThan(2);
  for (const dealt of dealtBetweenShuffles.slice(0, -1)) {
    expect(dealt).toBeGreaterThanOrEqual(78);
    expect(dealt).toBeLessThan(88);
  }
});

describe('the coach', () => {
  function sixteenAgainstTen(settings) {
    const fair = TestFair.open(settings);
    fair.signUp('Ada', 0);
    fair.stackCards('Ts Tc 6d 9h');
    fair.bet({ 0: 1000 });
    return fair;
  }

  test('follows the rules in force', () => {
    expect(sixteenAgainstTen().do('hint')).toMatchObject({
      action: 'hit',
      cell: { rowId: 'hard-16', upcard: 'T' },
    });
    expect(sixteenAgainstTen({ blackjack: { surrender: 'late' } }).do('hint').action).toBe(
      'surrender',
    );
  });

  test('can be switched off', () => {
    const fair = sixteenAgainstTen({ coach: 'off' });
    expect(fair.table.blackjack.turn).toMatchObject({ mayHint: false, odds: null });
    expect(fair.try('hint').code).toBe('forbidden');
  });

  test('shows exact odds once another thread has worked them out', async () => {
    const blackjack = { decks: 6, maxSplitHands: 4, surrender: 'late' };
    const fair = sixteenAgainstTen({ coach: 'odds', blackjack });
    expect(fair.table.blackjack.turn.odds).toBeNull();
    fair.app.tick();
    expect((await fair.serve('house-edge', { rules: blackjack })).result).toBeCloseTo(
      0.003302680373,
      9,
    );
    const { hands } = JSON.parse(readFileSync('test/cases/odds.json', 'utf8'));
    const { ev } = hands.find(
      (hand) =>
        hand.ruleSet === 'C' && hand.upcard === 'T' && [...hand.cards].sort().join('') === '6T',
    );
    for (const action of Object.keys(ev))
      expect(fair.table.blackjack.turn.odds.ev[action]).toBeCloseTo(ev[action], 6);
    expect(fair.messages.at(-1).update.view.table.blackjack.turn.odds).not.toBeNull();
  });
});

describe('practice', () => {
  const books = (fair) =>
    ['transfers', 'accounts', 'rounds', 'players'].map((table) =>
      fair.store.all(`SELECT * FROM ${table}`),
    );

  test('is open before the fair is, judges each choice, and never touches the ledger', () => {
    const fair = new TestFair();
    fair.do('set-up', { name: 'Test Fair', pin: '246810', open: false });
    const before = books(fair);
    const { seat } = fair.do('practise');
    fair.stackCards('Ts 6c Td Th 5s 2d');
    fair.bet({ [seat]: 1000 });
    fair.act('hit');
    const { verdict, costCents } = fair.messages.at(-1).update.events[0];
    expect(verdict).toMatchObject({ chosen: 'hit', best: 'stand' });
    expect(costCents).toBeCloseTo(1556, -1);
    fair.do('choose-game', { game: 'roulette' });
    fair.stackPocket('17');
    fair.bet({ [seat]: 100 }, '17');
    expect(fair.balances()).toEqual([7500]);
    expect(books(fair)).toEqual(before);
    expect(fair.do('leaderboard', { count: 5 }).standings).toEqual([]);
  });

  test('takes over the seat of someone broke, beside players who still have money', () => {
    const fair = TestFair.open({ startingCents: 2500 });
    fair.signUp('Ada', 0);
    fair.signUp('Ben', 1);
    expect(fair.try('practise', { seat: 0 }).message).toContain('That seat is taken');
    fair.stackCards('Ts Th Tc 7d Td 9h Ts Th Tc Td Td 9h');
    fair.bet({ 0: 2500, 1: 100 });
    fair.act('stand', 'stand');
    expect(fair.table.seats[0]).toMatchObject({ broke: true, may: { bet: false } });
    fair.do('practise', { seat: 0 });
    fair.bet({ 0: 2500, 1: 100 });
    fair.act('stand', 'stand');
    fair.pass(20);
    const { standings } = fair.do('leaderboard', { count: 5 });
    expect(standings).toMatchObject([
      { name: 'Ben', balanceCents: 2700 },
      { name: 'Ada', balanceCents: 0, rounds: 1 },
    ]);
    expect(fair.problems()).toEqual([]);
  });
});
