// Roulette's part in the lesson: the exact odds of a spin, a real bet to work through, the bold
// player of the re-run, and the pages on whether the wheel remembers.
import { msg, t } from '@lingui/core/macro';
import type { RouletteRecord } from '../../../contract/games/records';
import { colourOf } from '../../../contract/games/roulette';
import { moneyText } from '../../../contract/money';
import type { Settings } from '../../../contract/settings';
import { EVENT_MS } from '../../../contract/timing';
import type { Gambler, GameLesson, HomeworkRow } from '../../game-lesson';
import type { Random } from '../../random';
import { betNetCents, drawPocket, spotNamed } from '../spin';
import { appraiseSpin } from './appraise';
import type { SpinAppraisal } from './appraise';
import { BetStudy } from './bet-study';
import { addToWheels } from './wheel-counts';
import { WheelStudy } from './wheel-study';

const BOLD_GOAL_TIMES_START = 4;

/** A word goes before each number, or a spreadsheet would read 1-2 as a date and 00 as 0. */
function rows({ record, seats }: SpinAppraisal, position: number): HomeworkRow[] {
  const { rules, pocket } = record;
  return seats[position]!.bets.map((bet) => {
    const spot = spotNamed(rules, bet.spot);
    return {
      bet_dollars: bet.cents / 100,
      spot: /^\d/.test(spot.id) ? `${spot.kind} ${spot.id}` : spot.id,
      win_chance: spot.chance,
      pays: spot.pays,
      pocket: `${colourOf(pocket!)} ${pocket}`,
      expected_dollars: (-spot.houseEdge * bet.cents) / 100,
      net_dollars: betNetCents(rules, bet, pocket!) / 100,
    };
  });
}

function boldPlayer(settings: Settings, random: Random): Gambler {
  const { roulette: rules, rouletteMaxCents: betCents } = settings;
  const goalCents = BOLD_GOAL_TIMES_START * settings.startingCents;
  const [bet, goal] = [moneyText(betCents), moneyText(goalCents)];
  return {
    name: t`Bold players`,
    plan: t`Bold players bet ${bet} on a dozen at roulette, stopping at ${goal}.`,
    betCents,
    goalCents,
    leastCents: settings.rouletteMinCents,
    play: (cents) => betNetCents(rules, { spot: 'dozen1', cents }, drawPocket(rules, random)),
  };
}

export const rouletteLesson: GameLesson<RouletteRecord, SpinAppraisal> = {
  appraise: appraiseSpin,
  houseEdge: (settings) => spotNamed(settings.roulette, 'dozen1').houseEdge,
  homework: {
    releasedColumns: {
      spot: msg`Roulette has a row for each bet. This is its kind and where it lay, such as "split 17-20".`,
      win_chance: msg`Roulette: the chance that the bet wins.`,
      pays: msg`Roulette: the winnings as a multiple of the bet.`,
      pocket: msg`Roulette: where the ball landed, such as "black 17" or "green 00".`,
    },
    rows,
  },
  gamblers: (settings, random) => [boldPlayer(settings, random)],
  study(settings) {
    const bets = new BetStudy();
    const wheel = new WheelStudy(settings.roulette);
    return {
      add(appraisal, round) {
        bets.add(appraisal, round.id);
        if (!round.isLaterPart) wheel.add(appraisal.record);
      },
      findings: () => ({
        workedBet: bets.workedBet(),
        pages: { memory: [wheel.memoryPage()], appendix: wheel.pocketPages() },
        exercises: { 'expected-value': bets.exercises(), memory: wheel.exercises() },
      }),
    };
  },
  countLive: ({ wheels }, { record }) => addToWheels(wheels, record),
  longestShowMs: EVENT_MS.spin + EVENT_MS.landing,
};
