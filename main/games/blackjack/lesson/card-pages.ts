// The appendix's tests of whether the cards fell as they should.
import { plural, t } from '@lingui/core/macro';
import { faceOf } from '../../../contract/games/mistake-text';
import { numberText, percentText, pValueText } from '../../../contract/lesson/lesson-text';
import type { Page } from '../../../contract/lesson/pages';
import { sumOf } from '../../../contract/money';
import { rateChart, UNUSUAL } from '../../statistics';
import type { RateCheck } from '../../statistics';
import type { BustCheck, CardCounts } from './card-counts';

/** With fewer expected than this, a test has little power. */
const FEW_EXPECTED = 5;

function naturalsPage({ hits, trials, chance, low, high, p }: RateCheck): Page {
  const [share, expected, test] = [
    percentText(chance, 2),
    numberText(trials * chance, 2),
    pValueText(p),
  ];
  return {
    title: t`Naturals`,
    text: [
      t`A natural is 21 in the first two cards, and its chance is ${share}.`,
      t`The players had ${plural(hits, { one: '# natural', other: '# naturals' })} in ${plural(trials, { one: '# hand', other: '# hands' })}, against ${expected} expected.`,
      high > low && t`Anything from ${low} to ${high} is ordinary.`,
      p < UNUSUAL
        ? t`The count is unusual (exact binomial test, ${test}), though up to 1 honest fair in 20 gives an unusual one.`
        : t`The count fits the odds (exact binomial test, ${test}).`,
      trials * chance < FEW_EXPECTED && t`So few hands could reveal only a wildly crooked shoe.`,
    ],
  };
}

function bustsPage(seen: BustCheck[]): Page {
  const outside = seen.filter(({ p }) => p < UNUSUAL).length;
  const overall = Math.min(1, seen.length * Math.min(...seen.map(({ p }) => p)));
  const test = pValueText(overall);
  const hands = sumOf(seen, ({ trials }) => trials);
  const busts = numberText(sumOf(seen, ({ hits }) => hits));
  const expected = numberText(sumOf(seen, ({ trials, chance }) => trials * chance));
  return {
    title: t`Dealer busts`,
    charts: [
      rateChart(
        {
          label: t`How often the dealer bust from each up card`,
          x: t`Dealer's up card`,
          y: t`Dealer busts`,
        },
        seen.map((check) => [faceOf(check.upcard), check]),
      ),
    ],
    text: [
      t`The dealer had no natural and played out ${plural(hands, { one: '# hand', other: '# hands' })}, and bust in ${busts} against ${expected} expected.`,
      plural(outside, {
        0: 'No up card is outside its range.',
        one: '# up card is outside its range.',
        other: '# up cards are outside their ranges.',
      }),
      outside > 0 &&
        (overall < UNUSUAL
          ? t`That is unusual, even allowing for the number of cards tested (Bonferroni, ${test}).`
          : t`Allowing for the number of cards tested, that is no surprise (Bonferroni, ${test}).`),
      seen.some(({ trials, chance }) => trials * chance < FEW_EXPECTED) &&
        t`A tall range means few hands, which say little about the true chance.`,
    ],
  };
}

export function cardPages({ naturals, busts }: ReturnType<CardCounts['checks']>): Page[] {
  const seen = busts.filter(({ trials }) => trials > 0);
  return [
    ...(naturals.trials > 0 ? [naturalsPage(naturals)] : []),
    ...(seen.length > 0 ? [bustsPage(seen)] : []),
  ];
}
