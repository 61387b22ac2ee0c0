import { msg } from '@lingui/core/macro';
import type { BlackjackRules, Play } from '../../../contract/games/blackjack';
import type { ValueName } from '../../../contract/games/coach';
import { Refusal } from '../../../contract/refusal';
import { ACE } from '../card';
import { CHART_UPCARDS, valueName } from './chart';
import type { DealerChances } from './dealer';
import {
  bestOf,
  bustChance,
  cannotRunOut,
  legalPlays,
  solvedAt,
  dealerChances,
  fitsTheShoe,
  insuranceValue,
  playerReturn,
  playValues,
  spotOf,
} from './expectation';
import type { PlayValues, Spot } from './expectation';
import { PLAYED_STARTS, VALUES } from './holdings';
import type { Solved } from './solver';
import { fullShoe, without } from './unseen';
import type { Unseen } from './unseen';

export interface HandRow {
  cards: ValueName[];
  upcard: ValueName;
  ev: PlayValues;
  best: Play;
}

/** Like the expected values, the chances here come after any peek. */
export interface HandFigures extends HandRow {
  bustChance: number;
  dealer: DealerChances;
  /** The expected net of insuring, per unit of the main bet, where it is offered. */
  insurance?: number;
}

export interface RuleSetFigures {
  playerReturn: number;
  /** Before any peek, from a full shoe less the up card. */
  dealer: { upcard: ValueName; chances: DealerChances }[];
}

/** The shoe less these cards. More of a value than it holds is refused. */
export function shoeWithout({ decks }: BlackjackRules, seen: readonly number[]): Unseen {
  const full = fullShoe(decks);
  const shoe = without(full, ...seen);
  const short = VALUES.find((value) => shoe[value]! < 0);
  if (short === undefined) return shoe;
  const [rank, held, named] = [valueName(short), full[short]!, full[short]! - shoe[short]!];
  throw new Refusal(
    'invalid',
    msg`The shoe holds only ${held} cards of rank ${rank}, but ${named} were seen.`,
  );
}

function requireEnough(shoe: Unseen | undefined, handCount: number): void {
  if (!shoe || cannotRunOut(shoe, handCount)) return;
  throw new Refusal('invalid', msg`Too few cards are left: the shoe could run out in mid-round.`);
}

/** There is then no play to value. */
function peekMustFindNatural(spot: Spot): boolean {
  return (
    spot.shoe !== undefined &&
    spot.rules.holeCard === 'peek' &&
    dealerChances(spot, false).natural === 1
  );
}

function handRow(spot: Spot, values: readonly number[], solved = solvedAt(spot)): HandRow {
  const ev = playValues(spot, undefined, solved);
  return { cards: values.map(valueName), upcard: valueName(spot.up), ev, best: bestOf(ev) };
}

/** For any hand that a person names; an impossible one is refused. */
export function handFigures(
  rules: BlackjackRules,
  values: number[],
  up: number,
  shoe?: Unseen,
): HandFigures {
  const spot = spotOf(rules, values, up, shoe);
  const cards = values.map(valueName).join(' ');
  if (values.length < 2) throw new Refusal('invalid', msg`A hand needs at least two cards.`);
  if (spot.hand.isBust) throw new Refusal('invalid', msg`${cards} is already bust.`);
  if (shoe && (shoe[up] === 0 || !fitsTheShoe(spot))) {
    const upcard = valueName(up);
    throw new Refusal(
      'invalid',
      msg`The cards that are left cannot deal ${cards} with ${upcard} up.`,
    );
  }
  if (!fitsTheShoe(spot)) {
    const shoe = `A ${rules.decks}-deck shoe`;
    throw new Refusal('invalid', msg`${shoe} cannot deal ${cards} with ${valueName(up)} up.`);
  }
  requireEnough(shoe, legalPlays(spot).includes('split') ? rules.maxSplitHands : 1);
  if (peekMustFindNatural(spot)) {
    throw new Refusal('invalid', msg`Every card that is left gives the dealer a blackjack.`);
  }
  const hasPeeked = rules.holeCard === 'peek';
  const mayInsure = rules.insurance && up === ACE && values.length === 2;
  return {
    ...handRow(spot, values),
    bustChance: bustChance(spot, hasPeeked),
    dealer: dealerChances(spot, hasPeeked),
    ...(mayInsure && { insurance: insuranceValue(spot) }),
  };
}

/** Each two-card hand under 21 against each up card, if the shoe can deal it. */
export function handRows(rules: BlackjackRules, shoe?: Unseen): HandRow[] {
  requireEnough(shoe, rules.maxSplitHands);
  const ups = VALUES.filter((up) => shoe?.[up] !== 0);
  const solved = new Map<number, Solved>(ups.map((up) => [up, solvedAt({ rules, up, shoe })]));
  return PLAYED_STARTS.flatMap((start) =>
    ups
      .map((up) => spotOf(rules, start, up, shoe))
      .filter((spot) => fitsTheShoe(spot) && !peekMustFindNatural(spot))
      .map((spot) => handRow(spot, start, solved.get(spot.up))),
  );
}

export function ruleSetFigures(rules: BlackjackRules, shoe?: Unseen): RuleSetFigures {
  requireEnough(shoe, rules.maxSplitHands);
  return {
    playerReturn: playerReturn(rules, shoe),
    dealer: CHART_UPCARDS.filter((up) => shoe?.[up] !== 0).map((up) => {
      return { upcard: valueName(up), chances: dealerChances({ rules, up, shoe }, false) };
    }),
  };
}
