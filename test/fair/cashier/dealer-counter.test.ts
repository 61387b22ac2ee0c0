import { describe, expect, test } from 'vitest';
import { chipsOut } from '../../../main/fair/cashier/cashier';
import { issueTicket } from '../../../main/fair/players/tickets';
import {
  dealersFair,
  expectRefusal,
  lockBets,
  powerCut,
  quickRound,
} from '../../support/dealer-fair';
import { TestFair } from '../../support/test-fair';

const reason = 'Wrong result tapped';

test('players are found by a few letters or a ticket, and a spare goes to a walk-in', () => {
  const fair = dealersFair('screen', 5);
  expect(fair.do('find-players', { name: 'e' }).map(({ name }) => name)).toEqual([
    'Eve',
    'Ben',
    'Dee',
  ]);
  const code = issueTicket(fair.store, null);
  expect(fair.do('find-ticket', { code })).toBeNull();
  const walkIn = fair.do('add-player', { name: 'Zoë', ticket: code });
  expect(fair.do('find-ticket', { code })).toEqual({ ...walkIn, name: 'Zoë', balanceCents: 5000 });
  expectRefusal(
    fair,
    'add-player',
    { name: 'Yan', ticket: code },
    'not-now',
    'already has a player',
  );
});

describe('the cashier', () => {
  test('lists chips still out, and lets winnings be cashed in after closing', () => {
    const fair = dealersFair('quick');
    const [ada, ben] = fair.ids;
    fair.do('buy-chips', { playerId: ada, cents: 1000 });
    fair.do('cash-in', { playerId: ada, cents: 3050 });
    fair.do('buy-chips', { playerId: ada, cents: 500 });
    fair.do('buy-chips', { playerId: ben, cents: 2000 });
    expectRefusal(fair, 'buy-chips', { playerId: ben, cents: 3001 }, 'cannot-afford', 'only $30');
    expectRefusal(fair, 'cash-in', { playerId: ben, cents: -5 }, 'invalid', 'more than $0');
    powerCut(fair);
    expect(chipsOut(fair.store)).toEqual([
      { playerId: ben, name: 'Ben', cents: 2000 },
      { playerId: ada, name: 'Ada', cents: 500 },
    ]);
    fair.asOrganiser('close-fair');
    expectRefusal(fair, 'buy-chips', { playerId: ben, cents: 100 }, 'not-now', 'closed');
    fair.do('cash-in', { playerId: ben, cents: 2000 });
    expect(fair.do('cashier').chipsOut).toMatchObject([{ name: 'Ada', cents: 500 }]);
    expect(fair.balances()).toEqual([6550, 5000]);
    expect(fair.problems()).toEqual([]);
  });

  test('keeps one account for a stall however its name is typed', () => {
    const fair = dealersFair('quick', 0);
    const { playerId } = fair.do('add-player', { name: 'Ada' });
    fair.do('pay-stall', { playerId, cents: 200, stall: "Dice'; --" });
    const paid = fair.do('charge-stall', { playerId, cents: 700, stall: " DICE';-- " });
    expect(paid.balanceCents).toBe(5500);
    expect(fair.do('cashier').stalls).toEqual([{ name: "Dice'; --", balanceCents: -500 }]);
    expectRefusal(
      fair,
      'pay-stall',
      { playerId, cents: 1, stall: '' },
      'invalid',
      'name for the stall',
    );
    expectRefusal(
      fair,
      'pay-stall',
      { playerId, cents: 9999, stall: 'New' },
      'cannot-afford',
      '$55',
    );
    expect(fair.problems()).toEqual([]);
  });

  test('takes back chips on a table that the balance no longer covers', () => {
    const fair = dealersFair('quick', 1);
    fair.do('add-chip', { seat: 0, cents: 2500 });
    fair.unlock('dealer', 'till');
    fair.do('buy-chips', { playerId: fair.ids[0], cents: 4000 }, 'till');
    const pushed = fair.messages.findLast(({ topic }) => topic === 'update');
    expect(pushed.update.view.table.seats[0]).toMatchObject({ balanceCents: 1000, bets: [] });
  });
});

