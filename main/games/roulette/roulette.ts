// Roulette: chips on the layout and one pocket, drawn by the screen or read off a real wheel.
// A spin is decided and paid at once, before the ball is seen to move.
import { msg, t } from '@lingui/core/macro';
import { WHEELS } from '../../contract/games/roulette';
import type { RouletteRecord } from '../../contract/games/records';
import type { Spot } from '../../contract/games/roulette';
import { rouletteSection, spotName, spotWords } from '../../contract/games/rules-text';
import type { Message } from '../../contract/language';
import { moneyText, sumOf } from '../../contract/money';
import { must, Refusal } from '../../contract/refusal';
import type { Bet, SpinView, TableEvent } from '../../contract/table';
import type { DealerMode, Game, RecordKeeping } from '../game';
import { isInside, layoutOf } from './layout';
import { rouletteLesson } from './lesson/lesson';
import { sharedSpin } from './shared';
import { betNetCents, checkPocket, drawPocket, settledBets, spotNamed } from './spin';

function namesOf(spot: Spot): { name: string; words: Message } {
  return { name: spotName(spot), words: spotWords(spot) };
}

function landing(record: RouletteRecord): TableEvent {
  const pocket = must(record.pocket, 'pocket');
  return { type: 'landing', pocket, bets: settledBets(record, pocket) };
}

const spins: RecordKeeping<RouletteRecord> = {
  start: (rules, bettors) => ({
    kind: 'roulette',
    rules,
    seats: bettors.map(({ seat, playerId, bets }) => ({ seat, playerId, bets })),
    pocket: null,
  }),
  money: ({ rules, seats, pocket }) =>
    seats.map(({ bets }) => ({
      stakedCents: sumOf(bets, (bet) => bet.cents),
      netCents: pocket === null ? null : sumOf(bets, (bet) => betNetCents(rules, bet, pocket)),
    })),
  isFinished: ({ pocket }) => pocket !== null,
  outcome: ({ pocket }) => pocket,
  coverage: ({ rules, seats }) => ({
    outcomes: WHEELS[rules.wheel].length,
    backed: seats.map(({ bets }) => [
      ...new Set(bets.flatMap(({ spot }) => spotNamed(rules, spot).pockets)),
    ]),
  }),
  story: ({ rules, seats, pocket }) => ({
    kind: 'roulette',
    pocket,
    bets: seats.flatMap(({ seat, bets }) =>
      bets.map((bet) => ({
        seat,
        ...namesOf(spotNamed(rules, bet.spot)),
        cents: bet.cents,
        netCents: pocket === null ? null : betNetCents(rules, bet, pocket),
      })),
    ),
  }),
};

function betsAt({ seats }: RouletteRecord, position: number): Bet[] {
  return must(seats[position], 'seat').bets;
}

const wheel: DealerMode<RouletteRecord> = {
  ...spins,
  recordKind: 'roulette',
  marks: (record) => ({
    'mark-pocket'({ pocket }) {
      checkPocket(record.rules, pocket);
      record.pocket = pocket;
    },
  }),
  unfinished: msg`Tap the winning number first.`,
  payoutEvents: (record) => [landing(record)],
  bets: betsAt,
  chips: betsAt,
  replaceBets({ seats }, position, bets) {
    must(seats[position], 'seat').bets = bets;
  },
  view: ({ pocket }) => ({ kind: 'wheel', pocket }),
  correctionView: ({ rules, pocket }) => ({
    kind: 'wheel',
    wheel: rules.wheel,
    pocket,
    spots: [...layoutOf(rules).values()].map((spot) => ({
      id: spot.id,
      ...namesOf(spot),
      pockets: spot.pockets,
    })),
  }),
};

export const roulette: Game<RouletteRecord> = {
  ...spins,
  id: 'roulette',
  name: msg`Roulette`,
  nameInSentence: msg`roulette`,
  lesson: rouletteLesson,
  terms: (settings) => ({
    rules: settings.roulette,
    minCents: settings.rouletteMinCents,
    maxCents: settings.rouletteMaxCents,
    betSeconds: settings.rouletteBetSeconds,
  }),
  rulesText(settings) {
    const { title, points } = rouletteSection(settings.roulette, settings);
    // A screen has a table of every bet in place of this.
    const pays = t`One number pays 35 to 1, and a dozen or a column 2 to 1. Red, black, odd, even and either half pay 1 to 1.`;
    return [{ title, points: points.toSpliced(1, 0, pays) }];
  },

  checkBet({ spot, cents }, rules, { rouletteInsideMaxCents }) {
    if (!isInside(spotNamed(rules, spot)) || cents <= rouletteInsideMaxCents) return;
    const most = moneyText(rouletteInsideMaxCents);
    throw new Refusal(
      'limit',
      msg`At most ${most} on one spot among the numbers. Try a smaller chip or another spot.`,
    );
  },

  play(unspun, _, { random }) {
    const pocket = drawPocket(unspun.rules, random);
    const record = { ...unspun, pocket };
    return { record, events: [{ type: 'spin', pocket }, landing(record)] };
  },

  view(record, scene): SpinView | null {
    const { pocket, rules } = record;
    if (pocket === null || scene.isOpen) return null;
    const bets = settledBets(record, pocket).filter(({ seat }) => scene.isSeated(seat));
    return { pocket, wheel: rules.wheel, bets };
  },

  keepsResults: (before, after) => before.wheel === after.wheel,
  dealerModes: { wheel },
  shared: sharedSpin,
};
