import { describe, expect, test } from 'vitest';
import {
  dealersFair,
  expectRefusal,
  lockBets,
  powerCut,
  quickRound,
} from '../../support/dealer-fair';

const previews = (fair) => fair.table.real.payouts.map(({ netCents }) => netCents);

describe('quick rounds', () => {
  const mark = (mark, hand = 0) => ['mark-hand', { seat: 0, hand, mark }];
  const double = (hand = 0) => ['mark-hand', { seat: 0, hand, doubled: true }];
  const split = (handCount = 2) => ['mark-seat', { seat: 0, handCount }];
  const insure = ['mark-seat', { seat: 0, insured: true }];
  const dealer = (result) => ['mark-dealer', { result }];

  test.each([
    ['win', {}, [mark('win')], 500],
    ['lose', {}, [mark('lose')], -500],
    ['push', {}, [mark('push')], 0],
    ['blackjack', {}, [mark('blackjack')], 750],
    ['blackjack at 6:5', { blackjackPays: '6:5' }, [mark('blackjack')], 600],
    ['surrender', { surrender: 'late' }, [mark('surrender')], -250],
    ['double', {}, [mark('win'), double()], 1000],
    ['split, one doubled', {}, [split(), double(1), mark('win'), mark('lose', 1)], -500],
    ['split taken back', {}, [split(), double(1), split(1), mark('win')], 500],
    [
      'four hands, dealer bust',
      { maxSplitHands: 4 },
      [split(4), mark('lose', 2), dealer('bust')],
      1000,
    ],
    ['insurance lost', {}, [insure, mark('win')], 250],
    ['insurance won', {}, [insure, dealer('blackjack')], 0],
    ['even money', {}, [insure, mark('blackjack'), dealer('blackjack')], 500],
    ['a win undone by a dealer blackjack', {}, [mark('win'), dealer('blackjack')], -500],
    ['a bust against a dealer bust', {}, [mark('lose'), dealer('bust')], -500],
    [
      'first bet only',
      { holeCard: 'none-original' },
      [split(), double(), dealer('blackjack')],
      -500,
    ],
    ['all stakes', { holeCard: 'none-all' }, [split(), double(), dealer('blackjack')], -1500],
  ])('%s', (_, rules, taps, netCents) => {
    const fair = dealersFair('quick', 1, rules);
    lockBets(fair, [500]);
    for (const tap of taps) fair.do(...tap);
    const [payout] = fair.table.real.payouts;
    expect(payout.netCents).toBe(netCents);
    expect(fair.balances()).toEqual([5000 - payout.stakedCents]);
    fair.do('settle-round');
    expect(fair.balances()).toEqual([5000 + netCents]);
    expect(fair.problems()).toEqual([]);
  });

  test('refuses what the rules or the balance rule out', () => {
    const fair = dealersFair('quick', 2, { doubleAfterSplit: false, insurance: false });
    expectRefusal(fair, ...mark('win'), 'not-now', 'Lock the bets first');
    lockBets(fair, [2000]);
    expectRefusal(fair, 'add-chip', { seat: 0, cents: 100 }, 'not-now', 'Bets are locked');
    expectRefusal(fair, 'mark-hand', { seat: 1, mark: 'win' }, 'not-found', 'Seat 2 has no bet');
    expectRefusal(fair, ...mark('win', 1), 'not-found', 'no hand 2');
    expectRefusal(fair, ...mark('surrender'), 'invalid', 'no surrender');
    expectRefusal(fair, ...insure, 'invalid', 'no insurance');
    expectRefusal(fair, ...split(3), 'invalid', 'up to 2 hands');
    expectRefusal(fair, 'enter-card', { rank: 'A' }, 'not-now', 'No guided round');
    fair.do(...split());
    expectRefusal(fair, ...double(), 'invalid', 'no double after a split');
    expectRefusal(fair, ...mark('blackjack'), 'invalid', 'never a blackjack');
    fair.do(...mark('lose'));
    expectRefusal(fair, 'settle-round', {}, 'not-now', 'every hand');
    fair.do(...dealer('blackjack'));
    fair.do('settle-round');
    expectRefusal(fair, 'settle-round', {}, 'not-now', 'is under way');
    lockBets(fair, [2000]);
    expectRefusal(fair, ...double(), 'cannot-afford', 'That takes $20, and Ada has $10.');
  });

  test('one tap repeats every bet that can be made again, and leaves new ones alone', () => {
    const fair = dealersFair('quick', 3);
    quickRound(fair, [100, 100, 100], ['lose', 'push', 'push']);
    quickRound(fair, [2500, 500, 300], ['lose', 'win', 'win']);
    fair.do('add-chip', { seat: 2, cents: 100 });
    expect(fair.do('repeat-all')).toEqual({ skipped: ['Ada'] });
    expect(fair.table.seats.slice(0, 3).map(({ bets }) => bets[0]?.cents)).toEqual([
      undefined,
      500,
      100,
    ]);
  });

  test('marks survive a power cut, wait for staff, and can be paid after closing', () => {
    const fair = dealersFair('quick');
    lockBets(fair, [500, 1000]);
    fair.do(...double());
    fair.do(...dealer('bust'));
    fair.do('lock');
    fair.pass(200);
    expectRefusal(fair, 'settle-round', {}, 'forbidden', "dealer's PIN");
    powerCut(fair);
    fair.asOrganiser('close-fair');
    fair.do('settle-round');
    expect(fair.balances()).toEqual([6000, 6000]);
  });
});

