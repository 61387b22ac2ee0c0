import type { BlackjackRules } from '../../contract/blackjack';
import { ACE, TEN } from '../blackjack/card';
import { dealerMustDraw } from '../blackjack/plays';
import {
  BUST,
  countIn,
  EMPTY,
  grow,
  HOLDING_COUNT,
  isSoft,
  MOST_CARDS,
  pointsOf,
  sizeOf,
} from './holdings';
import type { Holding } from './holdings';
import type { Unseen } from './unseen';

/** How the dealer's hand can end, in the order of `Dealer.chances`. */
export const ENDINGS = ['17', '18', '19', '20', '21', 'natural', 'bust'] as const;
export const NATURAL = ENDINGS.indexOf('natural');
export const DEALER_BUST = ENDINGS.indexOf('bust');

interface Finish {
  /** The cards after the up card. */
  drawn: Holding;
  /** In how many orders the dealer would draw exactly these. */
  orders: number;
  ending: number;
}

/** Every way to finish without busting. */
function listFinishes(rules: BlackjackRules, up: number): Finish[] {
  const finishes: Finish[] = [];
  const orders = new Float64Array(HOLDING_COUNT);
  orders[EMPTY] = 1;
  for (let drawn = EMPTY; drawn < HOLDING_COUNT; drawn++) {
    const held = grow(drawn, up);
    if (orders[drawn] === 0 || held === BUST) continue;
    const points = pointsOf(held);
    if (dealerMustDraw(rules, { points, soft: isSoft(held) })) {
      for (let value = ACE; value <= TEN; value++) {
        if (grow(drawn, value) !== BUST) orders[grow(drawn, value)]! += orders[drawn]!;
      }
    } else {
      const ending = points === 21 && sizeOf(held) === 2 ? NATURAL : points - 17;
      finishes.push({ drawn, orders: orders[drawn]!, ending });
    }
  }
  return finishes;
}

/**
 * The dealer's chances from one up card. All orders of the same cards are equally likely, so each
 * finish is one product, and finishes with the same low cards share its first factors in a tree.
 */
export class Dealer {
  /** The value that would make a natural, or null. */
  readonly naturalWith: number | null;
  /** Three numbers a node: its parent, its card's value, and how many of those came before. */
  private readonly tree: Int32Array;
  /** Three numbers a finish: its node, its number of cards, and its orders. Sorted by ending. */
  private readonly finishes: Int32Array;
  private readonly endingStops: Int32Array;
  private readonly longest: number;
  private readonly products: Float64Array;
  private readonly perOrder = new Float64Array(MOST_CARDS + 1);
  private readonly result = new Float64Array(ENDINGS.length);

  private static readonly built = new Map<string, Dealer>();

  static showing(rules: BlackjackRules, up: number): Dealer {
    const key = `${up} ${rules.dealerHitsSoft17}`;
    const dealer = Dealer.built.get(key) ?? new Dealer(listFinishes(rules, up), up);
    Dealer.built.set(key, dealer);
    return dealer;
  }

  private constructor(finishes: Finish[], up: number) {
    this.naturalWith = up === ACE ? TEN : up === TEN ? ACE : null;
    const tree = [0, 0, 0];
    const nodes = new Int32Array(HOLDING_COUNT);
    const packed: number[] = [];
    for (const { drawn, orders } of finishes.toSorted((a, b) => a.ending - b.ending)) {
      let path = EMPTY;
      for (let value = ACE; value <= TEN; value++) {
        for (let before = 0; before < countIn(drawn, value); before++) {
          const parent = nodes[path]!;
          path = grow(path, value);
          nodes[path] ||= tree.push(parent, value, before) / 3 - 1;
        }
      }
      packed.push(nodes[drawn]!, sizeOf(drawn), orders);
    }
    this.tree = Int32Array.from(tree);
    this.finishes = Int32Array.from(packed);
    this.endingStops = Int32Array.from(
      ENDINGS,
      (_, ending) => 3 * finishes.filter((finish) => finish.ending <= ending).length,
    );
    this.longest = Math.max(...finishes.map(({ drawn }) => sizeOf(drawn)));
    this.products = new Float64Array(tree.length / 3);
    this.products[0] = this.perOrder[0] = 1;
  }

  /** The chance of each ending. The next call overwrites the array. */
  chances(unseen: Unseen): Float64Array {
    const { tree, finishes, products, perOrder, result } = this;
    for (let size = 0; size < this.longest; size++) {
      perOrder[size + 1] = perOrder[size]! / Math.max(unseen[0]! - size, 1);
    }
    for (let node = 1, at = 3; at < tree.length; node++, at += 3) {
      products[node] = products[tree[at]!]! * (unseen[tree[at + 1]!]! - tree[at + 2]!);
    }
    let bust = 1;
    for (let ending = 0, at = 0; ending < DEALER_BUST; ending++) {
      let chance = 0;
      for (const stop = this.endingStops[ending]!; at < stop; at += 3) {
        chance += products[finishes[at]!]! * perOrder[finishes[at + 1]!]! * finishes[at + 2]!;
      }
      result[ending] = chance;
      bust -= chance;
    }
    result[DEALER_BUST] = bust;
    return result;
  }

  /** The chance of a natural once the player has `holding` and, if given, one more card. */
  naturalChance(unseen: Unseen, holding: Holding, drawnValue = 0): number {
    const value = this.naturalWith;
    if (value === null) return 0;
    const makers = unseen[value]! - countIn(holding, value) - (drawnValue === value ? 1 : 0);
    return makers / (unseen[0]! - sizeOf(holding) - (drawnValue === 0 ? 0 : 1));
  }
}
