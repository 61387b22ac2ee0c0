import { mayPlay } from '../plays';
import { EMPTY, grow, handOf, holdingOf, VALUES } from './holdings';
import { chanceOfDrawing, without } from './unseen';
import { Worth } from './worth';

/** One split hand's worth, in two parts that add up: its second card pairs it, or does not. */
interface HandWorth {
  paired: number;
  unpaired: number;
}

type LaterPlay = 'stand' | 'hit' | 'double';

/** A split hand takes the play that would be best for the same cards unsplit, if it is allowed. */
function playAfterSplit(unsplit: Worth, pair: number, second: number): LaterPlay {
  const hand = handOf([pair, second]);
  hand.wasSplit = true;
  const holding = holdingOf(hand.cards);
  let best: LaterPlay = 'stand';
  for (const play of ['hit', 'double'] as const) {
    const isAllowed = hand.points < 21 && mayPlay(unsplit.rules, hand, 2, play);
    if (isAllowed && unsplit[play](holding) > unsplit[best](holding)) best = play;
  }
  return best;
}

/**
 * The exact worth of splitting, with resplits.
 *
 * Each hand's play depends on its own cards alone, so the cards that other hands draw leave its
 * worth unchanged on average. All that matters is what decided the number of hands: which second
 * cards were pair cards. "Not a pair card" is "any card" less "a pair card", so every case is a sum
 * of one hand's worth with a few more pair cards out of the shoe.
 */
export class Split {
  private readonly byExtraOut: HandWorth[] = [];
  /** By second card. */
  private readonly plays: LaterPlay[] = [];

  constructor(
    private readonly unsplit: Worth,
    private readonly pair: number,
  ) {}

  /** The worth of all the hands, splitting again whenever there are fewer than `handLimit`. */
  worth(handLimit: number, hands = 2, unpairedHands = 0): number {
    if (hands < handLimit && unpairedHands < hands) {
      return (
        this.worth(handLimit, hands + 1, unpairedHands) +
        this.worth(handLimit, hands, unpairedHands + 1)
      );
    }
    const resplits = hands - 2;
    let sum = 0;
    if (unpairedHands > 0) {
      sum += unpairedHands * this.given('unpaired', resplits, unpairedHands - 1);
    }
    if (unpairedHands < hands) {
      const anySecondCard =
        this.given('paired', resplits, unpairedHands) +
        this.given('unpaired', resplits, unpairedHands);
      sum += (hands - unpairedHands) * anySecondCard;
    }
    return sum;
  }

  /** One hand's worth, times the chance that other hands drew so many pair cards and others. */
  private given(part: keyof HandWorth, pairCards: number, otherCards: number): number {
    if (otherCards === 0) return (this.byExtraOut[pairCards] ??= this.oneHand(pairCards))[part];
    return (
      this.given(part, pairCards, otherCards - 1) - this.given(part, pairCards + 1, otherCards - 1)
    );
  }

  private oneHand(extraOut: number): HandWorth {
    const { unsplit, pair } = this;
    const extras = new Array<number>(extraOut).fill(pair);
    const afterPair = without(unsplit.unseen, pair, pair);
    const unseen = without(unsplit.unseen, pair, ...extras);
    const worth = new Worth(unsplit.rules, unsplit.dealer, unseen, unsplit);
    const parts = { paired: 0, unpaired: 0 };
    for (const second of VALUES) {
      const chance = chanceOfDrawing(afterPair, ...extras, second);
      if (chance === 0) continue;
      const holding = grow(grow(EMPTY, pair), second);
      const play = (this.plays[second] ??= playAfterSplit(unsplit, pair, second));
      parts[second === pair ? 'paired' : 'unpaired'] += chance * worth[play](holding);
    }
    return parts;
  }
}
