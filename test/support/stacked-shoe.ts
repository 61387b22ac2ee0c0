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

/** A deal of twenty against seventeen. Counting `hand` up spreads the cards evenly over the shoe. */
export function twentyAgainstSeventeen(hand) {
  const suit = 'shdc'[(hand >> 1) % 4];
  const [first, up, second, hole] =
    hand % 2 ? 'K9Q8' : 'J7TK'.replace('K', 'KQJT'[(hand >> 3) % 4]);
  return [first, up, second, hole].map((rank) => rank + suit).join(' ');
}
