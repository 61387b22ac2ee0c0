import { must } from '../../contract/refusal';
import type { Card } from './card';
import type { Round } from './round';

/** Where cards come from when the machine deals. It keeps the hole card, so the round need not. */
export interface CardSource {
  draw(): Card;
  hole: Card | null;
}

/** Does the dealer's work until a player must choose or the round is over. */
export function dealUntilChoice(round: Round, source: CardSource): void {
  for (;;) {
    switch (round.need) {
      case 'seat-card':
      case 'dealer-card':
        round.deal(source.draw());
        break;
      case 'hole':
        source.hole = source.draw();
        round.placeHoleCard();
        break;
      case 'peek':
        round.answerPeek(round.wouldMakeNatural(must(source.hole, 'hole card')));
        break;
      case 'reveal':
        round.deal(must(source.hole, 'hole card'));
        source.hole = null;
        break;
      default:
        return;
    }
  }
}
