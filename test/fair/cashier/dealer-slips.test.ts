import { describe, expect, test } from 'vitest';
import { issueTicket } from '../../../main/fair/players/tickets';
import {
  dealersFair,
  expectRefusal,
  lockBets,
  powerCut,
  quickRound,
} from '../../support/dealer-fair';

const reason = 'A slip';
const playerId = 4;
const outCents = (fair) => fair.do('cashier').chipsOut.map(({ cents }) => cents);
const latest = (fair) => fair.do('history', { playerId }).entries[0];

/** Gives the entry's number. */
function enter(fair, type, cents) {
  fair.do(type, { playerId, cents, ...(type.endsWith('stall') && { stall: 'Dice' }) });
  return fair.do('find-entries')[0].seq;
}

describe("a cashier's entry", () => {
  test.each(['buy-chips', 'cash-in', 'pay-stall', 'charge-stall'])('%s is reversed', (type) => {
    const fair = dealersFair('quick', 1);
    enter(fair, 'buy-chips', 1000);
    enter(fair, 'pay-stall', 100);
    const books = fair.do('cashier', { playerId });
    const seq = enter(fair, type, 700);
    fair.asOrganiser('close-fair');
    fair.do('correct-entry', { seq, cents: 0, reason });
    powerCut(fair);
    expect(fair.do('cashier', { playerId })).toEqual(books);
    expect(fair.do('history', { playerId }).entries.slice(0, 2)).toMatchObject([
      { note: reason, corrects: { enteredCents: 700, cents: 0 } },
      { seq, cashierEntry: { enteredCents: 700, cents: 0 } },
    ]);
    expectRefusal(fair, 'correct-entry', { seq, cents: 0, reason }, 'invalid', 'already reversed');
    for (const other of [1, seq + 1, 999]) {
      expectRefusal(
        fair,
        'correct-entry',
        { seq: other, cents: 0, reason },
        'not-found',
        'cashier',
      );
    }
    expect(fair.problems()).toEqual([]);
  });

  test('$50 typed for $5 is put right by the true amount, and a reversal is undone', () => {
    const fair = dealersFair('quick', 1);
    const seq = enter(fair, 'buy-chips', 5000);
    for (const cents of [500, 0, 500]) {
      fair.do('correct-entry', { seq, cents, reason });
      expect(fair.balances()).toEqual([5000 - cents]);
      expect(outCents(fair)).toEqual(cents ? [cents] : []);
    }
    expect(fair.asOrganiser('prize-giving').chipsOut).toMatchObject([{ cents: 500 }]);
    expectRefusal(fair, 'correct-entry', { seq, cents: -1, reason }, 'invalid', 'below $0');
    expect(fair.problems()).toEqual([]);
  });

  test('a reversal that falls short asks first, and undoing it gives back only what it took', () => {
    const fair = dealersFair('quick', 1);
    const seq = enter(fair, 'charge-stall', 5000);
    enter(fair, 'buy-chips', 9000);
    const reversal = { seq, cents: 0, reason };
    expectRefusal(fair, 'correct-entry', reversal, 'would-overdraw', 'It would fall $40 short.');
    fair.do('correct-entry', { ...reversal, takeWhatIsThere: true });
    expect(latest(fair)).toMatchObject({ afterCents: 0, shortCents: 4000 });
    fair.do('correct-entry', { seq, cents: 5000, reason });
    expect(fair.balances()).toEqual([1000]);
    expect(fair.problems()).toEqual([]);
  });
});

describe('"That is all they have"', () => {
  test.each([0, 500])('cashes in %i cents and closes the rest, until it is reopened', (cents) => {
    const fair = dealersFair('quick', 1);
    expectRefusal(fair, 'close-chips', { playerId }, 'not-now', 'Ada has no chips out');
    enter(fair, 'buy-chips', 2000);
    expect(fair.do('close-chips', { playerId, cents }).balanceCents).toBe(3000 + cents);
    powerCut(fair);
    expect(fair.do('cashier', { playerId })).toMatchObject({
      chipsOut: [],
      closedCents: 2000 - cents,
    });
    fair.do('reopen-chips', { playerId });
    expect(outCents(fair)).toEqual([2000 - cents]);
    expectRefusal(fair, 'reopen-chips', { playerId }, 'not-now', 'no closed chips');
    fair.do('close-chips', { playerId });
    enter(fair, 'buy-chips', 300);
    expect(outCents(fair)).toEqual([300]);
    expect(fair.problems()).toEqual([]);
  });

  test('is taken back when its entry is reversed, but not when its amount is changed', () => {
    const fair = dealersFair('quick', 1);
    enter(fair, 'buy-chips', 2000);
    const seq = enter(fair, 'close-chips', 500);
    fair.do('correct-entry', { seq, cents: 600, reason });
    expect(outCents(fair)).toEqual([]);
    fair.do('correct-entry', { seq, cents: 0, reason });
    expect(outCents(fair)).toEqual([2000]);
    expect(fair.problems()).toEqual([]);
  });
});

