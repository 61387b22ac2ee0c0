// Sets a stall's plays beside its odds. The stall's own page and the debrief both count with this.
import type { BetAnalysis, StallBet, Trial } from '../../../contract/games/stall';
import type { SettledStallBet, StallRules } from '../../../contract/games/stall-design';
import type { BetCounts, StallResults, TakingsPoint } from '../../../contract/games/stall-results';
import { fractionValue } from '../../../contract/games/stall-words';
import { sumOf } from '../../../contract/money';
import Fraction from 'fraction.js';
import { betAt } from '../record';

const MOST_POINTS = 250;

type Stake = Pick<SettledStallBet, 'spot' | 'cents'>;

/** What a player can expect of a stake, or null in a game of skill. */
export function expectedNetCents({ odds }: StallRules, { spot, cents }: Stake): number | null {
  const edge = odds?.[Number(spot)]?.houseEdge;
  return edge === undefined ? null : -edge * cents;
}

/**
 * Of what some stakes on one play pay together. Stakes on one bet win and lose as one. Different
 * bets are taken as independent, since a record keeps no odds of two of them winning at once.
 */
export function varianceOf(rules: StallRules, stakes: Stake[]): number {
  return sumOf([...Map.groupBy(stakes, ({ spot }) => spot)], ([spot, same]) => {
    const chances = rules.odds?.[Number(spot)]?.chances.map(fractionValue) ?? [];
    const prizes = betAt(rules, spot).prizes.map(({ prizeCents }, at) => ({
      cents: (prizeCents * sumOf(same, ({ cents }) => cents)) / rules.costCents,
      chance: chances[at] ?? 0,
    }));
    const mean = sumOf(prizes, ({ cents, chance }) => cents * chance);
    return Math.max(0, sumOf(prizes, ({ cents, chance }) => cents ** 2 * chance) - mean ** 2);
  });
}

function noCounts({ name, prizes }: StallBet, version: number, chances?: string[]): BetCounts {
  const rest = chances?.reduce((left, chance) => left.sub(chance), new Fraction(1)).toFraction();
  const counts = prizes.map(({ name }, at) => ({ name, wins: 0, chance: chances?.[at] ?? null }));
  return {
    name,
    version,
    plays: 0,
    rounds: 0,
    prizes: [...counts, { name: null, wins: 0, chance: rest ?? null }],
  };
}

function thinned(path: TakingsPoint[]): TakingsPoint[] {
  const stride = Math.ceil(path.length / MOST_POINTS);
  return path.filter((_, at) => at % stride === 0 || at === path.length - 1);
}

export class StallTally {
  /** By version, and then in the order of its bets. */
  private readonly counts = new Map<number, BetCounts[]>();
  private readonly path: TakingsPoint[] = [];
  private expectedCents: number | null = 0;
  private variance = 0;

  /** All the bets that one throw settled. */
  add(rules: StallRules, bets: SettledStallBet[]): void {
    const version = this.counts.size + 1;
    const counts =
      this.counts.get(rules.versionId) ??
      rules.bets.map((bet, at) => noCounts(bet, version, rules.odds?.[at]?.chances));
    this.counts.set(rules.versionId, counts);
    for (const bet of bets) {
      const own = counts[Number(bet.spot)]!;
      own.plays++;
      own.prizes.at(bet.prize ?? -1)!.wins++;
      const net = expectedNetCents(rules, bet);
      this.expectedCents =
        net === null || this.expectedCents === null ? null : this.expectedCents - net;
    }
    for (const spot of new Set(bets.map((bet) => bet.spot))) counts[Number(spot)]!.rounds++;
    this.variance += varianceOf(rules, bets);
    const { plays = 0, stakedCents = 0, takingsCents = 0 } = this.path.at(-1) ?? {};
    const cents = this.expectedCents;
    this.path.push({
      plays: plays + bets.length,
      stakedCents: stakedCents + sumOf(bets, (bet) => bet.cents),
      takingsCents: takingsCents - sumOf(bets, (bet) => bet.netCents),
      expected: cents === null ? null : { cents, rangeCents: 2 * Math.sqrt(this.variance) },
    });
  }

  results(): StallResults {
    const bets = [...this.counts.values()].flat().filter(({ plays }) => plays > 0);
    return { bets, path: thinned(this.path) };
  }
}

/** A trial in the same form as real plays. Without `odds`, nothing in it comes from the analysis. */
export function trialResults(
  { wins, noPrize, runningNetCents }: Trial,
  bet: StallBet,
  costCents: number,
  odds: BetAnalysis | null,
): StallResults {
  const counts = noCounts(
    bet,
    1,
    odds?.prizes.map(({ chance }) => chance),
  );
  counts.plays = counts.rounds = runningNetCents.length;
  counts.prizes.forEach((prize, at) => (prize.wins = wins[at] ?? noPrize));
  const path = runningNetCents.map((netCents, at): TakingsPoint => {
    const plays = at + 1;
    const expected = odds && {
      cents: odds.houseEdge * costCents * plays,
      rangeCents: 2 * odds.stdDevCents * Math.sqrt(plays),
    };
    return { plays, stakedCents: plays * costCents, takingsCents: 0 - netCents, expected };
  });
  return { bets: [counts], path: thinned(path) };
}