describe('corrections', () => {
  test('a round is corrected, then voided once, by new entries only', () => {
    const fair = dealersFair('quick');
    const roundId = quickRound(fair, [1000, 500], ['lose', 'win']);
    const ledger = fair.store.all('SELECT * FROM transfers');
    const correction = { roundId, playerId: fair.ids[0], netCents: 1500, reason };
    fair.asOrganiser('close-fair');
    fair.do('correct-round', correction);
    expect(fair.balances()).toEqual([6500, 5500]);
    expectRefusal(fair, 'correct-round', correction, 'invalid', 'already stands at +$15');
    expect(fair.problems()).toEqual([]);

    expectRefusal(fair, 'void-round', { roundId, reason: '\n' }, 'invalid', 'give a reason');
    fair.do('void-round', { roundId, reason });
    expect(fair.balances()).toEqual([5000, 5000]);
    expectRefusal(fair, 'void-round', { roundId, reason }, 'not-now', 'already void');
    expectRefusal(fair, 'correct-round', correction, 'not-now', 'already void');
    const now = fair.store.all('SELECT * FROM transfers');
    expect(now.slice(0, ledger.length)).toEqual(ledger);
    expect(now.slice(ledger.length).map(({ kind, role }) => `${kind} ${role}`)).toEqual([
      'correction dealer',
      'void dealer',
      'void dealer',
    ]);
    expect(fair.store.value('SELECT sum(rounds) FROM accounts')).toBe(0);
    expect(fair.problems()).toEqual([]);
  });

  test.each([
    ['void-round', { roundId: 1 }],
    ['correct-round', { roundId: 1, playerId: 4, netCents: 0 }],
    ['adjust-balance', { playerId: 4, cents: -2000 }],
  ])('%s says that it would overdraw, and can take what is there', (type, input) => {
    const fair = dealersFair('quick', 1);
    quickRound(fair, [2000], ['win']);
    fair.do('buy-chips', { playerId: 4, cents: 6500 });
    expectRefusal(fair, type, { ...input, reason }, 'would-overdraw', '$20 from Ada, who has $5.');
    fair.do(type, { ...input, reason, takeWhatIsThere: true });
    expect(fair.balances()).toEqual([0]);
    expect(fair.problems()).toEqual([]);
  });

  test("an open round, or someone else's, is not corrected", () => {
    const fair = dealersFair('quick');
    const input = { roundId: quickRound(fair, [100], ['win']), playerId: fair.ids[1] };
    expectRefusal(
      fair,
      'correct-round',
      { ...input, netCents: 100, reason },
      'not-found',
      'not in round 1',
    );
    lockBets(fair, [100]);
    expectRefusal(fair, 'void-round', { roundId: 2, reason }, 'not-now', 'still being played');
  });
});

