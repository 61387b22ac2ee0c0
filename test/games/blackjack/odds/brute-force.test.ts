// The solver against plain enumeration through the table's own round, on shoes small enough to try
// every order of cards. The enumeration shares no arithmetic with the solver.
import { describe, expect, test } from 'vitest';
import { parseBlackjackRules } from '../../../../main/contract/games/rule-schemas';
import { valueOf } from '../../../../main/games/blackjack/card';
import { valueName } from '../../../../main/games/blackjack/odds/chart';
import { playValues, spotOf } from '../../../../main/games/blackjack/odds/expectation';
import { handFigures, shoeWithout } from '../../../../main/games/blackjack/odds/figures';
import { solve } from '../../../../main/games/blackjack/odds/solver';
import { unseenOf } from '../../../../main/games/blackjack/odds/unseen';
import { takeStep } from '../../../../main/games/blackjack/record';
import { Round } from '../../../../main/games/blackjack/round';
import { ONE_SEAT } from '../../rounds';

const cardOf = (value) => `${valueName(value)}?`;

class Enumeration {
  private readonly unsplitValues = new Map();

  /** `shoe` maps a card's value to how many there are. */
  constructor(
    private readonly rules,
    private readonly shoe,
    private readonly up,
  ) {}

  /** The average net of each play on two or more unsplit cards, given that any peek finds nothing. */
  values(cards) {
    const key = cards.toSorted().join();
    if (!this.unsplitValues.has(key)) {
      const [first, second, ...more] = cards.map(cardOf);
      const steps = [first, cardOf(this.up), second, ...more.flatMap((card) => ['hit', card])];
      const left = { ...this.shoe };
      for (const value of [...cards, this.up]) left[value]--;
      const values = {};
      this.unsplitValues.set(key, values);
      // Splitting comes last, since it looks up the other plays of the same pair.
      const plays = this.replay(steps).allowedActions();
      for (const play of plays.toSorted((a, b) => Number(a === 'split') - Number(b === 'split'))) {
        const { net, chance } = this.sum([...steps, play], left);
        values[play] = net / chance;
      }
    }
    return this.unsplitValues.get(key);
  }

  private replay(steps) {
    const round = new Round(this.rules, ONE_SEAT);
    for (const step of steps) {
      takeStep(round, step);
      if (round.need === 'hole') round.placeHoleCard();
      if (round.need === 'peek') round.answerPeek(false);
    }
    return round;
  }

  /** Split again if allowed; otherwise the best allowed play for the same cards unsplit. */
  private laterPlay(round) {
    if (round.allows('split')) return 'split';
    const values = this.values(round.turnHand.cards.map(valueOf));
    const [best, next] = round.allowedActions().toSorted((a, b) => values[b] - values[a]);
    // Plays that tie unsplit can differ after a split, so such a case has no one right answer.
    const isAfterSplit = round.turnHand.wasSplit;
    if (isAfterSplit && values[best] - values[next] < 1e-12)
      throw new Error(`This shoe has a tie on ${round.turnHand.cards.map(valueOf)}`);
    return best;
  }

  private sum(steps, left) {
    const round = this.replay(steps);
    if (round.need === 'nothing') return { net: round.turnSeat.netCents / 100, chance: 1 };
    if (round.need === 'play') return this.sum([...steps, this.laterPlay(round)], left);
    const size = Object.values(left).reduce((total, count) => total + count);
    if (size === 0) throw new Error('The shoe is too small for this case');
    const total = { net: 0, chance: 0 };
    for (const value of Object.keys(left).map(Number)) {
      const isRuledOut = round.need === 'reveal' && round.wouldMakeNatural(value - 1);
      if (left[value] === 0 || isRuledOut) continue;
      const rest = this.sum([...steps, cardOf(value)], { ...left, [value]: left[value] - 1 });
      total.net += (rest.net * left[value]) / size;
      total.chance += (rest.chance * left[value]) / size;
    }
    return total;
  }
}

function compare(options, shoe, cards, up) {
  const rules = parseBlackjackRules({ insurance: false, surrender: 'late', ...options });
  const solved = solve(
    rules,
    unseenOf((value) => shoe[value] ?? 0),
    up,
  );
  const enumerated = Object.entries(new Enumeration(rules, shoe, up).values(cards));
  expect(playValues(spotOf(rules, cards, up), undefined, solved)).toEqual(
    Object.fromEntries(enumerated.map(([play, value]) => [play, expect.closeTo(value, 10)])),
  );
}

describe.each(['peek', 'none-original', 'none-all'])('with holeCard %s', (holeCard) => {
  const EVERY_VALUE = { 1: 3, 2: 1, 3: 1, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2, 10: 8 };

  test.each([
    [[10, 2], 1],
    [[6, 5], 10],
    [[1, 7], 10],
    [[7, 4, 5], 1],
    [[10, 3], 6],
  ])('hitting, doubling and surrendering %j against %i', (cards, up) => {
    compare({ holeCard, dealerHitsSoft17: true }, EVERY_VALUE, cards, up);
  });

  test.each([true, false])(
    'split hands that bust, with doubleAfterSplit %s',
    (doubleAfterSplit) => {
      compare({ holeCard, doubleAfterSplit }, { 1: 1, 3: 1, 6: 2, 8: 5, 10: 14 }, [8, 8], 10);
    },
  );

  test('split hands that double against an ace', () => {
    compare({ holeCard, doubleOn: '10-11' }, { 1: 1, 5: 4, 6: 3, 10: 12 }, [5, 5], 1);
  });

  test.each([3, 4])('resplitting to %i hands', (maxSplitHands) => {
    compare({ holeCard, maxSplitHands }, { 1: 1, 2: 1, 9: 7, 10: 10 }, [9, 9], 10);
    compare({ holeCard, maxSplitHands }, { 1: 2, 9: 5, 10: 10 }, [10, 10], 1);
  });

  test.each([
    { hitSplitAces: false, resplitAces: true, maxSplitHands: 4 },
    { hitSplitAces: false, resplitAces: false, maxSplitHands: 4 },
    { hitSplitAces: true, resplitAces: false, maxSplitHands: 3 },
    { hitSplitAces: true, resplitAces: true, maxSplitHands: 3 },
  ])('split aces with %j', (options) => {
    compare({ holeCard, ...options }, { 1: 5, 6: 3, 10: 14 }, [1, 1], 10);
  });
});

test.each(['any', '10-11'])('split aces that are ordinary hands, doubling on %s', (doubleOn) => {
  compare({ hitSplitAces: true, doubleOn }, { 1: 3, 5: 3, 6: 2, 7: 2, 10: 12 }, [1, 1], 6);
});

test.each([
  [[10, 3], 6],
  [[1, 7], 10],
  [[6, 5], 1],
])('one deck less the cards seen, with %j against %i', (cards, up) => {
  const rules = parseBlackjackRules({ decks: 1, insurance: false });
  const left = { 1: 3, 2: 0, 3: 1, 4: 2, 5: 2, 6: 2, 7: 1, 8: 0, 9: 2, 10: 7 };
  const seen = Object.entries(left).flatMap(([value, count]) =>
    Array((value === '10' ? 16 : 4) - count).fill(Number(value)),
  );
  const enumerated = Object.entries(new Enumeration(rules, left, up).values(cards));
  expect(handFigures(rules, cards, up, shoeWithout(rules, seen)).ev).toEqual(
    Object.fromEntries(enumerated.map(([play, value]) => [play, expect.closeTo(value, 10)])),
  );
});
