import { PLAYS } from '../../../contract/games/blackjack';
import type { Action, BlackjackRules, Play } from '../../../contract/games/blackjack';
import { must } from '../../../contract/refusal';
import type { Hand } from '../hand';
import { insuranceNetCents, netCentsOf } from '../payout';
import { mayPlay } from '../plays';
import { solvedFor } from './analysis';
import { Dealer, ENDINGS } from './dealer';
import type { DealerChances } from './dealer';
import { BUST, countIn, EMPTY, grow, handOf, holdingOf, STARTS, VALUES } from './holdings';
import { solve, worthOf } from './solver';
import type { Solved } from './solver';
import { canSupply, chanceOfDrawing, fullShoe, without, withoutHolding } from './unseen';
import type { Unseen } from './unseen';

/** All that the odds may know: what the player can see of their own seat, and the up card. */
export interface Spot {
  rules: BlackjackRules;
  hand: Hand;
  up: number;
  handCount: number;
  /** Whether this hand carries the seat's first bet. */
  isFirstHand: boolean;
  /** What was left before this round's deal, if not a full shoe. */
  shoe?: Unseen;
}

export type PlayValues = Partial<Record<Play, number>>;

/** An unsplit hand of these card values. */
export function spotOf(
  rules: BlackjackRules,
  values: readonly number[],
  up: number,
  shoe?: Unseen,
): Spot {
  return { rules, hand: handOf(values), up, handCount: 1, isFirstHand: true, shoe };
}

/** The cards out of sight once the up card is dealt. They still include the hand. */
function afterUpcard({ rules, up, shoe }: Pick<Spot, 'rules' | 'up' | 'shoe'>): Unseen {
  return without(shoe ?? fullShoe(rules.decks), up);
}

/** A full shoe's answers are kept. Any other is solved afresh. */
export function solvedAt({ rules, up, shoe }: Pick<Spot, 'rules' | 'up' | 'shoe'>): Solved {
  return shoe ? solve(rules, shoe, up) : solvedFor(rules, up);
}

/** A hand takes at most 30 points of cards, and the dealer needs another only with 16 or fewer. */
export function cannotRunOut(shoe: Unseen, handCount: number): boolean {
  return VALUES.reduce((points, value) => points + value * shoe[value]!, 0) > 30 * handCount + 16;
}

export function fitsTheShoe(spot: Spot): boolean {
  return canSupply(afterUpcard(spot), holdingOf(spot.hand.cards));
}

/** A hand of 21 is asked nothing, so it stands. */
export function legalPlays({ rules, hand, handCount }: Spot): Play[] {
  if (hand.points === 21) return ['stand'];
  return PLAYS.filter((play) => mayPlay(rules, hand, handCount, play));
}

/**
 * The expected net of each play per unit bet. With a peek it is conditioned on the dealer having no
 * natural; without a hole card that risk is still to come, and is counted.
 */
export function playValues(
  spot: Spot,
  plays: readonly Play[] = legalPlays(spot),
  solved: Solved = solvedAt(spot),
): PlayValues {
  const { rules, hand } = spot;
  const natural = solved.natural[holdingOf(hand.cards)]!;
  const losesFirstBet = rules.holeCard === 'none-original' && spot.isFirstHand && !hand.isNatural;
  const values: PlayValues = {};
  for (const play of plays) {
    const worth = hand.isNatural
      ? (1 - natural) * netCentsOf(rules, 'blackjack', 1)
      : worthOf(rules, solved, hand, spot.handCount, play);
    if (rules.holeCard === 'peek') values[play] = worth / (1 - natural);
    else values[play] = losesFirstBet ? worth - natural : worth;
  }
  return values;
}

export function bestOf<Choice extends Action>(values: Partial<Record<Choice, number>>): Choice {
  const entries = Object.entries(values) as [Choice, number][];
  return must(entries.toSorted((a, b) => b[1] - a[1])[0], 'play to choose from')[0];
}

function naturalChance(spot: Spot, drawnValue?: number): number {
  const dealer = Dealer.showing(spot.rules, spot.up);
  return dealer.naturalChance(afterUpcard(spot), holdingOf(spot.hand.cards), drawnValue);
}

/** The expected net of the insurance stake alone, per unit of the main bet. */
export function insuranceValue(spot: Spot): number {
  const natural = naturalChance(spot);
  return natural * insuranceNetCents(0.5, true) + (1 - natural) * insuranceNetCents(0.5, false);
}

/** A peek that found nothing says something of the hole card, and so of the next card too. */
export function bustChance(spot: Spot, hasPeeked: boolean): number {
  const holding = holdingOf(spot.hand.cards);
  const unseen = afterUpcard(spot);
  let busting = 0;
  let all = 0;
  for (const value of VALUES) {
    const count = unseen[value]! - countIn(holding, value);
    const weight = hasPeeked ? count * (1 - naturalChance(spot, value)) : count;
    all += weight;
    if (grow(holding, value) === BUST) busting += weight;
  }
  return busting / all;
}

/** How the dealer ends from an up card, playing the hand out. A peek rules out the natural. */
export function dealerChances(
  spot: Pick<Spot, 'rules' | 'up' | 'shoe'> & { hand?: Hand },
  hasPeeked: boolean,
): DealerChances {
  const unseen = withoutHolding(afterUpcard(spot), spot.hand ? holdingOf(spot.hand.cards) : EMPTY);
  const chances = Dealer.showing(spot.rules, spot.up).chances(unseen);
  if (!hasPeeked) return chances;
  const possible = 1 - chances.natural;
  for (const ending of ENDINGS) chances[ending] /= possible;
  return { ...chances, natural: 0 };
}

/** The chance of being dealt these two values, in either order, and this up card. */
export function chanceOfDeal(decks: number, first: number, second: number, up: number): number {
  return (first === second ? 1 : 2) * chanceOfDrawing(fullShoe(decks), first, second, up);
}

/**
 * The best play's return per unit bet, off the top of a fresh shoe, or of one that `cannotRunOut`.
 * It never insures, which could pay only in a shoe that is very rich in tens.
 */
export function playerReturn(rules: BlackjackRules, shoe?: Unseen): number {
  const cards = shoe ?? fullShoe(rules.decks);
  let sum = 0;
  for (const up of VALUES.filter((value) => cards[value]! > 0)) {
    const solved = solvedAt({ rules, up, shoe });
    for (const [first, second] of STARTS) {
      const chance = (first === second ? 1 : 2) * chanceOfDrawing(cards, first, second, up);
      if (chance === 0) continue;
      const spot = spotOf(rules, [first, second], up, shoe);
      const best = Math.max(...Object.values(playValues(spot, legalPlays(spot), solved)));
      const endedByPeek =
        rules.holeCard === 'peek' ? solved.natural[holdingOf(spot.hand.cards)]! : 0;
      const played = endedByPeek < 1 ? (1 - endedByPeek) * best : 0;
      sum += chance * (played - (spot.hand.isNatural ? 0 : endedByPeek));
    }
  }
  return sum;
}
