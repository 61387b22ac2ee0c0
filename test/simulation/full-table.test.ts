import { expect, test } from 'vitest';
import { parseBlackjackRules } from '../../main/contract/games/rule-schemas';
import { dealUntilChoice } from '../../main/games/blackjack/dealing';
import { Round } from '../../main/games/blackjack/round';
import { Shoe } from '../../main/games/blackjack/shoe';
import { pick, seededRandom } from '../../main/games/random';

const SEVEN_SEATS = Array.from({ length: 7 }, (_, seat) => ({ seat, betCents: 100 }));
const HUNGRY = { decks: 1, maxSplitHands: 4, resplitAces: true, hitSplitAces: true };

/** Uses as many cards as it can. */
const greedy = (actions) => ['split', 'hit', 'decline'].find((action) => actions.includes(action));

/** Plays rounds on one deck, checks each, and counts how the shoe coped. */
function playRounds(options, bets, choose) {
  const rules = parseBlackjackRules({ ...HUNGRY, ...options });
  const random = seededRandom(1);
  const shoe = Shoe.fresh(1, random);
  const seen = { discardsUsed: 0, newDecks: 0, unsettled: 0, repeats: 0 };
  for (let played = 0; played < 20_000; played++) {
    shoe.startRound(bets.length);
    const cardsLeft = 52 - shoe.state.shoeFrom;
    const round = new Round(rules, bets);
    for (dealUntilChoice(round, shoe); round.need !== 'nothing'; dealUntilChoice(round, shoe)) {
      round.choose(choose(round.allowedActions(), random));
    }
    const hands = [round.dealer, ...round.seats.flatMap((seat) => seat.hands)];
    const cards = hands.flatMap((hand) => hand.cards);
    // A card may show twice only once the whole deck is on the table.
    if (new Set(cards).size !== Math.min(cards.length, 52)) seen.repeats++;
    if (!round.seats.every((seat) => Number.isInteger(seat.netCents))) seen.unsettled++;
    if (cards.length > 52) seen.newDecks++;
    else if (cards.length > cardsLeft) seen.discardsUsed++;
  }
  expect(seen).toMatchObject({ unsettled: 0, repeats: 0 });
  return seen;
}

test.each(['peek', 'none-original', 'none-all'])(
  'seven seats playing at random on one deck never stall, with holeCard %s',
  (holeCard) => void playRounds({ holeCard, surrender: 'late' }, SEVEN_SEATS, pick),
);

test('seven seats that split and hit everything get a new deck when they need one', () => {
  expect(playRounds({}, SEVEN_SEATS, greedy).newDecks).toBeGreaterThan(0);
});

test('a table that runs a part-used deck dry gets discards, never cards on the table', () => {
  expect(playRounds({}, SEVEN_SEATS.slice(0, 3), greedy).discardsUsed).toBeGreaterThan(0);
});
