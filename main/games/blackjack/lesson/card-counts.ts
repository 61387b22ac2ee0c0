import type { ValueName } from '../../../contract/games/coach';
import { ACE, TEN, valueOf } from '../card';
import { CHART_UPCARDS, valueName } from '../odds/chart';
import { Dealer } from '../odds/dealer';
import { dealerChances } from '../odds/expectation';
import { chanceOfDrawing, fullShoe, without } from '../odds/unseen';
import type { Round } from '../round';
import { Rate } from '../../statistics';
import type { RateCheck } from '../../statistics';
import type { HandAppraisal } from './appraise';

export type BustCheck = RateCheck & { upcard: ValueName };

/** Enough for any dealer's hand. */
const LEAST_CARDS_LEFT = 13;

/**
 * With no natural, from a fresh shoe less the cards on the table. Those matter because the dealer
 * draws only when a player is left standing, which is likelier after some cards than others.
 */
function bustChanceIn({ rules, dealer, seats }: Round): number {
  const up = dealer.firstValue;
  const seen = seats.flatMap((seat) => seat.hands.flatMap((hand) => hand.cards.map(valueOf)));
  const unseen = without(fullShoe(rules.decks), up, ...seen);
  if (unseen[0]! < LEAST_CARDS_LEFT || unseen.some((count) => count < 0)) {
    return dealerChances({ rules, up }, true).bust;
  }
  const { bust, natural } = Dealer.showing(rules, up).chances(unseen);
  return bust / (1 - natural);
}

/** Counts the players' naturals and the dealer's busts. */
export class CardCounts {
  private readonly naturals = new Rate();
  private readonly busts = new Map(CHART_UPCARDS.map((up) => [up, new Rate()]));

  add({ round, seats }: HandAppraisal): void {
    const naturalChance = 2 * chanceOfDrawing(fullShoe(round.rules.decks), ACE, TEN);
    for (const { seat, hands } of round.seats) {
      const isReal = seats.some((real) => real.seat === seat);
      if (isReal) this.naturals.add(hands[0]!.isNatural, naturalChance);
    }
    const { dealer } = round;
    const someoneStood = round.seats.some(({ hands }) => hands.some((hand) => hand.isStanding));
    if (someoneStood && !dealer.isNatural) {
      this.busts.get(dealer.firstValue)!.add(dealer.isBust, bustChanceIn(round));
    }
  }

  checks(): { naturals: RateCheck; busts: BustCheck[] } {
    const busts = [...this.busts].map(([up, rate]) => ({ upcard: valueName(up), ...rate.check() }));
    return { naturals: this.naturals.check(), busts };
  }
}
