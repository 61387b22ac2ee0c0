import * as Plot from '@observablehq/plot';
import { colourOf } from '../../contract/games/roulette';
import type { Debrief, RateCheck, WheelCheck } from '../../contract/lesson/debrief';
import { aCard, axisCount, counted, faceOf } from '../../contract/lesson/lesson-text';
import { sumOf } from '../../contract/money';
import { figure, INK } from './figure';
import type { KeyEntry } from './figure';
import { figureOf, paragraph, percent, pValue, section } from './section';

const SURPRISING = 0.05;
/** With fewer expected than this, a test has little power. */
const FEW_EXPECTED = 5;
const POCKET_INK = { red: INK.red, black: INK.text, green: '#0c7d45' };

const RATE_KEY: KeyEntry[] = [
  ['dot', INK.green, 'At this fair'],
  ['line', INK.gold, 'Exact chance'],
  ['area', INK.band, 'Where chance alone lands at least 95 times in 100'],
];

const share = (key: 'low' | 'high' | 'hits') => (check: RateCheck) => check[key] / check.trials;
const wholePercent = (value: number): string => `${figureOf(100 * value)}%`;

export function naturalsSection({ naturals }: Debrief): string {
  const { hits, trials, chance, low, high, p } = naturals;
  if (trials === 0) return '';
  const chart = figure(
    'The share of hands that were naturals, beside the exact chance',
    {
      ...{ height: 76, marginTop: 6 },
      x: { label: 'Share of hands', zero: true, nice: true, tickFormat: wholePercent },
      y: { grid: false },
      marks: [
        Plot.barX([naturals], { x1: share('low'), x2: share('high'), fill: INK.band, inset: 2 }),
        Plot.tickX([chance], { stroke: INK.gold, strokeWidth: 2.5 }),
        Plot.dotX([naturals], { x: share('hits'), fill: INK.green, r: 5.5 }),
      ],
    },
    RATE_KEY,
  );
  const words = paragraph(
    `A natural is 21 in the first two cards, and its chance is ${percent(chance, 2)}.`,
    `The players had <b>${figureOf(hits)}</b> in ${counted(trials, 'hand')}, against ${figureOf(trials * chance)} expected; anything from ${figureOf(low)} to ${figureOf(high)} is ordinary.`,
    p < SURPRISING
      ? `That is unusual (exact binomial test, ${pValue(p)}), though up to 1 honest fair in 20 lands outside the range.`
      : `That fits the odds (exact binomial test, ${pValue(p)}).`,
    trials * chance < FEW_EXPECTED && 'So few hands could reveal only a wildly crooked shoe.',
  );
  return section('Naturals', [chart, words]);
}

export function bustsSection({ busts }: Debrief): string {
  const seen = busts.filter(({ trials }) => trials > 0);
  if (seen.length === 0) return '';
  const hasLongCounts = seen.some(({ trials }) => trials >= 100);
  const x = ({ upcard, hits, trials }: Debrief['busts'][number]): string =>
    `${faceOf(upcard)}\n${figureOf(hits)} of${hasLongCounts ? '\n' : ' '}${figureOf(trials)}`;
  const chart = figure(
    'How often the dealer bust from each up card, beside the exact chance',
    {
      ...{ height: 340, marginBottom: 60 },
      x: {
        type: 'band',
        label: "Dealer's up card",
        domain: busts.map(x),
        padding: 0.45,
        labelOffset: 58,
      },
      y: { label: 'Dealer busts', zero: true, nice: true, ticks: 5, tickFormat: wholePercent },
      marks: [
        Plot.barY(seen, { x, y1: share('low'), y2: share('high'), fill: INK.band }),
        Plot.ruleY([0]),
        Plot.tickY(seen, { x, y: 'chance', stroke: INK.gold, strokeWidth: 2.5 }),
        Plot.dot(seen, { x, y: share('hits'), fill: INK.green, r: 5 }),
      ],
    },
    RATE_KEY,
  );
  const outside = seen.filter(({ p }) => p < SURPRISING);
  const oddest = seen.reduce((a, b) => (b.p < a.p ? b : a));
  const overall = Math.min(1, oddest.p * seen.length);
  const expected = sumOf(seen, ({ trials, chance }) => trials * chance);
  const words = paragraph(
    `The dealer had no natural and played the hand out ${counted(
      sumOf(seen, ({ trials }) => trials),
      'time',
    )}, and bust in <b>${figureOf(sumOf(seen, ({ hits }) => hits))}</b> against ${figureOf(expected)} expected.`,
    outside.length === 0
      ? 'Every up card is within its range.'
      : `The count is outside its range with ${outside.map(({ upcard }) => aCard(upcard)).join(' or ')} showing. Allowing for having looked at ${counted(seen.length, 'card')}, that is ${overall < SURPRISING ? 'still unusual' : 'no surprise'} (Bonferroni, ${pValue(overall)}).`,
    seen.some(({ trials, chance }) => trials * chance < FEW_EXPECTED) &&
      'A tall range means few hands, which say little about the true chance.',
  );
  return section(
    'Dealer busts',
    [chart, words],
    'The strategy chart stands on 13 against a 6, but hits it against a 7. How do these chances explain that?',
  );
}

