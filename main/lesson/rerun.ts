import { STYLES } from '../contract/lesson/debrief';
import type { Rerun, StyleResult } from '../contract/lesson/debrief';
import { sumOf } from '../contract/money';
import type { Settings } from '../contract/settings';
import { seededRandom } from '../games/random';
import { gamblersFor } from './styles';
import type { Gambler } from './styles';

const SEED = 1;
const USUAL_CLASS = { players: 30, roundsEach: 30 };
/** A larger fair is run fewer times, so that the wait stays about the same. */
const ROUNDS_BUDGET = 1_500_000;
const FEWEST_FAIRS = 12;
const MOST_FAIRS = 1500;

interface Size {
  players: number;
  roundsEach: number;
}

/** One style's totals in one fair. */
interface Showing {
  players: number;
  prizes: number;
  broke: number;
  cents: number;
}

function finalCents(gambler: Gambler, startingCents: number, rounds: number): number {
  let cents = startingCents;
  for (let round = 0; round < rounds && cents >= gambler.leastCents; round++) {
    if (cents >= (gambler.goalCents ?? Infinity)) break;
    const betCents = Math.min(gambler.betCents, cents - (cents % 100));
    cents += gambler.play(betCents, cents - betCents);
  }
  return cents;
}

/** Each balance's share of a prize. Those tied on the line share what is left, as a draw would. */
export function prizeShares(balances: number[], prizeCount: number): number[] {
  const line = balances.toSorted((a, b) => b - a)[prizeCount - 1] ?? -Infinity;
  const left = prizeCount - balances.filter((cents) => cents > line).length;
  const tied = balances.filter((cents) => cents === line).length;
  return balances.map((cents) => (cents === line ? left / tied : Number(cents > line)));
}

/** The mean for a player, and two standard errors. Fairs are independent; their players are not. */
function estimate(showings: Showing[], key: keyof Showing): [mean: number, margin: number] {
  const players = sumOf(showings, (showing) => showing.players);
  const mean = sumOf(showings, (showing) => showing[key]) / players;
  const squares = sumOf(showings, (showing) => (showing[key] - mean * showing.players) ** 2);
  return [mean, (2 * Math.sqrt((squares * showings.length) / (showings.length - 1))) / players];
}

/** Plays the fair again many times, with a third of the players in each style. */
export function rerunFair(settings: Settings, real: Size, report?: (share: number) => void): Rerun {
  const imagined =
    real.roundsEach < 1 || real.players < Math.max(STYLES.length, settings.prizeCount + 1);
  const { players, roundsEach } = imagined ? USUAL_CLASS : real;
  const affordable = Math.floor(ROUNDS_BUDGET / (players * roundsEach));
  const fairs = Math.min(Math.max(affordable, FEWEST_FAIRS), MOST_FAIRS);
  const byStyle = gamblersFor(settings, seededRandom(SEED));
  const gamblers = STYLES.map((style) => byStyle[style]);
  const showings = STYLES.map((): Showing[] => []);
  for (let fair = 0; fair < fairs; fair++) {
    // The styles take turns at having the odd player.
    const styleOf = (player: number): number => (player + fair) % STYLES.length;
    const balances = Array.from({ length: players }, (_, player) =>
      finalCents(gamblers[styleOf(player)]!, settings.startingCents, roundsEach),
    );
    for (const list of showings) list.push({ players: 0, prizes: 0, broke: 0, cents: 0 });
    prizeShares(balances, settings.prizeCount).forEach((share, player) => {
      const showing = showings[styleOf(player)]![fair]!;
      showing.players++;
      showing.prizes += share;
      showing.broke += Number(balances[player]! < gamblers[styleOf(player)]!.leastCents);
      showing.cents += balances[player]!;
    });
    report?.((fair + 1) / fairs);
  }
  const styles = STYLES.map((style, index): StyleResult => {
    const [prizeShare, prizeMargin] = estimate(showings[index]!, 'prizes');
    const [meanCents, meanMarginCents] = estimate(showings[index]!, 'cents');
    const [brokeShare] = estimate(showings[index]!, 'broke');
    const { betCents, goalCents } = byStyle[style];
    const plan = { style, betCents, goalCents };
    return { ...plan, prizeShare, prizeMargin, brokeShare, meanCents, meanMarginCents };
  });
  return { seed: SEED, fairs, players, roundsEach, imagined, styles };
}
