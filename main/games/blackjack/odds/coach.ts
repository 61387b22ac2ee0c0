// The coach: the best play for a hand, why it is, and what each choice is worth. The files beside
// this one work those out exactly, once for each set of rules.
import { msg } from '@lingui/core/macro';
import { PLAYS } from '../../../contract/games/blackjack';
import type { Action, BlackjackRules, Play } from '../../../contract/games/blackjack';
import type { ChoiceOdds, Hint, Verdict } from '../../../contract/games/coach';
import { say } from '../../../contract/language';
import { Refusal } from '../../../contract/refusal';
import { gaffneyPlay } from '../gaffney';
import type { Round } from '../round';
import { cellFor, followsGaffney, rowIdOf, valueName } from './chart';
import { bestOf, bustChance, fitsTheShoe, insuranceValue, playValues } from './expectation';
import type { Spot } from './expectation';
import { INSURANCE_REASON, reasonFor } from './reasons';

export { adopt, analyse, isWarm } from './analysis';
export { chartFor } from './chart';
export { playerReturn } from './expectation';

function spotIn(round: Round): Spot {
  if (round.need !== 'play' && round.need !== 'insurance') {
    throw new Refusal('not-now', msg`There is no choice to make now.`);
  }
  const spot = {
    rules: round.rules,
    hand: round.turnHand,
    up: round.dealer.firstValue,
    handCount: round.turnSeat.hands.length,
    isFirstHand: round.handIndex === 0,
  };
  // A deck added in mid-round, or real cards, can show more of a value than the rules' shoe holds.
  while (!fitsTheShoe(spot)) {
    spot.rules = { ...spot.rules, decks: (spot.rules.decks + 1) as BlackjackRules['decks'] };
  }
  return spot;
}

/** Standing costs nothing, so it is always there. */
function playsOnOffer(round: Round, offered: readonly Action[]): Play[] {
  return PLAYS.filter((play) => play === 'stand' || (offered.includes(play) && round.allows(play)));
}

function advisedAction(round: Round, offered: readonly Action[]): Action {
  const spot = spotIn(round);
  if (round.need === 'insurance') return 'decline';
  const plays = playsOnOffer(round, offered);
  if (!followsGaffney(round.rules)) return bestOf(playValues(spot, plays));
  return gaffneyPlay(spot.hand, spot.up, { allows: (play) => plays.includes(play) });
}

/** The play to make among those offered: Gaffney's under his rules, and otherwise the solver's. */
export function hintFor(round: Round, offered: readonly Action[]): Hint {
  const action = advisedAction(round, offered);
  if (action === 'decline' || action === 'insure') {
    return { action, reason: say(INSURANCE_REASON), words: INSURANCE_REASON, cell: null };
  }
  const spot = spotIn(round);
  const plays = playsOnOffer(round, offered);
  const rowId = rowIdOf(spot.hand, plays.includes('split'));
  const words = reasonFor(spot, action, cellFor(round.rules, rowId, spot.up), plays);
  return { action, reason: say(words), words, cell: { rowId, upcard: valueName(spot.up) } };
}

/** A split hand is valued as the same cards would be unsplit. */
export function oddsFor(round: Round, offered: readonly Action[]): ChoiceOdds {
  const spot = spotIn(round);
  if (round.need === 'insurance') {
    const insure = offered.includes('insure') ? { insure: insuranceValue(spot) } : {};
    return { ev: { ...insure, decline: 0 }, bustChance: bustChance(spot, false) };
  }
  return {
    ev: playValues(spot, playsOnOffer(round, offered)),
    bustChance: bustChance(spot, round.rules.holeCard === 'peek'),
  };
}

/** Call it before the choice is made. A play at least as good as the hint is no mistake. */
export function judge(round: Round, offered: readonly Action[], chosen: Action): Verdict {
  const { ev } = oddsFor(round, offered);
  const chosenValue = ev[chosen];
  if (chosenValue === undefined) throw new Refusal('not-now', `You cannot ${chosen} now.`);
  const advised = advisedAction(round, offered);
  const cost = ev[advised]! - chosenValue;
  return cost > 0 ? { chosen, best: advised, cost } : { chosen, best: chosen, cost: 0 };
}
