// Which style of play takes the prizes, and which keeps its money, when the fair is run again.
import { plural, t } from '@lingui/core/macro';
import { numberText } from '../../contract/lesson/lesson-text';
import type { Chart, Page } from '../../contract/lesson/pages';
import { moneyText, signedMoneyText } from '../../contract/money';
import type { Settings } from '../../contract/settings';
import type { Rerun, StyleResult } from '../rerun';

/** The best style by a measure and its margin, or null if the re-runs cannot tell it from the next. */
function clearLeader(
  styles: StyleResult[],
  measure: (style: StyleResult) => [number, number],
): StyleResult | null {
  const [first, second] = styles.toSorted((a, b) => measure(b)[0] - measure(a)[0]);
  const [[best, bestMargin], [next, nextMargin]] = [measure(first!), measure(second!)];
  return best - next > bestMargin + nextMargin ? first! : null;
}

function moralOf(styles: StyleResult[], startingCents: number): string {
  const leader = clearLeader(styles, (style) => [style.prizeShare, style.prizeMargin]);
  if (!leader) return t`No style took a prize clearly more often than the others.`;
  const { name: players, meanCents, meanMarginCents, swingCents } = leader;
  const loss = moneyText(startingCents - Math.round(meanCents));
  const sentences = [
    meanCents + meanMarginCents < startingCents
      ? t`${players} took a prize most often, yet lost ${loss} each on average.`
      : t`${players} took a prize most often.`,
    styles.every((style) => style.swingCents <= swingCents)
      ? t`Their money swung the most. Only the very top wins a prize, so big swings help, but they do nothing for the expected value.`
      : t`Here the biggest swings did not win the most prizes. They help most when a few prizes are shared among many players.`,
  ];
  return sentences.join(' ');
}

/** Not a percentage, which would round a rare prize to 0% and read as impossible. */
function prizesText({ prizeShare }: StyleResult): string {
  if (prizeShare === 0) return t`None`;
  const tries = numberText(Number((1 / prizeShare).toPrecision(2)));
  return t`1 in ${tries}`;
}

function chartsOf(styles: StyleResult[], startingCents: number): Chart[] {
  const bars = (
    label: string,
    unit: 'percent' | 'money',
    ink: 'green' | 'red',
    measure: (style: StyleResult) => [number, string],
  ): Chart => {
    const spans = styles.map((style): [string, number, number] => {
      const [height, words] = measure(style);
      return [`${style.name}\n${words}`, 0, height];
    });
    const x = { unit: 'name' as const, domain: spans.map(([name]) => name) };
    return { label, x, y: { label, unit }, marks: [{ shape: 'bars', ink, spans }] };
  };
  return [
    bars(t`Took a prize`, 'percent', 'green', (style) => [style.prizeShare, prizesText(style)]),
    bars(t`Average result`, 'money', 'red', ({ meanCents }) => {
      const cents = Math.round(meanCents) - startingCents;
      return [cents, signedMoneyText(cents)];
    }),
  ];
}

export function boldPlayPage(rerun: Rerun, { startingCents, prizeCount }: Settings): Page {
  const { styles, players, roundsEach } = rerun;
  const [fairs, start] = [numberText(rerun.fairs), moneyText(startingCents)];
  return {
    title: t`Does bold play pay?`,
    text: [
      rerun.imagined &&
        t`This fair is too small to re-run as a contest, so we imagine a full class.`,
      t`A computer ran the fair ${fairs} times, with ${plural(players, { one: '# player', other: '# players' })} and ${plural(prizeCount, { one: '# prize', other: '# prizes' })}. Each player had ${start} and up to ${plural(roundsEach, { one: '# round', other: '# rounds' })}.`,
      ...styles.map(({ plan }) => plan),
      styles.some(({ prizeShare }) => prizeShare === 0) && t`"None" means rare, not impossible.`,
    ],
    charts: chartsOf(styles, startingCents),
    point: moralOf(styles, startingCents),
  };
}
