// The exact odds of a stall game, by counting. Three devices can make 177,100³ hands together, so
// each is tallied alone, and the tallies are joined by inclusion and exclusion.
import Fraction from 'fraction.js';
import type {
  BetAnalysis,
  OutcomeLine,
  PrizeAnalysis,
  StallAnalysis,
  StallBet,
  StallGame,
} from '../../contract/games/stall';
import { tallierFor } from './tallies';
import type { Tallier } from './tallies';

/** Turns the ways that exactly a mask's prizes pass into the ways that at least they do. */
function includeSupersets(ways: bigint[]): bigint[] {
  for (let bit = 1; bit < ways.length; bit *= 2) {
    for (let mask = 0; mask < ways.length; mask++) {
      if (!(mask & bit)) ways[mask]! += ways[mask | bit]!;
    }
  }
  return ways;
}

/** For each set of a bet's prizes, the ways that all their tests hold. The empty set has every way. */
function waysAllHold(bet: StallBet, talliers: Tallier[]): bigint[] {
  let joint = new Array<bigint>(2 ** bet.prizes.length).fill(1n);
  talliers.forEach((tally, index) => {
    const tests = bet.prizes.map(({ when }) => when.filter(({ device = 0 }) => device === index));
    if (tests.flat().length === 0) return;
    const ways = includeSupersets(tally(tests));
    // The devices are independent.
    joint = joint.map((others, mask) => others * ways[mask]!);
  });
  return joint;
}

/** The ways that a prize's tests hold while those of every earlier prize do not. */
function waysFirst(allHold: bigint[], prize: number): bigint {
  let ways = allHold.slice(2 ** prize, 2 ** (prize + 1));
  // Each halving takes away the ways in which one more earlier prize holds too.
  for (let half = ways.length / 2; half >= 1; half /= 2) {
    const before = ways;
    ways = before.slice(0, half).map((all, mask) => all - before[mask + half]!);
  }
  return ways[0]!;
}

function analyseBet(bet: StallBet, costCents: number, talliers: Tallier[]): BetAnalysis {
  const allHold = waysAllHold(bet, talliers);
  const everyWay = allHold[0]!;
  let [waysLeft, netSum, squareSum] = [everyWay, 0n, 0n];
  const addLine = (ways: bigint, prizeCents: number): OutcomeLine => {
    const net = BigInt(prizeCents - costCents);
    const chance = new Fraction(ways, everyWay);
    waysLeft -= ways;
    netSum += ways * net;
    squareSum += ways * net * net;
    return {
      chance: chance.toFraction(),
      probability: chance.valueOf(),
      netCents: Number(net),
      addsCents: chance.mul(net).toFraction(),
    };
  };
  const prizes = bet.prizes.map(({ name, prizeCents }, prize): PrizeAnalysis => {
    const ways = waysFirst(allHold, prize);
    const cause = allHold[2 ** prize] === 0n ? 'impossible' : 'earlier-prize';
    return { name, prizeCents, ...addLine(ways, prizeCents), neverWon: ways > 0n ? null : cause };
  });
  const noPrize = addLine(waysLeft, 0);
  const variance = new Fraction(squareSum * everyWay - netSum ** 2n, everyWay ** 2n);
  return {
    name: bet.name,
    prizes,
    noPrize,
    expectedNetCents: new Fraction(netSum, everyWay).toFraction(),
    houseEdge: new Fraction(-netSum, everyWay * BigInt(costCents)).valueOf(),
    stdDevCents: Math.sqrt(variance.valueOf()),
    topPrizeCents: Math.max(...prizes.map((prize) => (prize.neverWon ? 0 : prize.prizeCents))),
  };
}

/** A game at the limits takes most of a second, so call this off the thread that serves tables. */
export function analyseStall({ devices, bets, costCents }: StallGame): StallAnalysis {
  const talliers = devices.map((device): Tallier => {
    let tally: Tallier | undefined;
    return (tests) => (tally ??= tallierFor(device))(tests);
  });
  return { bets: bets.map((bet) => analyseBet(bet, costCents, talliers)) };
}
