// Runs the fair again many times with imagined players, to see which style of play takes the prizes.
import { sumOf } from '../contract/money';
import type { Settings } from '../contract/settings';
import type { Gambler } from '../games/game-lesson';
import { seededRandom } from '../games/random';
import { GAME_LIST } from '../games/list';

export interface StyleResult extends Pick<Gambler, 'name' | 'plan' | 'betCents'> {
  /** How many players had this style, in all the fairs together. */
  players: number;
  /** The share of them who took a prize. Each margin is two standard errors. */
  prizeShare: number;
  prizeMargin: number;
  brokeShare: number;
  meanCents: number;
  meanMarginCents: number;
  /** The standard deviation of their final balances. */
  swingCents: number;
}

export interface Rerun extends Size {
  seed: number;
  fairs: number;
  /** The real fair was too small to be a contest, so a class of the usual size stands in. */
  imagined: boolean;
  styles: StyleResult[];
}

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
  squares: number;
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

/** The players are shared equally among the games' styles. */
export function rerunFair(settings: Settings, real: Size, report?: (share: number) => void): Rerun {
  const random = seededRandom(SEED);
  const gamblers = GAME_LIST.flatMap(({ lesson }) => lesson.gamblers?.(settings, random) ?? []);
  const imagined =
    real.roundsEach < 1 || real.players < Math.max(gamblers.length, settings.prizeCount + 1);
  const { players, roundsEach } = imagined ? USUAL_CLASS : real;
  const affordable = Math.floor(ROUNDS_BUDGET / (players * roundsEach));
  const fairs = Math.min(Math.max(affordable, FEWEST_FAIRS), MOST_FAIRS);
  const showings = gamblers.map((): Showing[] => []);
  for (let fair = 0; fair < fairs; fair++) {
    // When the players do not divide equally, the styles take turns at having one more.
    const styleOf = (player: number): number => (player + fair) % gamblers.length;
    const balances = Array.from({ length: players }, (_, player) =>
      finalCents(gamblers[styleOf(player)]!, settings.startingCents, roundsEach),
    );
    for (const list of showings)
      list.push({ players: 0, prizes: 0, broke: 0, cents: 0, squares: 0 });
    prizeShares(balances, settings.prizeCount).forEach((share, player) => {
      const showing = showings[styleOf(player)]![fair]!;
      showing.players++;
      showing.prizes += share;
      showing.broke += Number(balances[player]! < gamblers[styleOf(player)]!.leastCents);
      showing.cents += balances[player]!;
      showing.squares += balances[player]! ** 2;
    });
    report?.((fair + 1) / fairs);
  }
  const styles = gamblers.map(({ name, plan, betCents }, index): StyleResult => {
    const [prizeShare, prizeMargin] = estimate(showings[index]!, 'prizes');
    const [meanCents, meanMarginCents] = estimate(showings[index]!, 'cents');
    const [brokeShare] = estimate(showings[index]!, 'broke');
    const [meanSquare] = estimate(showings[index]!, 'squares');
    return {
      ...{ name, plan, betCents, prizeShare, prizeMargin, brokeShare, meanCents, meanMarginCents },
      players: sumOf(showings[index]!, (showing) => showing.players),
      swingCents: Math.sqrt(Math.max(meanSquare - meanCents ** 2, 0)),
    };
  });
  return { seed: SEED, fairs, players, roundsEach, imagined, styles };
}