describe('guided rounds', () => {
  const tap = (fair, steps) => {
    for (const step of steps.split(' ')) {
      if (step.length === 1) fair.do('enter-card', { rank: step });
      else if (step === 'yes' || step === 'no') fair.do('answer-peek', { natural: step === 'yes' });
      else fair.act(step);
    }
  };

  test('says whose card is next, and pays nothing until it is confirmed', () => {
    const fair = dealersFair('guided', 2, { cardsFaceUp: false });
    lockBets(fair, [500, 1000]);
    expect(fair.table.rules.blackjack.cardsFaceUp).toBe(true);
    const needs = 'A 8 6 K 8 split 3 double 9 T stand T 5'.split(' ').map((step) => {
      const { need, place } = fair.table.real;
      tap(fair, step);
      return place ? `${need} ${place.seat}.${place.hand}` : need;
    });
    expect(needs.join(', ')).toBe(
      'seat-card 0.0, seat-card 1.0, dealer-card, seat-card 0.0, seat-card 1.0, choice 1.0, ' +
        'seat-card 1.0, choice 1.0, seat-card 1.0, seat-card 1.1, choice 1.1, reveal, dealer-card',
    );
    expect(previews(fair)).toEqual([750, -3000]);
    expect(fair.balances()).toEqual([4500, 2000]);
    fair.do('undo-step');
    expectRefusal(fair, 'settle-round', {}, 'not-now', 'not over');
    powerCut(fair);
    tap(fair, '6');
    fair.do('settle-round');
    expect(fair.balances()).toEqual([5750, 8000]);
    expectRefusal(fair, 'undo-step', {}, 'not-now', 'No guided round');
    expect(fair.problems()).toEqual([]);
  });

  test('each undo goes back exactly one tap, stakes included', () => {
    const fair = dealersFair('guided', 1);
    lockBets(fair, [1000]);
    const shown = () => ({ ...fair.table, revision: 0 });
    const before = '5 A 6 insure no double 9 7'.split(' ').map((step) => {
      const table = shown();
      tap(fair, step);
      return table;
    });
    expect(previews(fair)).toEqual([1500]);
    for (const table of before.reverse()) {
      fair.do('undo-step');
      expect(shown()).toEqual(table);
    }
    expectRefusal(fair, 'undo-step', {}, 'not-now', 'nothing to undo');
    expect(fair.problems()).toEqual([]);
  });

  test('a hole card must agree with the peek, and a card must be due', () => {
    const fair = dealersFair('guided', 1);
    lockBets(fair, [1000]);
    tap(fair, '9 K 9');
    expectRefusal(fair, 'enter-card', { rank: '2' }, 'not-now', 'No card is due');
    tap(fair, 'yes');
    expectRefusal(fair, 'enter-card', { rank: '9' }, 'invalid', 'The check found a blackjack');
    tap(fair, 'A');
    expect(previews(fair)).toEqual([-1000]);
  });

  test("a natural is not paid before the dealer's card is turned", () => {
    const fair = dealersFair('guided', 1);
    lockBets(fair, [1000]);
    tap(fair, 'A 5 K');
    expect(fair.table.real).toMatchObject({ need: 'reveal', maySettle: false });
  });

  test('a misdeal returns every stake, and does not count', () => {
    const fair = dealersFair('guided', 1);
    lockBets(fair, [1000]);
    tap(fair, '5 6 6 double');
    expectRefusal(fair, 'cancel-round', { reason: ' ' }, 'invalid', 'give a reason');
    fair.do('cancel-round', { reason: 'Misdeal' });
    expect(fair.table).toMatchObject({ roundIsOpen: false, blackjack: null, real: null });
    expect(fair.table.seats[0]).toMatchObject({ balanceCents: 5000, bets: [{ cents: 1000 }] });
    expect(fair.do('history', { playerId: fair.ids[0] })).toMatchObject({
      rounds: 0,
      entries: [{ round: { status: 'void' }, afterCents: 5000 }, { kind: 'grant' }],
    });
    expect(fair.problems()).toEqual([]);
  });
});

