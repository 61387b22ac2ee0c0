import type { BlackjackRules, Play } from '../../contract/games/blackjack';
import type { Random } from '../random';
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
}

/** Results are per unit bet, and frequencies are shares of all rounds. */
export interface SimulationResult {
  rounds: number;
  mean: number;
  stdError: number;
  stdDev: number;
  won: number;
  pushed: number;
  lost: number;
  naturals: number;
}

const UNIT_CENTS = 100;
const BETS = [{ seat: 0, betCents: UNIT_CENTS }];

/** One seat betting one unit and never insuring, on the table's own round and shoe. */
export class Simulation {
  private readonly shoe: Shoe;
  private rounds = 0;
  // Whole cents add up exactly.
  private netCents = 0;
  private squaredCents = 0;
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
    const { rounds, won, pushed, naturals } = this;
    const mean = this.netCents / UNIT_CENTS / rounds;
    const squaredDeviations = this.squaredCents / UNIT_CENTS ** 2 - rounds * mean ** 2;
    const stdDev = Math.sqrt(Math.max(squaredDeviations, 0) / Math.max(rounds - 1, 1));
    return {
      rounds,
      mean,
      stdError: stdDev / Math.sqrt(rounds),
      stdDev,
      won: won / rounds,
      pushed: pushed / rounds,
      lost: (rounds - won - pushed) / rounds,
      naturals: naturals / rounds,
    };
  }

  private playRound(): void {
    const { shoe, plan } = this;
    if (plan.freshShoe) shoe.shuffle();
    shoe.startRound(BETS.length);
    const round = new Round(plan.rules, BETS);
    for (;;) {
      dealUntilChoice(round, shoe);
      if (round.need === 'nothing') break;
      round.choose(round.need === 'insurance' ? 'decline' : plan.strategy(round));
    }
    const netCents = round.turnSeat.netCents as number;
    this.rounds++;
    this.netCents += netCents;
    this.squaredCents += netCents * netCents;
    if (netCents > 0) this.won++;
    else if (netCents === 0) this.pushed++;
    if (round.turnHand.isNatural) this.naturals++;
  }
}
