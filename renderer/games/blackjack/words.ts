import { msg, select, t } from '@lingui/core/macro';
import type { Action, Outcome, Total } from '../../../main/contract/games/blackjack';
import { rankOf, suitOf } from '../../../main/contract/games/cards';
import type { CardName } from '../../../main/contract/games/cards';
import { i18n, say } from '../../../main/contract/language';
import type { Message } from '../../../main/contract/language';
import { signedMoneyText } from '../../../main/contract/money';
import type { BlackjackView, HandView, SeatView } from '../../../main/contract/table';

/** Put into the screen's language each time that they are read. */
function words(name: Message, meaning: Message): { name: string; meaning: string } {
  return {
    get name() {
      return say(name);
    },
    get meaning() {
      return say(meaning);
    },
  };
}

export const ACTION_WORDS: Record<Action, { name: string; meaning: string }> = {
  hit: words(msg`Hit`, msg`Take a card`),
  stand: words(msg`Stand`, msg`Keep your hand`),
  double: words(msg`Double`, msg`Twice the bet, one card`),
  split: words(msg`Split`, msg`Make two hands`),
  surrender: words(msg`Surrender`, msg`Give up, get half back`),
  insure: words(msg`Insure`, msg`Bet on a dealer blackjack`),
  decline: words(msg`No insurance`, msg`Play on`),
};

export function moveName(move: string): string {
  return ACTION_WORDS[move as Action].name;
}

export const OUTCOME_WORDS: Record<Outcome, Message> = {
  blackjack: msg`Blackjack`,
  win: msg`Win`,
  push: msg`Push`,
  lose: msg`Lose`,
  bust: msg`Bust`,
  surrender: msg`Gave up`,
};

export function dealingIn(seconds: number | string): string {
  return t`Dealing in ${seconds}`;
}

function cardInWords(card: CardName): string {
  const [code, suit] = [rankOf(card), suitOf(card)];
  const rank = select(code, {
    A: 'ace',
    T: '10',
    J: 'jack',
    Q: 'queen',
    K: 'king',
    other: `${code}`,
  });
  if (!suit) return rank;
  return select(suit, {
    s: `${rank} of spades`,
    h: `${rank} of hearts`,
    d: `${rank} of diamonds`,
    other: `${rank} of clubs`,
  });
}

export function cardsInWords(cards: readonly CardName[]): string {
  const list = new Intl.ListFormat(i18n.locale, { type: 'unit', style: 'short' });
  return list.format(cards.map(cardInWords)) || t`No cards yet`;
}

export function totalInWords({ points, soft }: Total): string {
  return soft && points < 21 ? t`soft ${points}` : String(points);
}

export function dealerInWords({ cards, total }: BlackjackView['dealer']): string {
  const points = totalInWords(total);
  if (cards.length === 1 && total.soft) return t`Dealer: ace`;
  if (cards.length === 2 && total.points === 21) return t`Dealer: blackjack`;
  return total.points > 21 ? t`Dealer: ${points}, bust` : t`Dealer: ${points}`;
}

export function resultInWords({ outcome, netCents }: NonNullable<HandView['result']>): string {
  const name = say(OUTCOME_WORDS[outcome]);
  return netCents === 0 ? name : `${name} ${signedMoneyText(netCents)}`;
}

/** What a screen reader says when the table comes to rest. */
export function feltInWords(felt: BlackjackView, seats: readonly (SeatView | null)[]): string {
  const { dealer, turn } = felt;
  const sentences = felt.seats.flatMap(({ seat, hands }) =>
    hands.flatMap((hand, index) => {
      const name = seats[seat]?.name ?? '';
      const [cards, total] = [cardsInWords(hand.cards), totalInWords(hand.total)];
      const has = t`${name} has ${cards}: ${total}.`;
      if (hand.result) return `${has} ${resultInWords(hand.result)}.`;
      return turn?.seat === seat && turn.hand === index ? [has, t`Your turn.`] : [];
    }),
  );
  const [cards, total] = [cardsInWords(dealer.cards), totalInWords(dealer.total)];
  return [t`Dealer has ${cards}: ${total}.`, ...sentences].join(' ');
}
