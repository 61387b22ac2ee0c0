// A stall's results as pages of a lesson, for the debrief and for the stall's own printed report.
import { t } from '@lingui/core/macro';
import type { StallResults, TakingsPoint } from '../../../contract/games/stall-results';
import {
  betHeading,
  countCells,
  countHeadings,
  runningAverage,
  sharingWords,
  takingsWords,
} from '../../../contract/games/stall-verdict';
import type { Chart, Mark, Page } from '../../../contract/lesson/pages';

function averageChart(path: TakingsPoint[]): Chart {
  const { points, domain } = runningAverage(path);
  const known = points.flatMap(({ plays, theory }) => (theory ? [{ plays, ...theory }] : []));
  const theory: Mark[] = [
    {
      ...{ shape: 'band', ink: 'sand', name: t`Usual range of luck` },
      spans: known.map(({ plays, low, high }) => [plays, low, high]),
    },
    {
      ...{ shape: 'dashes', ink: 'gold', name: t`House edge` },
      points: known.map(({ plays, share }) => [plays, share]),
    },
  ];
  const seen: Mark = {
    shape: points.length > 1 ? 'line' : 'dots',
    ...{ ink: 'green', name: t`Running average` },
    points: points.map(({ plays, share }) => [plays, share]),
  };
  return {
    label: t`The share of the money paid that the stall has kept, play by play`,
    x: { label: t`Plays`, unit: 'count' },
    y: { label: t`Share that the stall kept`, unit: 'percent', domain },
    marks: [...(known.length > 0 ? theory : []), seen],
  };
}

export function takingsPage(title: string, { path }: StallResults): Page {
  const end = path.at(-1);
  if (!end) return { title, text: [t`Nobody has played it yet.`] };
  return { title, text: takingsWords(end), charts: [averageChart(path)] };
}

export function countPages({ bets }: StallResults): Page[] {
  return bets.map((bet) => ({
    title: betHeading(bet, bets),
    text: [sharingWords(bet)],
    table: {
      headings: countHeadings(bet.prizes.some(({ chance }) => chance !== null)),
      rows: bet.prizes.map((prize) => countCells(prize, bet.plays)),
    },
  }));
}
