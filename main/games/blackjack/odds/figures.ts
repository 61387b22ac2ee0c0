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
  dealerChances,
  fitsTheShoe,
  insuranceValue,
  playerReturn,
  playValues,
  spotOf,
} from './expectation';
import type { PlayValues } from './expectation';
import { PLAYED_STARTS, VALUES } from './holdings';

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

function handRow(rules: BlackjackRules, values: readonly number[], up: number): HandRow {
  const ev = playValues(spotOf(rules, values, up));
  return { cards: values.map(valueName), upcard: valueName(up), ev, best: bestOf(ev) };
}

/** For any hand that a person names; an impossible one is refused. */
export function handFigures(rules: BlackjackRules, values: number[], up: number): HandFigures {
  const spot = spotOf(rules, values, up);
  const cards = values.map(valueName).join(' ');
  if (values.length < 2) throw new Refusal('invalid', msg`A hand needs at least two cards.`);
  if (spot.hand.isBust) throw new Refusal('invalid', msg`${cards} is already bust.`);
  if (!fitsTheShoe(spot)) {
    const shoe = `A ${rules.decks}-deck shoe`;
    throw new Refusal('invalid', msg`${shoe} cannot deal ${cards} with ${valueName(up)} up.`);
  }
  const hasPeeked = rules.holeCard === 'peek';
  const mayInsure = rules.insurance && up === ACE && values.length === 2;
  return {
    ...handRow(rules, values, up),
    bustChance: bustChance(spot, hasPeeked),
    dealer: dealerChances(spot, hasPeeked),
    ...(mayInsure && { insurance: insuranceValue(spot) }),
  };
}

/** Each two-card hand under 21 against each up card. */
export function handRows(rules: BlackjackRules): HandRow[] {
  return PLAYED_STARTS.flatMap((start) => VALUES.map((up) => handRow(rules, start, up)));
}

export function ruleSetFigures(rules: BlackjackRules): RuleSetFigures {
  return {
    playerReturn: playerReturn(rules),
    dealer: CHART_UPCARDS.map((up) => {
      return { upcard: valueName(up), chances: dealerChances({ rules, up }, false) };
    }),
  };
}
