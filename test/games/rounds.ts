import { parseBlackjackRules } from '../../main/contract/games/rule-schemas';
import { takeStep } from '../../main/games/blackjack/record';
import { Round } from '../../main/games/blackjack/round';

export const ONE_SEAT = [{ seat: 0, betCents: 100 }];

/**
 * A one-seat round from a line such as `8 T 8 split 3`: ranks in the order dealt, and choices.
 * The dealer's peek finds nothing, and insurance is declined unless the line is to stop there.
 */
export function roundAfter(rules, line, { stopAtInsurance = false } = {}) {
  const round = new Round(parseBlackjackRules(rules), ONE_SEAT);
  for (const word of line.split(' ')) {
    takeStep(round, word.length === 1 ? `${word}?` : word);
    if (round.need === 'hole') round.placeHoleCard();
    if (round.need === 'insurance' && !stopAtInsurance) round.choose('decline');
    if (round.need === 'peek') round.answerPeek(false);
  }
  return round;
}
