import type { BlackjackRules, Outcome } from '../../contract/games/blackjack';
import type { Hand } from './hand';

const NATURAL_PAYS_TENTHS = { '3:2': 15, '6:5': 12, '1:1': 10 } as const;

/** Bets are whole dollars, so every result is whole cents. */
export function netCentsOf(rules: BlackjackRules, outcome: Outcome, stakeCents: number): number {
  switch (outcome) {
    case 'blackjack':
      return (stakeCents * NATURAL_PAYS_TENTHS[rules.blackjackPays]) / 10;
    case 'win':
      return stakeCents;
    case 'push':
      return 0;
    case 'surrender':
      return -stakeCents / 2;
    case 'lose':
    case 'bust':
      return -stakeCents;
  }
}

/** The outcome against a dealer who has no natural. */
export function outcomeOf(hand: Hand, dealer: Hand): Outcome {
  if (hand.isNatural) return 'blackjack';
  if (hand.surrendered) return 'surrender';
  if (hand.isBust) return 'bust';
  if (dealer.isBust || hand.points > dealer.points) return 'win';
  return hand.points === dealer.points ? 'push' : 'lose';
}

/** What a hand loses to a dealer's natural. Unless all is forfeit, only the first bet is. */
export function netCentsAgainstNatural(
  rules: BlackjackRules,
  handIndex: number,
  betCents: number,
  stakeCents: number,
): number {
  if (rules.holeCard === 'none-all') return -stakeCents;
  return handIndex === 0 ? -betCents : 0;
}

export function insuranceNetCents(insuranceCents: number, dealerHasNatural: boolean): number {
  return dealerHasNatural ? 2 * insuranceCents : -insuranceCents;
}