describe('a void that falls short', () => {
  test.each([500, 0])('shows it in the history when the player has %i cents', (leftCents) => {
    const fair = dealersFair('quick', 1);
    const roundId = quickRound(fair, [2000], ['win']);
    enter(fair, 'buy-chips', 6000 - leftCents);
    lockBets(fair, [1000]);
    const { message } = fair.try('void-round', { roundId, reason });
    expect(message).toContain(`Ada also has $${60 - leftCents / 100} of chips out`);
    expect(message).toContain('Ada also has $10 staked in a round under way.');
    fair.do('void-round', { roundId, reason, takeWhatIsThere: true });
    const shortCents = 2000 - leftCents;
    expect(latest(fair)).toMatchObject({ kind: 'void', note: reason, shortCents });
    expect(fair.do('round-story', { roundId, playerId }).amendments).toMatchObject([
      { kind: 'void', shortfalls: [{ playerId, cents: shortCents }] },
    ]);
    expect(fair.problems()).toEqual([]);
  });
});

test('All again leaves out whoever sat out, who can still repeat by themselves', () => {
  const fair = dealersFair('quick');
  const laid = () => fair.table.seats.slice(0, 2).map(({ bets }) => bets[0]?.cents ?? 0);
  quickRound(fair, [500, 1000], ['push', 'push']);
  quickRound(fair, [100], ['push']);
  expect(fair.do('repeat-all')).toEqual({ skipped: [] });
  expect(laid()).toEqual([100, 0]);
  expectRefusal(fair, 'repeat-all', {}, 'not-now', 'from the last round');
  fair.do('start-round');
  fair.do('cancel-round', { reason });
  fair.do('clear-bet', { seat: 0 });
  fair.do('repeat-all');
  expect(laid()).toEqual([100, 0]);
  fair.do('repeat-bet', { seat: 1 });
  expect(laid()).toEqual([100, 1000]);
});

test('a player whom a dealer signed up gets a PIN or a ticket, and signs in by themselves', () => {
  const fair = dealersFair('quick');
  const [ada, ben] = fair.ids;
  const ticket = issueTicket(fair.store, null);
  expect(fair.do('history', { playerId: ada }).maySignIn).toBe(false);
  fair.do('give-sign-in', { playerId: ada, pin: '4321' });
  fair.do('give-sign-in', { playerId: ben, ticket });
  for (const id of fair.ids) {
    expectRefusal(fair, 'give-sign-in', { playerId: id, pin: '0000' }, 'not-now', 'already has');
  }
  fair.do('run-table', { mode: 'self', game: 'blackjack' });
  expect(fair.table.seats.filter(Boolean)).toEqual([]);
  fair.do('lock');
  fair.do('sign-in', { playerId: ada, pin: '4321', seat: 0 });
  fair.do('use-ticket', { code: ticket, seat: 1 });
  expect(fair.table.seats.slice(0, 2)).toMatchObject([{ playerId: ada }, { playerId: ben }]);
});

test('a name with a typo finds the player or the stall that was meant', () => {
  const fair = dealersFair('quick', 3);
  fair.do('add-player', { name: 'Gus Grant' });
  enter(fair, 'pay-stall', 100);
  const similar = (name) => {
    const { players, stalls } = fair.do('find-similar', { name });
    return [...players.map((player) => player.name), ...stalls];
  };
  expect(['Bne', 'gus grnat', 'Grnt', 'dicee', 'Zed', 'Bo', ''].map(similar)).toEqual([
    ['Ben'],
    ['Gus Grant'],
    ['Gus Grant'],
    ['Dice'],
    [],
    [],
    [],
  ]);
});
