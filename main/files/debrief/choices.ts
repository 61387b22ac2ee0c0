import * as Plot from '@observablehq/plot';
import type { Debrief, Style, StyleResult } from '../../contract/lesson/debrief';
import { axisDollars, counted, mistakeText } from '../../contract/lesson/lesson-text';
import { moneyText, sumOf } from '../../contract/money';
import { figure, INK } from './figure';
import { figureOf, paragraph, percent, section, table } from './section';

const MOST_LISTED = 8;

const STYLE_NAMES: Record<Style, string> = {
  timid: 'Timid',
  chart: 'Chart-following',
  bold: 'Bold',
};
const STYLE_PLAY: Record<Style, string> = {
  timid: 'at blackjack, never risking a bust, a double or a split',
  chart: 'at blackjack, as the coach advises',
  bold: 'on a dozen at roulette',
};

export function mistakesSection({ mistakes, players, parts }: Debrief): string {
  const title = 'The commonest mistakes';
  const decisions = sumOf(players, (player) => player.decisions);
  if (decisions === 0) return '';
  const opening = `The players made ${counted(decisions, 'blackjack decision')}`;
  if (mistakes.length === 0) return section(title, [paragraph(`${opening}, and no mistakes.`)]);
  const listed = mistakes.slice(0, MOST_LISTED).map((mistake) => ({
    ...mistake,
    label: `${mistakeText(mistake)} (best: ${mistake.best})`,
    figures: `${moneyText(mistake.costCents)}, made ${mistake.count === 1 ? 'once' : counted(mistake.count, 'time')}`,
  }));
  const at = { x: 'costCents', y: 'label' };
  const chart = figure(listed.map(({ label, figures }) => `${label}: ${figures}.`).join(' '), {
    ...{ height: 46 + 25 * listed.length, marginTop: 4, marginLeft: 300, marginRight: 150 },
    x: { label: 'Expected cost, all times together', ticks: 3, tickFormat: axisDollars },
    y: { label: null, domain: listed.map(({ label }) => label), grid: false, tickSize: 0 },
    marks: [
      Plot.barX(listed, { ...at, fill: INK.red, insetTop: 2, insetBottom: 2 }),
      Plot.text(listed, { ...at, text: 'figures', textAnchor: 'start', dx: 6 }),
      Plot.ruleX([0]),
    ],
  });
  const count = sumOf(mistakes, (mistake) => mistake.count);
  const dearest = mistakes.reduce((a, b) => (b.costCents > a.costCents ? b : a));
  const words = paragraph(
    `${opening}, with ${counted(count, 'mistake')} among them (${percent(count / decisions)}).`,
    `Mistakes cost ${moneyText(-parts.choicesCents)} in all, beside ${moneyText(-parts.edgeCents)} for the house edge at both games.`,
    `The costliest kind was <b>${mistakeText(dearest).toLowerCase()}</b>, at ${moneyText(dearest.costCents)}.`,
    'A cost is what the choice loses on average against the best one, whatever card came next.',
  );
  return section(
    title,
    [chart, words],
    'Someone makes one of these choices and wins the hand. Was it still a mistake?',
  );
}

/** The best style by a measure, or null if the re-runs cannot tell it from the next best. */
function clearLeader(
  styles: StyleResult[],
  measure: (style: StyleResult) => [number, number],
): string | null {
  const [first, second] = styles.toSorted((a, b) => measure(b)[0] - measure(a)[0]);
  const [[best, bestMargin], [next, nextMargin]] = [measure(first!), measure(second!)];
  return best - next > bestMargin + nextMargin ? STYLE_NAMES[first!.style].toLowerCase() : null;
}

function moral(styles: StyleResult[]): string {
  const prize = clearLeader(styles, (style) => [style.prizeShare, style.prizeMargin]);
  const mean = clearLeader(styles, (style) => [style.meanCents, style.meanMarginCents]);
  const poorest = clearLeader(styles, (style) => [-style.meanCents, style.meanMarginCents]);
  if (!prize) return 'No style takes a prize clearly more often than the others.';
  const opening = `<b>The ${prize} players take a prize most often</b>`;
  const lesson =
    'The best play on average is not the best play for a prize: a prize rewards only the very top, and big swings reach it more often.';
  if (prize === poorest) return `${opening}, yet they keep the least on average. ${lesson}`;
  if (prize === mean)
    return `${opening}, and at this size and these limits they also keep the most on average.`;
  if (mean) return `${opening}, yet the ${mean} players keep the most on average. ${lesson}`;
  return `${opening}. The average balances are too close to rank.`;
}

export function rerunSection({ rerun, settings }: Debrief): string {
  const { styles, players, roundsEach, fairs } = rerun;
  const top = settings.prizeCount === 1 ? 'first place' : `the top ${settings.prizeCount}`;
  const evenShare = settings.prizeCount / players;
  const at = { x: 'prizeShare', y: ({ style }: StyleResult) => STYLE_NAMES[style] };
  const decimals = evenShare < 0.01 ? 3 : 1;
  const chart = figure(
    `How often a player of each style reaches ${top}`,
    {
      ...{ height: 140, marginTop: 4, marginLeft: 110, marginRight: 60 },
      x: {
        label: `One player's chance of ${top}`,
        ticks: 6,
        tickFormat: (share: number) => `${Number((100 * share).toPrecision(3))}%`,
      },
      y: { label: null, domain: styles.map(at.y), grid: false, tickSize: 0, padding: 0.25 },
      marks: [
        Plot.barX(styles, { ...at, fill: '#5f9a83' }),
        Plot.ruleX([0]),
        Plot.ruleX([evenShare], { strokeDasharray: '5 3', strokeWidth: 1.5 }),
        Plot.text(styles, {
          ...at,
          text: ({ prizeShare }: StyleResult) => percent(prizeShare, decimals),
          ...{ textAnchor: 'start', dx: 6, fontWeight: 700, fill: INK.text, stroke: 'white' },
        }),
      ],
    },
    [['dashes', INK.text, 'If prizes were drawn from a hat']],
  );
  const rows = styles.map((result) => [
    `<b>${STYLE_NAMES[result.style]}:</b> ${moneyText(result.betCents)} ${STYLE_PLAY[result.style]}${result.goalCents ? `, stopping at ${moneyText(result.goalCents)}` : ''}`,
    `${percent(result.prizeShare, decimals)} ± ${percent(result.prizeMargin, decimals)}`,
    `${moneyText(result.meanCents)} ± ${moneyText(result.meanMarginCents)}`,
    percent(result.brokeShare, 0),
  ]);
  return section(
    'If we ran it again',
    [
      paragraph(
        rerun.imagined &&
          'This fair is too small to re-run as a contest, so we imagine a full class.',
        `A computer played the fair ${figureOf(fairs)} times, with its rules and limits: ${counted(players, 'player')}, a third in each style, each with ${moneyText(settings.startingCents)} and up to ${counted(roundsEach, 'round')}${rerun.imagined ? '' : ', the average here'}.`,
      ),
      chart,
      table(['Style', 'Takes a prize', 'Mean balance', 'Broke'], rows),
      paragraph(
        moral(styles),
        'Other styles would give other figures. Each ± is two standard errors of the simulation.',
      ),
    ],
    'Would you play boldly if the money were real and you kept it? What prize rule would reward good play?',
  );
}
