// The stalls' part in the lesson. A play's record keeps its odds, so nothing is analysed again.
import { msg, t } from '@lingui/core/macro';
import type { SettledStallBet, StallRecord } from '../../../contract/games/stall-design';
import type { StallResults } from '../../../contract/games/stall-results';
import { numberText, percentText } from '../../../contract/lesson/lesson-text';
import type { Exercise, Page } from '../../../contract/lesson/pages';
import { moneyText, signedMoneyText, sumOf } from '../../../contract/money';
import type { Appraisal, GameLesson, HomeworkRow, SeatAppraisal, Study } from '../../game-lesson';
import { betAt, settledBets } from '../record';
import { takingsPage } from './pages';
import { expectedNetCents, StallTally, varianceOf } from './tally';

/** As many as a slide holds. */
const STALLS_A_PAGE = 8;

interface PlayAppraisal extends Appraisal {
  seats: (SeatAppraisal & { bets: SettledStallBet[] })[];
  record: StallRecord;
}

function appraise(record: StallRecord): PlayAppraisal {
  const { rules } = record;
  const settled = settledBets(record);
  const seats = record.seats.flatMap(({ playerId, seat }) => {
    if (playerId === null) return [];
    const bets = settled.filter((bet) => bet.seat === seat);
    return {
      ...{ playerId, seat, bets },
      betCents: sumOf(bets, ({ cents }) => cents),
      netCents: sumOf(bets, ({ netCents }) => netCents),
      edgeCents: sumOf(bets, (bet) => expectedNetCents(rules, bet) ?? 0),
      variance: varianceOf(rules, bets),
    };
  });
  const all = seats.flatMap(({ bets }) => bets);
  return { record, seats, variance: varianceOf(rules, all) };
}

function rows({ record: { rules }, seats }: PlayAppraisal, position: number): HomeworkRow[] {
  return seats[position]!.bets.map((bet) => {
    const { name, prizes } = betAt(rules, bet.spot);
    return {
      bet_dollars: bet.cents / 100,
      expected_dollars: (expectedNetCents(rules, bet) ?? 0) / 100,
      net_dollars: bet.netCents / 100,
      stall: rules.name,
      stall_bet: name,
      stall_prize: bet.prize === null ? undefined : prizes[bet.prize]?.name,
    };
  });
}

type Played = { name: string } & StallResults;

function sideBySide(stalls: Played[]): Page {
  const row = ({ name, path }: Played): string[] => {
    const { plays, stakedCents, takingsCents, expected } = path.at(-1)!;
    const cents = expected?.cents ?? 0;
    const edge = percentText(cents / stakedCents);
    return [name, numberText(plays), edge, signedMoneyText(cents), signedMoneyText(takingsCents)];
  };
  return {
    title: t`The stalls: theory and results`,
    text: [t`Each stall could expect its house edge times all that players paid it.`],
    table: {
      headings: [t`Stall`, t`Plays`, t`House edge`, t`Expected`, t`Actual`],
      rows: stalls.map(row),
    },
    point: t`The more a stall is played, the nearer the share that it keeps comes to its edge.`,
  };
}

function exercise({ name, path }: Played): Exercise {
  const { stakedCents, takingsCents } = path.at(-1)!;
  const [paid, made] = [moneyText(stakedCents), signedMoneyText(takingsCents)];
  return {
    id: 'stall-share',
    question: t`Players paid ${paid} to play ${name}, and the stall made ${made}. What percentage did it keep?`,
    answer: `${made} ÷ ${paid} ≈ ${percentText(takingsCents / stakedCents)}`,
    source: t`Add up bet_dollars and net_dollars for the stall. What players lost, the stall made.`,
  };
}

function study(): Study<PlayAppraisal> {
  const tallies = new Map<number, { name: string; tally: StallTally }>();
  return {
    add({ record: { rules }, seats }) {
      const bets = seats.flatMap((seat) => seat.bets);
      if (bets.length === 0) return;
      const tally = tallies.get(rules.stallId)?.tally ?? new StallTally();
      tallies.set(rules.stallId, { name: rules.name, tally });
      tally.add(rules, bets);
    },
    findings() {
      const stalls = [...tallies.values()]
        .map(({ name, tally }): Played => ({ name, ...tally.results() }))
        .sort((a, b) => b.path.at(-1)!.plays - a.path.at(-1)!.plays);
      if (!stalls[0]) return {};
      const tables = Array.from({ length: Math.ceil(stalls.length / STALLS_A_PAGE) }, (_, page) =>
        sideBySide(stalls.slice(page * STALLS_A_PAGE, (page + 1) * STALLS_A_PAGE)),
      );
      return {
        pages: {
          'large-numbers': tables,
          appendix: stalls.map((stall) => takingsPage(stall.name, stall)),
        },
        exercises: { 'large-numbers': [exercise(stalls[0])] },
        notes: [
          t`In a stall's game, the stall is the house. Its range of luck takes different bets on one play to be independent. Games of skill have no odds, so they are only in the balances.`,
        ],
      };
    },
  };
}

export const stallLesson: GameLesson<StallRecord, PlayAppraisal> = {
  appraise,
  hasOdds: ({ rules }) => rules.odds !== null,
  homework: {
    columns: {
      stall: msg`A stall's game has a row for each bet. This is the game's name.`,
      stall_bet: msg`Stalls: the bet that was chosen.`,
      stall_prize: msg`Stalls: the prize that was won, if any.`,
    },
    rows,
  },
  study,
};
