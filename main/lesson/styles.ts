import type { Style } from '../contract/lesson/debrief';
import type { Settings } from '../contract/settings';
import { dealUntilChoice } from '../games/blackjack/dealing';
import { followsGaffney } from '../games/blackjack/odds/chart';
import { hintFor } from '../games/blackjack/odds/coach';
import { optimalStrategy } from '../games/blackjack/odds/optimal';
import { Round } from '../games/blackjack/round';
import { Shoe } from '../games/blackjack/shoe';
import { gaffneyStrategy } from '../games/blackjack/simulate';
import type { Strategy } from '../games/blackjack/simulate';
import type { Random } from '../games/random';
import { betNetCents, drawPocket } from '../games/roulette/spin';

/** An imagined player, who bets `betCents` or all the whole dollars that they have left. */
export interface Gambler {
  betCents: number;
  /** With less than this they are broke. */
  leastCents: number;
  /** With this much they stop. */
  goalCents: number | null;
  /** Plays one round, and returns its net. */
  play(betCents: number, spareCents: number): number;
}

const BOLD_GOAL_TIMES_START = 4;

const neverRiskBusting: Strategy = ({ turnHand: { points, soft } }) =>
  points <= (soft ? 17 : 11) ? 'hit' : 'stand';

function blackjackPlayer(
  { blackjack: rules, blackjackMinCents }: Settings,
  usualCents: number,
  strategy: Strategy,
  random: Random,
): Gambler {
  const shoe = Shoe.fresh(rules.decks, random);
  const play = (betCents: number, spareCents: number): number => {
    shoe.shuffle();
    shoe.startRound(1);
    const round = new Round(rules, [{ seat: 0, betCents }]);
    const { turnSeat: seat } = round;
    for (dealUntilChoice(round, shoe); round.need !== 'nothing'; dealUntilChoice(round, shoe)) {
      const wish = round.need === 'insurance' ? 'decline' : strategy(round);
      const leftCents = spareCents + betCents - seat.stakedCents;
      if (!round.allows(wish)) round.choose('stand');
      else if (round.costCents(wish) <= leftCents) round.choose(wish);
      else round.choose(hintFor(round, ['hit', 'stand', 'surrender']).action);
    }
    return seat.netCents!;
  };
  return { betCents: usualCents, leastCents: blackjackMinCents, goalCents: null, play };
}

export function gamblersFor(settings: Settings, random: Random): Record<Style, Gambler> {
  const { blackjack, roulette, blackjackMinCents, blackjackMaxCents } = settings;
  const tenthCents = 100 * Math.round(settings.startingCents / 1000);
  const steadyCents = Math.min(Math.max(tenthCents, blackjackMinCents), blackjackMaxCents);
  const chart = followsGaffney(blackjack) ? gaffneyStrategy : optimalStrategy(blackjack);
  return {
    timid: blackjackPlayer(settings, blackjackMinCents, neverRiskBusting, random),
    chart: blackjackPlayer(settings, steadyCents, chart, random),
    bold: {
      betCents: settings.rouletteMaxCents,
      leastCents: settings.rouletteMinCents,
      goalCents: BOLD_GOAL_TIMES_START * settings.startingCents,
      play: (cents) =>
        betNetCents(roulette, { spot: 'dozen1', cents }, drawPocket(roulette, random)),
    },
  };
}
