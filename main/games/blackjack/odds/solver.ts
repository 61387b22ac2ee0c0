import type { BlackjackRules, Play } from '../../../contract/games/blackjack';
import { ACE } from '../card';
import type { Hand } from '../hand';
import { Dealer } from './dealer';
import { EMPTY, grow, HOLDING_COUNT, holdingOf, pointsOf, ROW, sizeOf, VALUES } from './holdings';
import { Split } from './split';
import { canSupply, without } from './unseen';
import type { Unseen } from './unseen';
import { Worth, worthAgainstNatural } from './worth';

/** The worth of every play against one up card, as plain data. What cannot happen is NaN. */
export interface Solved {
  /** By holding. */
  stand: Float64Array;
  hit: Float64Array;
  double: Float64Array;
  /** The chance of a dealer's natural, by holding. */
  natural: Float64Array;
  /** A row of pairs for each number of further hands that the seat has room for. */
  split: Float64Array;
}

/** `shoe` still includes the up card. */
export function solve(rules: BlackjackRules, shoe: Unseen, up: number): Solved {
  const unseen = without(shoe, up);
  const dealer = Dealer.showing(rules, up);
  const worth = new Worth(rules, dealer, unseen);
  const double = new Float64Array(HOLDING_COUNT).fill(NaN);
  const natural = double.slice();
  for (let holding = HOLDING_COUNT - 1; sizeOf(holding) >= 2; holding--) {
    if (!canSupply(unseen, holding)) continue;
    natural[holding] = dealer.naturalChance(unseen, holding);
    worth.stand(holding);
    if (pointsOf(holding) < 21) worth.hit(holding);
    if (sizeOf(holding) === 2) double[holding] = worth.double(holding);
  }

  const split = new Float64Array(rules.maxSplitHands * ROW).fill(NaN);
  for (const pair of VALUES) {
    if (!canSupply(unseen, grow(grow(EMPTY, pair), pair))) continue;
    const splitting = new Split(worth, pair);
    for (let room = 1; room < rules.maxSplitHands; room++) {
      const handLimit = pair === ACE && !rules.resplitAces ? 2 : room + 1;
      split[room * ROW + pair] = splitting.worth(handLimit);
    }
  }
  return { stand: worth.stands, hit: worth.hits, double, natural, split };
}

/** The worth of a legal play on a hand whose seat holds `handCount` hands. */
export function worthOf(
  rules: BlackjackRules,
  solved: Solved,
  hand: Hand,
  handCount: number,
  play: Play,
): number {
  const holding = holdingOf(hand.cards);
  switch (play) {
    case 'stand':
      return solved.stand[holding]!;
    case 'hit':
      return solved.hit[holding]!;
    case 'double':
      return solved.double[holding]!;
    case 'split':
      return solved.split[(rules.maxSplitHands - handCount) * ROW + hand.firstValue]!;
    case 'surrender': {
      const natural = solved.natural[holding]!;
      return natural * worthAgainstNatural(rules) - (1 - natural) / 2;
    }
  }
}
