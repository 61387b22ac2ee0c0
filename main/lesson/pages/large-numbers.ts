// Lesson 2: the average closes in on the expected value, while the total strays further from it.
import { plural, t } from '@lingui/core/macro';
import { bandCents, partsCents } from '../../contract/lesson/lesson';
import type { TakePoint } from '../../contract/lesson/lesson';
import {
  numberText,
  percentText,
  roughDollars,
  signedPercentText,
} from '../../contract/lesson/lesson-text';
import type { Chart, Exercise, Mark, Page, Point } from '../../contract/lesson/pages';
import { moneyText, signedMoneyText, sumOf } from '../../contract/money';
import type { Facts } from '../debrief';
import { playOn } from '../play-on';

const TIMES_AS_LONG = [1, 10, 1000];
const SEEDS = [1, 2, 3, 4, 5, 6];
/** Below this, the sum of the rounds is far from a bell curve. */
export const FEW_ROUNDS = 30;

// The take is the house's, so each of these turns it round to the players' side.
const averageOf = (point: TakePoint): number => -point.actualCents / point.stakedCents;
const expectedOf = (point: TakePoint): number => -point.expectedCents / point.stakedCents;
const rangeOf = (point: TakePoint): number => bandCents(point) / point.stakedCents;
const luckOf = (point: TakePoint): number => point.expectedCents - point.actualCents;

function edgeOf({ take, games }: Facts): number {
  const cents = sumOf(games, (game) => (game.houseEdge ?? 0) * game.take.at(-1)!.stakedCents);
  return -cents / take.at(-1)!.stakedCents;
}

/**
 * How far the average's axis runs on each side of the expected value. It is the fair's own, so that
 * the narrowing can be seen, until the band would be no more than a line.
 */
function reachOf(facts: Facts, runs: TakePoint[][]): { reach: number; isZoomed: boolean } {
  const end = facts.take.at(-1)!;
  const reachFor = (ends: TakePoint[], ranges: number): number =>
    Math.max(
      0.0001,
      ranges * rangeOf(ends[0]!),
      ...ends.map((point) => 1.3 * Math.abs(averageOf(point) - expectedOf(point))),
    );
  const own = Math.max(reachFor([end], 2), 1.3 * Math.abs(edgeOf(facts) - expectedOf(end)));
  const ends = runs.map((run) => run.at(-1)!);
  const close = ends.length > 0 ? reachFor(ends, 5) : own;
  const isZoomed = 4 * close < own;
  return { reach: isZoomed ? close : own, isZoomed };
}

function chartsOf(facts: Facts, runs: TakePoint[][], reach: number): Chart[] {
  const { take, games } = facts;
  const end = take.at(-1)!;
  const played = take.slice(1);
  const whole = [...played, ...(runs[0]?.slice(1) ?? [])];
  const along = (points: TakePoint[], y: (point: TakePoint) => number): Point[] =>
    points.map((point) => [point.rounds, y(point)]);
  const paths = (real: TakePoint[], y: (point: TakePoint) => number): Mark[] => [
    ...(runs.length > 0
      ? [
          {
            shape: 'threads',
            ink: 'blue',
            name: t`Imagined`,
            paths: runs.map((run) => along(run, y)),
          } as const,
        ]
      : []),
    {
      shape: real.length > 1 ? 'line' : 'dots',
      ink: 'green',
      name: t`Our fair`,
      points: along(real, y),
    },
  ];
  const edge = edgeOf(facts);
  const showsEdge =
    games.some(({ mistakeCents }) => mistakeCents > 0) && Math.abs(edge - expectedOf(end)) < reach;
  const x = { label: t`Rounds`, unit: 'count' as const, domain: [0, whole.at(-1)!.rounds] };
  const band = { shape: 'band', ink: 'sand', name: t`Usual range of luck` } as const;
  const edgeAlone: Mark = { shape: 'level', ink: 'grey', name: t`House edge alone`, y: edge };
  return [
    {
      label: t`The average result as a share of the bets, round by round`,
      x,
      y: {
        label: t`Average result as a share of the bets`,
        unit: 'percent',
        domain: [expectedOf(end) - reach, expectedOf(end) + reach],
      },
      marks: [
        {
          ...band,
          spans: whole.map((point) => [
            point.rounds,
            expectedOf(point) - rangeOf(point),
            expectedOf(point) + rangeOf(point),
          ]),
        },
        ...(showsEdge ? [edgeAlone] : []),
        ...paths(played, averageOf),
        { shape: 'dashes', ink: 'gold', name: t`Expected value`, points: along(whole, expectedOf) },
      ],
    },
    {
      label: t`How far the total is from its expected value, round by round`,
      x,
      y: { label: t`Total result, less its expected value`, unit: 'money' },
      marks: [
        {
          ...band,
          spans: [take[0]!, ...whole].map((point) => [
            point.rounds,
            -bandCents(point),
            bandCents(point),
          ]),
        },
        ...paths(take, luckOf),
        { shape: 'level', ink: 'gold', y: 0 },
      ],
    },
  ];
}

