import type { Action, Outcome, Total } from '../../../main/contract/games/blackjack';
import { rankOf, suitOf } from '../../../main/contract/games/cards';
import type { CardName } from '../../../main/contract/games/cards';
import { signedMoneyText } from '../../../main/contract/money';
import type { BlackjackView, HandView, SeatView } from '../../../main/contract/table';

export const ACTION_WORDS: Record<Action, { name: string; meaning: string }> = {
  hit: { name: 'Hit', meaning: 'Take a card' },
  stand: { name: 'Stand', meaning: 'Keep your hand' },
  double: { name: 'Double', meaning: 'Twice the bet, one card' },
  split: { name: 'Split', meaning: 'Make two hands' },
  surrender: { name: 'Surrender', meaning: 'Give up, get half back' },
  insure: { name: 'Insure', meaning: 'Bet on a dealer blackjack' },
  decline: { name: 'No insurance', meaning: 'Play on' },
};

export const OUTCOME_WORDS: Record<Outcome, string> = {
  blackjack: 'Blackjack',
  win: 'Win',
  push: 'Push',
  lose: 'Lose',
  bust: 'Bust',
  surrender: 'Gave up',
};

const RANK_WORDS: Record<string, string> = { A: 'ace', T: '10', J: 'jack', Q: 'queen', K: 'king' };
const SUIT_WORDS = { s: 'spades', h: 'hearts', d: 'diamonds', c: 'clubs' };

export function cardsInWords(cards: readonly CardName[]): string {
  const words = cards.map((card) => {
    const [rank, suit] = [RANK_WORDS[rankOf(card)] ?? rankOf(card), suitOf(card)];
    return suit ? `${rank} of ${SUIT_WORDS[suit]}` : rank;
  });
  return words.join(', ') || 'No cards yet';
}

export function totalInWords({ points, soft }: Total): string {
  return soft && points < 21 ? `soft ${points}` : String(points);
}

export function resultInWords({ outcome, netCents }: NonNullable<HandView['result']>): string {
  return netCents === 0
    ? OUTCOME_WORDS[outcome]
    : `${OUTCOME_WORDS[outcome]} ${signedMoneyText(netCents)}`;
}

/** What a screen reader says when the table comes to rest. */
export function feltInWords(felt: BlackjackView, seats: readonly (SeatView | null)[]): string {
  const { dealer, turn } = felt;
  const sentences = felt.seats.flatMap(({ seat, hands }) =>
    hands.flatMap((hand, index) => {
      const has = `${seats[seat]?.name} has ${cardsInWords(hand.cards)}: ${totalInWords(hand.total)}.`;
      if (hand.result) return `${has} ${resultInWords(hand.result)}.`;
      return turn?.seat === seat && turn.hand === index ? `${has} Your turn.` : [];
    }),
  );
  return [
    `Dealer has ${cardsInWords(dealer.cards)}: ${totalInWords(dealer.total)}.`,
    ...sentences,
  ].join(' ');
}
