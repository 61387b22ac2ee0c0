import { sumOf } from '../../main/contract/money';
import { factsOf } from '../../main/lesson/debrief';
import { dealersFair, lockBets } from '../support/dealer-fair';

export const facts = (fair, names = true) => factsOf(fair.store, names, () => undefined);

export const gameIn = ({ games }, id) => games.find((game) => game.id === id);

export const accountedCents = ({ parts, apart }) =>
  sumOf([...Object.values(parts), ...Object.values(apart)], (cents) => cents);

export function playHand(fair, centsBySeat, cards, ...actions) {
  for (const [seat, cents] of Object.entries(centsBySeat)) {
    fair.do('add-chip', { seat: Number(seat), cents });
  }
  fair.stackCards(cards);
  fair.do('start-round');
  fair.act(...actions);
}

export function spin(fair, bets, spot, pocket) {
  fair.do('run-table', { mode: 'screen', game: 'roulette' });
  fair.stackPocket(pocket);
  lockBets(fair, bets, spot);
}

/** Four rounds that are few enough to work out on paper. */
export function smallFair() {
  const fair = dealersFair('screen');
  // Both hold 16 against a 7. Ada stands and loses $10; Ben hits and wins $5.
  playHand(fair, { 0: 1000, 1: 500 }, 'Ts Th 7c 6s 6h Td 5d', 'stand', 'hit');
  // Ada hits 11 against a 6, where she should double, and wins $20.
  playHand(fair, { 0: 2000 }, '5s 6c 6d Kd Qs Jh', 'hit');
  // Ben insures 19, loses the $5, and wins $10.
  playHand(fair, { 1: 1000 }, 'Tc Ac 9s 7d', 'insure', 'stand');
  // Ada's $5 on 17 wins $175, and Ben's $10 on red loses.
  fair.do('run-table', { mode: 'screen', game: 'roulette' });
  fair.do('add-chip', { seat: 0, cents: 500, spot: '17' });
  fair.do('add-chip', { seat: 1, cents: 1000, spot: 'red' });
  fair.stackPocket('17');
  fair.do('start-round');
  return fair;
}
