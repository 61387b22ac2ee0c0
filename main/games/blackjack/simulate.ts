import type { BlackjackRules, Play } from '../../contract/games/blackjack';
import { sumOf } from '../../contract/money';
import type { Random } from '../random';
import { countOf } from './counting';
import { dealUntilChoice } from './dealing';
import { gaffneyPlay } from './gaffney';
import { Round } from './round';
import { Shoe } from './shoe';

/** Chooses for a round that waits for a play. */
export type Strategy = (round: Round) => Play;

export const gaffneyStrategy: Strategy = (round) =>
  gaffneyPlay(round.turnHand, round.dealer.firstValue, round);

export interface SimulationPlan {
  rules: BlackjackRules;
  strategy: Strategy;
  /** Shuffle before every round, not only at the cut card. */
  freshShoe: boolean;
  random: Random;
  /** Bets as many units as the Hi-Lo true count, from one up to this. Without it, always one. */
  spread?: number;
}

/** The rounds that began at one true count. The mean and its error are for each unit bet. */
export interface CountResult {
  /** To the nearest whole number. The furthest counts take in those beyond them. */
  trueCount: number;
  bet: number;
  rounds: number;
  mean: number;
  stdError: number;
}

/** Results are in units a round, and frequencies are shares of all rounds. */
export interface SimulationResult {
  rounds: number;
  mean: number;
  stdError: number;
  stdDev: number;
  won: number;
  pushed: number;
  lost: number;
  naturals: number;
  /** These three are only for a player who counts. */
  averageBet?: number;
  returnPerUnitBet?: number;
  byTrueCount?: CountResult[];
}

const UNIT_CENTS = 100;
const BETS = [{ seat: 0, betCents: UNIT_CENTS }];

const LEAST_FURTHEST_COUNT = 10;

/** Whole cents add up exactly. */
class Tally {
  rounds = 0;
  private netCents = 0;
  private squaredCents = 0;

  add(netCents: number): void {
    this.rounds++;
    this.netCents += netCents;
    this.squaredCents += netCents * netCents;
  }

  get figures(): Pick<SimulationResult, 'rounds' | 'mean' | 'stdError' | 'stdDev'> {
    const { rounds } = this;
    const mean = this.netCents / UNIT_CENTS / rounds;
    const squaredDeviations = this.squaredCents / UNIT_CENTS ** 2 - rounds * mean ** 2;
    const stdDev = Math.sqrt(Math.max(squaredDeviations, 0) / Math.max(rounds - 1, 1));
    return { rounds, mean, stdError: stdDev / Math.sqrt(rounds), stdDev };
  }
}

/** One seat that never insures, on the table's own round and shoe. */
export class Simulation {
  private readonly shoe: Shoe;
  private readonly all = new Tally();
  private readonly byCount = new Map<number, Tally>();
  private won = 0;
  private pushed = 0;
  private naturals = 0;

  constructor(private readonly plan: SimulationPlan) {
    this.shoe = Shoe.fresh(plan.rules.decks, plan.random);
  }

  /** May be called again to go on; how a run is divided does not change it. */
  play(rounds: number): this {
    for (let played = 0; played < rounds; played++) this.playRound();
    return this;
  }

  get result(): SimulationResult {
    const { won, pushed, naturals } = this;
    const { rounds } = this.all;
    return {
      ...this.all.figures,
      won: won / rounds,
      pushed: pushed / rounds,
      lost: (rounds - won - pushed) / rounds,
      naturals: naturals / rounds,
      ...(this.plan.spread !== undefined && this.countResults()),
    };
  }

  private countResults(): Partial<SimulationResult> {
    const byTrueCount = [...this.byCount]
      .sort(([a], [b]) => a - b)
      .map(
        ([
          trueCount,
          {
            figures: { rounds, mean, stdError },
          },
        ]) => ({ trueCount, bet: this.betAt(trueCount), rounds, mean, stdError }),
      );
    const averageBet = sumOf(byTrueCount, ({ bet, rounds }) => bet * rounds) / this.all.rounds;
    return { averageBet, returnPerUnitBet: this.all.figures.mean / averageBet, byTrueCount };
  }

  private betAt(trueCount: number): number {
    return Math.min(Math.max(trueCount, 1), this.plan.spread ?? 1);
  }

  /** Null for a player who does not count. Halves round away from zero, alike on both sides. */
  private trueCount(): number | null {
    const { rules, spread } = this.plan;
    if (spread === undefined) return null;
    const { trueCount } = countOf(rules.decks, this.shoe.discardCounts);
    const furthest = Math.max(LEAST_FURTHEST_COUNT, spread);
    return Math.sign(trueCount) * Math.min(Math.round(Math.abs(trueCount)), furthest) + 0;
  }

  private playRound(): void {
    const { shoe, plan } = this;
    if (plan.freshShoe) shoe.shuffle();
    shoe.startRound(BETS.length);
    const trueCount = this.trueCount();
    const round = new Round(plan.rules, BETS);
    for (;;) {
      dealUntilChoice(round, shoe);
      if (round.need === 'nothing') break;
      round.choose(round.need === 'insurance' ? 'decline' : plan.strategy(round));
    }
    const netCents = round.turnSeat.netCents as number;
    // A result grows in step with its bet, so every round is played for one unit.
    this.all.add(trueCount === null ? netCents : netCents * this.betAt(trueCount));
    if (trueCount !== null) {
      const tally = this.byCount.get(trueCount) ?? new Tally();
      this.byCount.set(trueCount, tally);
      tally.add(netCents);
    }
    if (netCents > 0) this.won++;
    else if (netCents === 0) this.pushed++;
    if (round.turnHand.isNatural) this.naturals++;
  }
}