function lengthPage(facts: Facts, times: number): Page {
  const { take } = facts;
  const runs = times === 1 ? [] : SEEDS.map((seed) => playOn(take, times, seed));
  const end = (runs[0] ?? take).at(-1)!;
  const { rounds } = end;
  const [average, expected] = [
    signedPercentText(averageOf(end)),
    signedPercentText(expectedOf(end)),
  ];
  const ends = runs.map((run) => averageOf(run.at(-1)!));
  const [least, most] = [
    signedPercentText(Math.min(...ends)),
    signedPercentText(Math.max(...ends)),
  ];
  const [share, money] = [
    percentText(Math.round(bandCents(end)) / end.stakedCents, 2),
    roughDollars(bandCents(end)),
  ];
  const { reach, isZoomed } = reachOf(facts, runs);
  const [count, factor] = [runs.length, numberText(times)];
  return {
    title: t`Play the fair on`,
    setting: times === 1 ? t`Our fair` : t`${factor} times as long`,
    text: [
      times === 1
        ? t`After ${plural(rounds, { one: '# round', other: '# rounds' })}, the average result was ${average} of the money bet. Its expected value, with any mistakes, was ${expected}.`
        : t`A computer made the same bets again and again, up to ${plural(rounds, { one: '# round', other: '# rounds' })}. In ${count} tries, the average ended between ${least} and ${most}. Its expected value is still ${expected}.`,
      rounds < FEW_ROUNDS && t`With so few rounds, the range of luck is only a rough guide.`,
      isZoomed && t`The first chart is zoomed in: look at its scale.`,
    ],
    charts: chartsOf(facts, runs, reach),
    point: t`Luck usually moves the average by up to ${share} of the money bet, and the total by up to ${money}.`,
  };
}

function workedPage(end: TakePoint): Page {
  const rangeCents = Math.round(bandCents(end));
  const [bets, range] = [moneyText(end.stakedCents), moneyText(rangeCents)];
  const [moreBets, moreRange] = [moneyText(100 * end.stakedCents), moneyText(10 * rangeCents)];
  const share = rangeCents / end.stakedCents;
  return {
    title: t`Why the average settles`,
    text: [
      t`Good and bad luck partly cancel. So 100 times as much play brings only 10 times as much luck, because 10 is the square root of 100.`,
    ],
    lines: [
      [
        t`Our usual range of luck, as a share of our bets`,
        `${range} ÷ ${bets} ≈ ${percentText(share, 2)}`,
      ],
      [t`Play 100 times as long. The bets are`, `100 × ${bets} = ${moreBets}`],
      [t`The range of luck is`, `10 × ${range} = ${moreRange}`],
      [
        t`As a share of the bets, that is`,
        `${moreRange} ÷ ${moreBets} ≈ ${percentText(share / 10, 2)}`,
      ],
    ],
    point: t`This is the law of large numbers: the average closes in on the expected value, even as the total spreads out. Bad luck is never paid back. It just becomes a smaller share.`,
  };
}

export function largeNumbersPages(facts: Facts): Page[] {
  const end = facts.take.at(-1)!;
  if (end.rounds > 0)
    return [...TIMES_AS_LONG.map((times) => lengthPage(facts, times)), workedPage(end)];
  const text = [
    t`The law of large numbers says that the average result closes in on the expected value, even as the total spreads out.`,
    t`It is shown here once there is play to show.`,
  ];
  return [{ title: t`Play the fair on`, text }];
}

export function largeNumbersExercises({ take, players }: Facts): Exercise[] {
  const due = {
    id: 'paid-back',
    question: t`A friend has lost ten bets in a row, and says that the law of large numbers now owes them some wins. Are they right?`,
    answer: t`No. Later bets do not make up for earlier ones. The ten losses just become a smaller share of all the bets.`,
  };
  const end = take.at(-1)!;
  if (end.rounds === 0) return [due];
  const averageAt = (id: string, point: TakePoint): Exercise => {
    const { rounds } = point;
    const [bets, result] = [moneyText(point.stakedCents), signedMoneyText(-point.actualCents)];
    return {
      id,
      question: t`After ${plural(rounds, { one: '# round', other: '# rounds' })}, the bets came to ${bets} and the result was ${result}. What was the average result, as a percentage of the bets?`,
      answer: `${result} ÷ ${bets} ≈ ${signedPercentText(averageOf(point))}`,
      source: t`Add up bet_dollars and net_dollars over the file's first ${plural(rounds, { one: '# round', other: '# rounds' })}, on rows that have a net_dollars.`,
    };
  };
  const early = take.find(({ rounds }) => rounds >= 5 && 2 * rounds <= end.rounds);
  const valueCents = -Math.round(end.expectedCents);
  const value = signedMoneyText(valueCents);
  const played = players.filter(({ rounds }) => rounds > 0);
  const aheadCount = played.filter(({ parts }) => partsCents(parts) > 0).length;
  const [ahead, all] = [numberText(aheadCount), numberText(played.length)];
  return [
    ...(early ? [averageAt('early-average', early)] : []),
    averageAt('average', end),
    {
      id: 'thousand-fairs',
      question: t`The fair's bets had an expected value of ${value}. What would it be for a fair 1,000 times as long?`,
      answer: `${numberText(1000)} × (${value}) = ${signedMoneyText(1000 * valueCents)}`,
      source: t`Add up expected_dollars, and round to two decimals.`,
    },
    {
      id: 'ahead',
      question: t`In the rounds with known odds, ${ahead} out of ${plural(played.length, { one: '# player', other: '# players' })} won more than they lost. What percentage is that?`,
      answer: `${ahead} ÷ ${all} ≈ ${percentText(aheadCount / played.length)}`,
      source: t`Add up net_dollars for each player.`,
    },
    due,
  ];
}
