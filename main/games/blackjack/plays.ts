import type { BlackjackRules, Play, Total } from '../../contract/games/blackjack';
import { ACE } from './card';
import type { Hand } from './hand';

function mayDoubleTotal(rules: BlackjackRules, hand: Hand): boolean {
  if (rules.doubleOn === 'any') return true;
  const lowest = rules.doubleOn === '9-11' ? 9 : 10;
  return !hand.soft && hand.points >= lowest && hand.points <= 11;
}

function isFrozenSplitAce(rules: BlackjackRules, hand: Hand): boolean {
  return hand.wasSplit && !rules.hitSplitAces && hand.firstValue === ACE;
}

/** Whether the rules allow a play on a hand whose seat holds `handCount` hands. */
export function mayPlay(rules: BlackjackRules, hand: Hand, handCount: number, play: Play): boolean {
  switch (play) {
    case 'stand':
      return true;
    case 'hit':
      return !isFrozenSplitAce(rules, hand);
    case 'double':
      return (
        hand.cards.length === 2 &&
        mayDoubleTotal(rules, hand) &&
        (!hand.wasSplit || (rules.doubleAfterSplit && !isFrozenSplitAce(rules, hand)))
      );
    case 'split':
      return (
        hand.isPair &&
        handCount < rules.maxSplitHands &&
        (!hand.wasSplit || hand.firstValue !== ACE || rules.resplitAces)
      );
    case 'surrender':
      return rules.surrender === 'late' && hand.cards.length === 2 && !hand.wasSplit;
  }
}

export function hasChoice(rules: BlackjackRules, hand: Hand, handCount: number): boolean {
  if (hand.finished || hand.points >= 21) return false;
  return !isFrozenSplitAce(rules, hand) || mayPlay(rules, hand, handCount, 'split');
}

export function dealerMustDraw(rules: BlackjackRules, dealer: Total): boolean {
  return dealer.points < 17 || (dealer.points === 17 && dealer.soft && rules.dealerHitsSoft17);
}
