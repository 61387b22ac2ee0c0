import { describe, expect, test } from 'vitest';
import { Shoe } from '../../../main/games/blackjack/shoe';
import { seededRandom } from '../../../main/games/random';

const drawMany = (shoe, count) => Array.from({ length: count }, () => shoe.draw());
const sorted = (cards) => cards.toSorted((a, b) => a - b);
const DECK = Array.from({ length: 52 }, (_, card) => card);

describe('between rounds', () => {
  test.each([2, 6, 8])('%i decks are shuffled once three quarters are out', (decks) => {
    const shoe = Shoe.fresh(decks, seededRandom(1));
    drawMany(shoe, decks * 39 - 1);
    expect(shoe.startRound(1)).toBe(false);
    shoe.draw();
    expect(shoe.startRound(1)).toBe(true);
    expect(sorted(drawMany(shoe, decks * 52))).toEqual(DECK.flatMap((c) => Array(decks).fill(c)));
  });

  test('a full table shuffles sooner than a lone player', () => {
    const shuffles = [1, 7].map((seatCount) => {
      const shoe = Shoe.fresh(1, seededRandom(1));
      drawMany(shoe, 20);
      return shoe.startRound(seatCount);
    });
    expect(shuffles).toEqual([false, true]);
  });
});

describe('within a round', () => {
  test('the cut card changes nothing, and an empty shoe takes only earlier discards', () => {
    const shoe = Shoe.fresh(1, seededRandom(2));
    const discards = drawMany(shoe, 30);
    shoe.startRound(1);
    expect(sorted([...discards, ...drawMany(shoe, 22)])).toEqual(DECK);
    expect(sorted(drawMany(shoe, 30))).toEqual(sorted(discards));
  });

  test('with no discards a new deck is opened, and put away at the next shuffle', () => {
    const shoe = Shoe.fresh(1, seededRandom(3));
    drawMany(shoe, 52);
    expect(sorted(drawMany(shoe, 52))).toEqual(DECK);
    expect(shoe.startRound(1)).toBe(true);
    expect(shoe.state.cards).toHaveLength(52);
    expect(sorted(drawMany(shoe, 52))).toEqual(DECK);
  });

  test('a saved shoe goes on with the cards that were left', () => {
    const shoe = Shoe.fresh(1, seededRandom(4));
    const dealt = drawMany(shoe, 17);
    const restored = new Shoe(JSON.parse(JSON.stringify(shoe.state)), seededRandom(5));
    expect(sorted([...dealt, ...drawMany(restored, 35)])).toEqual(DECK);
  });
});
