import { expect } from 'vitest';
import { DEFAULT_BLACKJACK } from '../../main/contract/games/blackjack';
import { TestFair } from './test-fair';

export const NAMES = ['Ada', 'Ben', 'Cy', 'Dee', 'Eve', 'Flo', 'Gus'];

/** An open fair whose dealer has seated `count` players from seat 0. `ids` holds their ids. */
export function dealersFair(
  mode,
  count = 2,
  rules = {},
  game = mode === 'wheel' ? 'roulette' : 'blackjack',
) {
  const fair = TestFair.open({ blackjack: { ...DEFAULT_BLACKJACK, ...rules } });
  fair.unlock('dealer');
  fair.do('run-table', { mode, game });
  fair.ids = NAMES.slice(0, count).map((name, seat) => {
    const { playerId } = fair.do('add-player', { name });
    fair.do('seat-player', { playerId, seat });
    return playerId;
  });
  return fair;
}

/** One bet for each seat from 0, in cents. */
export function lockBets(fair, bets, spot) {
  bets.forEach((cents, seat) => fair.do('add-chip', { seat, cents, spot }));
  fair.do('start-round');
}

/** A whole quick round. Gives its id. */
export function quickRound(fair, bets, marks) {
  lockBets(fair, bets);
  marks.forEach((mark, seat) => fair.do('mark-hand', { seat, mark }));
  fair.do('settle-round');
  return fair.store.value('SELECT max(id) FROM rounds');
}

/** A whole spin of a real wheel, with every bet on one spot. Gives its id. */
export function realSpin(fair, bets, spot, pocket) {
  lockBets(fair, bets, spot);
  fair.do('mark-pocket', { pocket });
  fair.do('settle-round');
  return fair.store.value('SELECT max(id) FROM rounds');
}

/** A whole guided round, from ranks, calls and `no-natural`. Gives the reply to Confirm. */
export function guidedRound(fair, bets, taps) {
  lockBets(fair, bets);
  for (const tap of taps.split(' ')) {
    if (tap.length === 1) fair.do('enter-card', { rank: tap });
    else if (tap.endsWith('natural')) fair.do('answer-peek', { natural: tap === 'natural' });
    else fair.act(tap);
  }
  return fair.try('settle-round');
}

export function expectRefusal(fair, type, input, code, words) {
  const before = fair.dump();
  expect(fair.try(type, input)).toMatchObject({ code, message: expect.stringContaining(words) });
  expect(fair.dump()).toBe(before);
}

/** The power goes, and the dealer comes back to the same table. */
export function powerCut(fair) {
  const before = fair.table;
  fair.restart();
  expect(fair.table).toEqual(before);
  fair.unlock('dealer');
}
