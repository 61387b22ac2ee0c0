import { cardNamed } from '../../main/games/blackjack/card';
import { FIRST_CARD_CODE, Shoe } from '../../main/games/blackjack/shoe';

/**
 * The random numbers that make a shoe deal the given cards next. It assumes that no shuffle
 * comes first, so keep stacked rounds ahead of the cut card.
 */
export function drawsFor(shoeState, decks, cards) {
  const wanted = cards.split(' ');
  const draws = [];
  const choose = () => {
    const { cards, shoeFrom } = shoe.state;
    const name = wanted[draws.length];
    const index = cards.indexOf(String.fromCharCode(FIRST_CARD_CODE + cardNamed(name)), shoeFrom);
    if (index < 0) throw new Error(`The shoe has no ${name} left.`);
    draws.push(index - shoeFrom);
    return index - shoeFrom;
  };
  const shoe = shoeState?.decks === decks ? new Shoe(shoeState, choose) : Shoe.fresh(decks, choose);
  wanted.forEach(() => shoe.draw());
  return draws;
}
