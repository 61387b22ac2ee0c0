import type { BlackjackRules } from '../../../contract/games/blackjack';
import { ACE, TEN } from '../card';
import { dealerMustDraw } from '../plays';
import { BUST, countIn, EMPTY, grow, HOLDING_COUNT, isSoft, pointsOf, sizeOf } from './holdings';
import type { Holding } from './holdings';

/** A set of cards drawn after the up card: its parent's, and one more. */
export interface DealerNode {
  drawn: Holding;
  parent: number;
  value: number;
  /** In how many orders the dealer draws exactly these and must draw again. It may be none. */
  orders: number;
  /** An index into the tree's `stages`. */
  stage: number;
}

/** A card that stops the dealer on 17 to 21, other than by a natural. */
export interface LastCard {
  value: number;
  points: number;
}

export interface DealerTree {
  /** The root, where nothing is drawn yet, comes first, and a parent before its children. */
  nodes: DealerNode[];
  /** For each total that the dealer draws on, the cards that end the hand. */
  stages: LastCard[][];
}

function mustDraw(rules: BlackjackRules, held: Holding): boolean {
  return held !== BUST && dealerMustDraw(rules, { points: pointsOf(held), soft: isSoft(held) });
}

function lastCardsFor(rules: BlackjackRules, held: Holding): LastCard[] {
  const lastCards: LastCard[] = [];
  for (let value = ACE; value <= TEN; value++) {
    const next = grow(held, value);
    if (next === BUST || mustDraw(rules, next)) continue;
    const points = pointsOf(next);
    if (points < 21 || sizeOf(next) > 2) lastCards.push({ value, points });
  }
  return lastCards;
}

/** Every unfinished hand that the dealer can hold. Those with the same low cards share a branch. */
export function dealerTree(rules: BlackjackRules, up: number): DealerTree {
  const root = { drawn: EMPTY, parent: 0, value: 0, orders: 0, stage: 0 };
  const tree: DealerTree = { nodes: [root], stages: [] };
  const nodeIndexes = new Int32Array(HOLDING_COUNT);
  const stageIndexes: number[] = [];

  const nodeFor = (drawn: Holding): DealerNode => {
    let path = EMPTY;
    for (let value = ACE; value <= TEN; value++) {
      for (let left = countIn(drawn, value); left > 0; left--) {
        const parent = nodeIndexes[path]!;
        path = grow(path, value);
        nodeIndexes[path] ||=
          tree.nodes.push({ drawn: path, parent, value, orders: 0, stage: 0 }) - 1;
      }
    }
    return tree.nodes[nodeIndexes[drawn]!]!;
  };

  // A map visits what is added to it, so hands come in order of length, each with its count complete.
  const ordersByDrawn = new Map([[EMPTY, 1]]);
  for (const [drawn, orders] of ordersByDrawn) {
    const held = grow(drawn, up);
    const node = nodeFor(drawn);
    node.orders = orders;
    node.stage = stageIndexes[2 * pointsOf(held) + Number(isSoft(held))] ??=
      tree.stages.push(lastCardsFor(rules, held)) - 1;
    for (let value = ACE; value <= TEN; value++) {
      if (!mustDraw(rules, grow(held, value))) continue;
      const next = grow(drawn, value);
      ordersByDrawn.set(next, (ordersByDrawn.get(next) ?? 0) + orders);
    }
  }
  return tree;
}
