import './card-fan.css';
import type { VNode } from 'preact';
import type { CardName } from '../../../main/contract/games/cards';
import { Picture } from '../../controls/picture';
import { paintCard } from '../../pieces/card-art';
import { cardsInWords } from './words';

/** A hand as a picture in the page. Size it with `font-size`: a card is 5em wide. */
export function CardFan(props: { cards: readonly CardName[]; holeIsDown?: boolean }): VNode {
  const { cards, holeIsDown } = props;
  return (
    <div class="card-fan" role="img" aria-label={cardsInWords(cards)}>
      {[...cards, ...(holeIsDown ? (['back'] as const) : [])].map((card, index) => (
        <Picture key={`${index} ${card}`} paint={(scale) => paintCard(card, scale)} zoom={1.1} />
      ))}
    </div>
  );
}