describe('history', () => {
  test('pages through balances that join up, whatever happens in mid-round', () => {
    const fair = dealersFair('quick', 1);
    const [playerId] = fair.ids;
    for (let round = 0; round < 6; round++) quickRound(fair, [100], ['win']);
    lockBets(fair, [1000]);
    fair.do('pay-stall', { playerId, cents: 250, stall: 'Dice' });
    expect(fair.do('history', { playerId }).entries[1]).toMatchObject({
      round: { status: 'open' },
      afterCents: 5600,
    });
    fair.do('mark-hand', { seat: 0, mark: 'lose' });
    fair.do('settle-round');
    fair.do('adjust-balance', { playerId, cents: 50, reason });
    const pages = [0, 99].map((page) => fair.do('history', { playerId, page }));
    expect(pages[1]).toMatchObject({ page: 1, pageCount: 2, balanceCents: 4400, rounds: 7 });
    const entries = pages.flatMap((page) => page.entries);
    const balances = [4400, 4350, 5350, 5600, 5500, 5400, 5300, 5200, 5100, 5000, 0];
    expect(entries.map((entry) => entry.afterCents)).toEqual(balances.slice(0, -1));
    expect(entries.map((entry) => entry.beforeCents)).toEqual(balances.slice(1));
    expect(entries.flatMap((entry) => entry.note ?? [])).toEqual([reason, 'Dice']);
  });

  test("a player sees their own rank and rounds, and nobody else's corrections", () => {
    const fair = TestFair.open();
    const [ada, ben] = [fair.signUp('Ada', 0), fair.signUp('Ben', 1)];
    fair.stackCards('Ts 9s 8h Kd 7d Th');
    fair.bet({ 0: 500, 1: 500 });
    expectRefusal(fair, 'round-story', { roundId: 1, playerId: ada }, 'not-now', 'still being');
    fair.act('stand', 'stand');
    fair.pass(10);
    fair.asOrganiser('correct-round', { roundId: 1, playerId: ben, netCents: 0, reason });
    fair.do('leave', { seat: 1 });
    expect(fair.do('history', { playerId: ada }).rank).toEqual({ place: 1, of: 2, tied: false });
    const story = fair.do('round-story', { roundId: 1, playerId: ada });
    expect(story.play.events.flatMap(({ card }) => card ?? []).join(' ')).toBe('Ts 9s 8h Kd 7d Th');
    expect(story).toMatchObject({ amendments: [], seats: [{ netCents: 500 }, { netCents: -500 }] });
    expectRefusal(fair, 'history', { playerId: ben }, 'forbidden', 'your own history');
    expectRefusal(fair, 'round-story', { roundId: 1, playerId: ben }, 'forbidden', 'your own');
    expect(fair.try('history', { playerId: ada }, 'other').code).toBe('forbidden');
    expect(fair.asOrganiser('round-story', { roundId: 1, playerId: ada })).toMatchObject({
      amendments: [{ kind: 'correct', playerId: ben, role: 'organiser', reason }],
      seats: [{ netCents: 500 }, { netCents: 0 }],
    });
  });

  test("a locked dealer's table shows nobody's", () => {
    const fair = dealersFair('quick', 1);
    fair.do('lock');
    expectRefusal(fair, 'history', { playerId: fair.ids[0] }, 'forbidden', 'your own history');
  });

  test('nothing at another booth gives away a spin that is still running', () => {
    const fair = dealersFair('screen', 1, {}, 'roulette');
    const [playerId] = fair.ids;
    fair.unlock('dealer', 'till');
    fair.do('buy-chips', { playerId, cents: 100 });
    fair.stackPocket('17');
    lockBets(fair, [100], '17');
    const seen = () => {
      const { balanceCents, entries } = fair.do('history', { playerId }, 'till');
      return [
        balanceCents,
        entries[0].afterCents,
        fair.do('find-players', { name: 'ada' }, 'till')[0].balanceCents,
        fair.do('cashier', {}, 'till').chipsOut[0].balanceCents,
        fair.try('round-story', { roundId: 1, playerId }, 'till').ok,
        fair.try('buy-chips', { playerId, cents: 9000 }, 'till').code,
      ];
    };
    expect(seen()).toEqual([4900, 4900, 4900, 4900, false, 'not-now']);
    fair.pass(9);
    expect(seen()).toEqual([8400, 8400, 8400, 8400, true, 'cannot-afford']);
  });
});

test('a finalised fair shows its histories, and moves no more money', () => {
  const fair = dealersFair('quick', 1);
  const [playerId] = fair.ids;
  const roundId = quickRound(fair, [500], ['win']);
  fair.asOrganiser('close-fair');
  fair.asOrganiser('finalise');
  for (const [type, input] of [
    ['cash-in', { playerId, cents: 100 }],
    ['charge-stall', { playerId, cents: 100, stall: 'Dice' }],
    ['adjust-balance', { playerId, cents: 100, reason }],
    ['correct-round', { roundId, playerId, netCents: 0, reason }],
    ['void-round', { roundId, reason }],
  ]) {
    expectRefusal(fair, type, input, 'not-now', 'results are final');
  }
  expect(fair.do('history', { playerId }).balanceCents).toBe(5500);
});

test('dealer mode locks after ten idle minutes', () => {
  const fair = dealersFair('quick', 1);
  lockBets(fair, [500]);
  fair.pass(599);
  expect(fair.view().staff).toBe('dealer');
  fair.pass(2);
  expect(fair.view()).toMatchObject({ staff: null, table: { roundIsOpen: true } });
});