export function pocketsSection(check: WheelCheck): string {
  const { pockets, spins, low, high, chiSquare, p } = check;
  const expected = spins / pockets.length;
  const fill = ({ pocket }: { pocket: string }): string => POCKET_INK[colourOf(pocket)];
  const chart = figure(
    'How often the ball landed in each pocket',
    {
      ...{ height: 210, marginLeft: 44, marginRight: 4 },
      x: {
        type: 'band',
        label: 'Pocket',
        domain: pockets.map(({ pocket }) => pocket),
        tickSize: 0,
        padding: 0.25,
      },
      y: { label: 'Hits', tickFormat: axisCount, ticks: 5, tickSize: 0 },
      color: { type: 'identity' },
      marks: [
        Plot.rect([check], { y1: 'low', y2: 'high', fill: INK.band }),
        Plot.barY(pockets, { x: 'pocket', y: 'hits', fill }),
        Plot.ruleY([0]),
        Plot.ruleY([expected], { stroke: INK.gold, strokeWidth: 2.5 }),
      ],
    },
    [
      ['line', INK.gold, 'Expected'],
      ['area', INK.band, 'Where one pocket lands at least 95 times in 100'],
    ],
  );
  const most = Math.max(...pockets.map(({ hits }) => hits));
  const missed = pockets.filter(({ hits }) => hits === 0).length;
  const expectedMissed = pockets.length * (1 - 1 / pockets.length) ** spins;
  const test = `chi-square ${chiSquare.toFixed(1)}, ${pValue(p)}`;
  const words = paragraph(
    `In ${counted(spins, 'spin')}, each of the ${pockets.length} pockets could expect ${expected.toFixed(expected < 1 ? 2 : 1)} hits, and from ${figureOf(low)} to ${figureOf(high)} is ordinary. The busiest had ${figureOf(most)}.`,
    missed > 0 &&
      `The ball never landed in ${counted(missed, 'pocket')}, against ${figureOf(expectedMissed)} expected.`,
    'With so many pockets, one or two may stray from the range by chance.',
    p < SURPRISING
      ? `Taken together, the counts are more uneven than a fair wheel usually gives (${test}), though up to 1 fair wheel in 20 does that.`
      : `Taken together, the counts fit a fair wheel (${test}), though ${check.simulated ? 'with so few spins a' : 'a slightly'} biased one could pass too.`,
    check.simulated &&
      'There are too few spins for the usual chi-square table, so p comes from simulated fair wheels.',
  );
  return section(
    `Pockets of the ${check.wheel} wheel`,
    [chart, words],
    'One friend backs the busiest pocket because it is "hot". Another backs the quietest because it is "due". What do you tell them?',
  );
}
