import { describe, expect, test } from 'vitest';
import { VALUE_NAMES } from '../../../../main/contract/games/coach';
import { parseBlackjackRules } from '../../../../main/contract/games/rule-schemas';
import {
  bestOf,
  playerReturn,
  playValues,
  spotOf,
} from '../../../../main/games/blackjack/odds/expectation';
import odds from '../../../cases/odds.json';

const valueNamed = (name) => VALUE_NAMES.indexOf(name) + 1;
/** The reference has twelve decimals; the requirement is six. */
const DECIMALS = 9;

describe('against Eric Farmer’s analyser', () => {
  test.each(Object.keys(odds.ruleSets))('every hand under rule set %s', (name) => {
    const rules = parseBlackjackRules(odds.ruleSets[name]);
    const hands = odds.hands.filter((hand) => hand.ruleSet === name);
    expect(hands.length).toBeGreaterThan(500);
    for (const { cards, upcard, ev, best } of hands) {
      const values = playValues(spotOf(rules, cards.map(valueNamed), valueNamed(upcard)));
      const near = Object.entries(ev).map(([play, value]) => [
        play,
        expect.closeTo(value, DECIMALS),
      ]);
      expect(values, `${cards} against ${upcard}`).toEqual(Object.fromEntries(near));
      expect(bestOf(values)).toBe(best);
    }
  });

  test.each(odds.returns)('the return $playerReturn', (reference) => {
    const rules = parseBlackjackRules(reference.rules);
    expect(playerReturn(rules)).toBeCloseTo(reference.playerReturn, DECIMALS);
  });
});