describe('a real wheel', () => {
  test('pays the last number tapped, once it is confirmed', () => {
    const fair = dealersFair('wheel');
    fair.do('add-chip', { seat: 1, spot: '17', cents: 100 });
    lockBets(fair, [500, 200], 'red');
    expectRefusal(fair, 'settle-round', {}, 'not-now', 'winning number');
    expectRefusal(fair, 'mark-pocket', { pocket: '37' }, 'invalid', 'not a pocket');
    fair.do('mark-pocket', { pocket: '18' });
    expect(previews(fair)).toEqual([500, 100]);
    fair.do('mark-pocket', { pocket: '17' });
    powerCut(fair);
    expect(fair.table).toMatchObject({ lastSpin: null, recentPockets: [] });
    expect(fair.table.seats[0].bets).toEqual([{ spot: 'red', cents: 500 }]);
    fair.do('settle-round');
    expect(fair.balances()).toEqual([4500, 8300]);
    expect(fair.table).toMatchObject({ lastSpin: { pocket: '17' }, recentPockets: ['17'] });
    expect(fair.problems()).toEqual([]);
  });

  test('goes only with roulette', () => {
    const fair = dealersFair('wheel');
    expectRefusal(
      fair,
      'run-table',
      { mode: 'wheel', game: 'blackjack' },
      'invalid',
      'cannot be run',
    );
    fair.asOrganiser('fix-game', { game: 'blackjack' });
    expect(fair.table).toMatchObject({ game: 'blackjack', mode: 'screen' });
  });
});

test('a hand that the screen dealt has no time-out, and cannot be cancelled or marked', () => {
  const fair = dealersFair('screen', 1);
  fair.stackCards('9s 9h 7d 9c');
  lockBets(fair, [500]);
  fair.pass(120);
  expectRefusal(fair, 'cancel-round', { reason: 'Bad hand' }, 'not-now', 'No round with real');
  expectRefusal(fair, 'enter-card', { rank: '5' }, 'not-now', 'No guided round');
  expectRefusal(fair, 'undo-step', {}, 'not-now', 'No guided round');
  fair.act('stand');
  expect(fair.balances()).toEqual([4500]);
});
