import * as Plot from '@observablehq/plot';
import type { Debrief } from '../../contract/lesson/debrief';
import { bandCents } from '../../contract/lesson/lesson';
import type { TakePoint } from '../../contract/lesson/lesson';
import {
  axisCount,
  axisDollars,
  counted,
  roughDollars,
  upOrDown,
} from '../../contract/lesson/lesson-text';
import { moneyText } from '../../contract/money';
import type { Game } from '../../contract/table';
import { figure, INK } from './figure';
import { paragraph, percent, section } from './section';

/** Below this, the sum of the rounds is far from a bell curve. */
const FEW_ROUNDS = 30;

const QUESTIONS: Record<Game, string> = {
  blackjack:
    'With four times as many rounds, the expected take is four times as large, but the band is only twice as wide. What does that mean for a casino, and for a player?',
  roulette: 'Can any way of placing or sizing bets turn a sum of losing bets into a winning one?',
};

function takeChart(game: Game, take: TakePoint[]): string {
  const edgeOfBand = (side: number) => (point: TakePoint) =>
    point.expectedCents + side * bandCents(point);
  const x = 'rounds';
  return figure(
    `The house's actual and expected take at ${game}`,
    {
      height: 230,
      x: { label: 'Table rounds', tickFormat: axisCount },
      y: { label: "The house's take", tickFormat: axisDollars, nice: true, ticks: 6 },
      marks: [
        Plot.areaY(take, { x, y1: edgeOfBand(-1), y2: edgeOfBand(1), fill: INK.band }),
        Plot.ruleY([0]),
        Plot.line(take, { x, y: 'expectedCents', stroke: INK.gold, strokeDasharray: '5 3' }),
        Plot.line(take, { x, y: 'actualCents', stroke: INK.green, strokeWidth: 2.2 }),
      ],
    },
    [
      ['line', INK.green, 'Actual'],
      ['dashes', INK.gold, 'Expected'],
      ['area', INK.band, 'Two standard deviations either side'],
    ],
  );
}

function outlook(end: TakePoint): string | false {
  if (end.expectedCents <= 0 || end.variance === 0) return false;
  const rounds = end.rounds * (bandCents(end) / end.expectedCents) ** 2;
  if (rounds <= end.rounds) {
    return 'The whole band now lies above $0: after this much play, the house seldom loses.';
  }
  const roughly = Math.max(Number(rounds.toPrecision(2)), end.rounds + 1);
  return `With play like this, it takes about ${counted(Math.ceil(roughly), 'round')} for the whole band to rise above $0.`;
}

export function takeSection({ take }: Debrief, game: Game): string {
  const title = `The house at ${game}`;
  const end = take[game].at(-1)!;
  const isInside = Math.abs(end.actualCents - end.expectedCents) <= bandCents(end) + 0.5;
  const from = game === 'blackjack' ? "its edge and the players' mistakes" : 'its edge';
  const words = paragraph(
    `Players bet ${moneyText(end.stakedCents)} in ${counted(end.rounds, 'round')}.`,
    `From ${from} the house could expect ${moneyText(end.expectedCents)} (${percent(end.expectedCents / end.stakedCents, 2)} of the bets), give or take ${roughDollars(bandCents(end))}.`,
    `It ended <b>${upOrDown(end.actualCents)}</b>,`,
    isInside
      ? 'inside the band, as about 19 fairs in 20 do.'
      : 'outside the band, as about 1 fair in 20 does by chance alone.',
    end.rounds < FEW_ROUNDS
      ? 'With so few rounds the band is only a rough guide, above all for long-shot bets.'
      : outlook(end),
  );
  return section(title, [takeChart(game, take[game]), words], QUESTIONS[game]);
}
