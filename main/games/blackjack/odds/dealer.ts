import type { BlackjackRules } from '../../../contract/games/blackjack';
import { ACE, TEN } from '../card';
import { dealerTree } from './dealer-tree';
import type { DealerTree } from './dealer-tree';
import { countIn, EMPTY, MOST_CARDS, sizeOf } from './holdings';
import type { Holding } from './holdings';
import type { Unseen } from './unseen';

export const ENDINGS = ['17', '18', '19', '20', '21', 'natural', 'bust'] as const;
export type DealerChances = Record<(typeof ENDINGS)[number], number>;

/** A score for each total that the dealer can stop on, laid out for `average`. */
interface Scoring {
  /** Three numbers for each last card that scores: its stage, its value and its score. */
  lastCards: Int32Array;
  /** By node: the score of last cards that are not there to draw, as the dealer holds them. */
  alreadyDrawn: Float64Array;
}

const NODE_FIELDS = 6;

/**
 * The dealer's chances from one up card; this is where the solver spends its time. All orders of the
 * same cards are equally likely, so each unfinished hand costs one multiplication of its parent's
 * chance, and the last card is summed once for each total, not for each hand.
 */
export class Dealer {
  private static readonly built = new Map<string, Dealer>();

  /** The value that would make a natural, or null. */
  private readonly naturalWith: number | null;
  private readonly packedNodes: Int32Array;
  private readonly longest: number;
  private readonly byPlayerPoints: Scoring[] = [];
  private readonly byEnding: Scoring[] = [];
  // Working space, so that `average` allocates nothing.
  private readonly products: Float64Array;
  private readonly stageScores: Int32Array;
  private readonly perOrder = new Float64Array(MOST_CARDS);

  static showing(rules: BlackjackRules, up: number): Dealer {
    const key = `${up} ${rules.dealerHitsSoft17}`;
    const dealer = Dealer.built.get(key) ?? new Dealer(dealerTree(rules, up), up);
    Dealer.built.set(key, dealer);
    return dealer;
  }

  private constructor(
    private readonly tree: DealerTree,
    up: number,
  ) {
    this.naturalWith = up === ACE ? TEN : up === TEN ? ACE : null;
    this.packedNodes = new Int32Array(tree.nodes.length * NODE_FIELDS);
    tree.nodes.forEach(({ drawn, parent, value, orders, stage }, index) => {
      const fields = [parent, value, countIn(drawn, value) - 1, sizeOf(drawn), orders, stage];
      this.packedNodes.set(fields, index * NODE_FIELDS);
    });
    this.longest = Math.max(...tree.nodes.map(({ drawn }) => sizeOf(drawn)));
    this.products = new Float64Array(tree.nodes.length);
    this.products[0] = 1;
    this.stageScores = new Int32Array(tree.stages.length);
  }

  /** How far standing falls short of always winning, naturals aside: 1 for a push, 2 for a loss. */
  shortfall(unseen: Unseen, playerPoints: number): number {
    const points = Math.max(playerPoints, 16);
    const scoring = (this.byPlayerPoints[points - 16] ??= this.scoringAgainst(points));
    return this.average(unseen, scoring);
  }

  chances(unseen: Unseen): DealerChances {
    const natural = this.naturalChance(unseen, EMPTY);
    const chances = { natural, bust: 1 - natural } as DealerChances;
    for (const points of [17, 18, 19, 20, 21] as const) {
      const scoring = (this.byEnding[points - 17] ??= this.scoring((end) =>
        Number(end === points),
      ));
      chances[points] = this.average(unseen, scoring);
      chances.bust -= chances[points];
    }
    return chances;
  }

  /** The chance of a natural once the player has `holding` and, if given, one more card. */
  naturalChance(unseen: Unseen, holding: Holding, drawnValue = 0): number {
    const value = this.naturalWith;
    if (value === null) return 0;
    const makers = unseen[value]! - countIn(holding, value) - (drawnValue === value ? 1 : 0);
    return makers / (unseen[0]! - sizeOf(holding) - (drawnValue === 0 ? 0 : 1));
  }

  private scoringAgainst(playerPoints: number): Scoring {
    return this.scoring((dealerPoints) => 1 + Math.sign(dealerPoints - playerPoints));
  }

  private scoring(scoreOf: (dealerPoints: number) => number): Scoring {
    const { nodes, stages } = this.tree;
    const lastCards = stages.flatMap((cards, stage) =>
      cards.flatMap(({ value, points }) =>
        scoreOf(points) ? [stage, value, scoreOf(points)] : [],
      ),
    );
    const alreadyDrawn = new Float64Array(nodes.length);
    nodes.forEach(({ drawn, stage }, index) => {
      for (const { value, points } of stages[stage]!) {
        alreadyDrawn[index]! += countIn(drawn, value) * scoreOf(points);
      }
    });
    return { lastCards: Int32Array.from(lastCards), alreadyDrawn };
  }

  /** The expected score. A bust and a natural score nothing. */
  private average(unseen: Unseen, { lastCards, alreadyDrawn }: Scoring): number {
    const { packedNodes: nodes, products, stageScores, perOrder } = this;
    for (let size = 0, chance = 1; size <= this.longest; size++) {
      perOrder[size] = chance /= Math.max(unseen[0]! - size, 1);
    }
    for (let stage = 0; stage < stageScores.length; stage++) stageScores[stage] = 0;
    for (let at = 0; at < lastCards.length; at += 3) {
      stageScores[lastCards[at]!]! += unseen[lastCards[at + 1]!]! * lastCards[at + 2]!;
    }
    let sum = stageScores[0]! * perOrder[0]!;
    for (let node = 1, at = NODE_FIELDS; node < products.length; node++, at += NODE_FIELDS) {
      const cardsLeft = unseen[nodes[at + 1]!]! - nodes[at + 2]!;
      const product = (products[node] = products[nodes[at]!]! * cardsLeft);
      const chance = product * perOrder[nodes[at + 3]!]! * nodes[at + 4]!;
      sum += chance * (stageScores[nodes[at + 5]!]! - alreadyDrawn[node]!);
    }
    return sum;
  }
}
