import type { BlackjackRules } from '../../../contract/games/blackjack';
import { ACE, TEN } from '../card';
import type { Dealer } from './dealer';
import { BUST, countIn, grow, HOLDING_COUNT, pointsOf, ROW, sizeOf } from './holdings';
import type { Holding } from './holdings';
import { withoutHolding } from './unseen';
import type { Unseen } from './unseen';

/**
 * What a unit staked makes against a dealer's natural, beyond the loss of the first bet where only
 * that is lost. No play changes that loss, so a play's *worth* is its expected net without it.
 */
export function worthAgainstNatural(rules: BlackjackRules): number {
  return rules.holeCard === 'none-all' ? -1 : 0;
}

/** The worth of each play on any holding, against one up card. Each is worked out once. */
export class Worth {
  /** By holding; NaN until asked for. */
  readonly stands = new Float64Array(HOLDING_COUNT).fill(NaN);
  readonly hits = new Float64Array(HOLDING_COUNT).fill(NaN);
  private readonly rest: Unseen = new Int32Array(ROW);
  private readonly againstNatural: number;
  private readonly guide: Worth;

  /** `unseen` still includes the holding. A `guide` makes the later choices in its place. */
  constructor(
    readonly rules: BlackjackRules,
    readonly dealer: Dealer,
    readonly unseen: Unseen,
    guide?: Worth,
  ) {
    this.againstNatural = worthAgainstNatural(rules);
    this.guide = guide ?? this;
  }

  stand(holding: Holding): number {
    const known = this.stands[holding]!;
    if (!Number.isNaN(known)) return known;
    const rest = withoutHolding(this.unseen, holding, this.rest);
    const natural = this.dealer.naturalChance(this.unseen, holding);
    const shortfall = this.dealer.shortfall(rest, pointsOf(holding));
    const worth = natural * this.againstNatural + (1 - natural) - shortfall;
    return (this.stands[holding] = worth);
  }

  hit(holding: Holding): number {
    const known = this.hits[holding]!;
    return Number.isNaN(known) ? (this.hits[holding] = this.draw(holding, true)) : known;
  }

  double(holding: Holding): number {
    return 2 * this.draw(holding, false);
  }

  private draw(holding: Holding, mayHitAgain: boolean): number {
    let sum = 0;
    for (let value = ACE; value <= TEN; value++) {
      const count = this.unseen[value]! - countIn(holding, value);
      if (count <= 0) continue;
      const next = grow(holding, value);
      if (next === BUST) {
        const natural = this.dealer.naturalChance(this.unseen, holding, value);
        sum += count * (natural * this.againstNatural - (1 - natural));
      } else {
        sum +=
          count * (mayHitAgain && this.guide.wouldHit(next) ? this.hit(next) : this.stand(next));
      }
    }
    return sum / (this.unseen[0]! - sizeOf(holding));
  }

  private wouldHit(holding: Holding): boolean {
    return pointsOf(holding) < 21 && this.hit(holding) > this.stand(holding);
  }
}
