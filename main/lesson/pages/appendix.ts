// For the teacher and older pupils: the tests of significance, and how the figures were made.
import { plural, t } from '@lingui/core/macro';
import { bandCents } from '../../contract/lesson/lesson';
import { percentText, roughDollars } from '../../contract/lesson/lesson-text';
import type { Page } from '../../contract/lesson/pages';
import { moneyText, signedMoneyText } from '../../contract/money';
import type { Facts, GameFacts } from '../debrief';
import type { Rerun } from '../rerun';
import { FEW_ROUNDS } from './large-numbers';

function takePage({ name: game, take }: GameFacts): Page[] {
  const end = take.at(-1)!;
  const { rounds } = end;
  if (rounds === 0) return [];
  const [bets, range] = [moneyText(end.stakedCents), roughDollars(bandCents(end))];
  const [expected, actual] = [signedMoneyText(end.expectedCents), signedMoneyText(end.actualCents)];
  const isInside = Math.abs(end.actualCents - end.expectedCents) <= bandCents(end) + 0.5;
  return [
    {
      title: t`${game}: the house's take`,
      charts: [
        {
          label: t`The house's actual and expected take`,
          x: { label: t`Rounds`, unit: 'count' },
          y: { label: t`The house's take`, unit: 'money' },
          marks: [
            {
              ...{ shape: 'band', ink: 'sand', name: t`Usual range of luck` },
              spans: take.map((point) => [
                point.rounds,
                point.expectedCents - bandCents(point),
                point.expectedCents + bandCents(point),
              ]),
            },
            {
              shape: 'dashes',
              ink: 'gold',
              name: t`Expected`,
              points: take.map((point) => [point.rounds, point.expectedCents]),
            },
            {
              shape: 'line',
              ink: 'green',
              name: t`Actual`,
              points: take.map((point) => [point.rounds, point.actualCents]),
            },
          ],
        },
      ],
      text: [
        t`Players bet ${bets} in ${plural(rounds, { one: '# round', other: '# rounds' })}. From its edge and any mistakes the house could expect ${expected}, give or take ${range}.`,
        isInside
          ? t`It made ${actual}, which is inside that range.`
          : t`It made ${actual}, which is outside that range.`,
        rounds < FEW_ROUNDS
          ? t`With so few rounds the range is only a rough guide, above all for long shots.`
          : t`About 1 honest fair in 20 ends outside it.`,
      ],
    },
  ];
}

function rerunPage({ seed, styles }: Rerun): Page {
  // An estimate of nothing has no standard error. Three in so many tries is its usual upper limit.
  const share = (value: number, players: number, margin?: number): string => {
    const limit = percentText(3 / players, 2);
    if (value === 0) return t`Probably under ${limit}`;
    return margin === undefined
      ? percentText(value, 2)
      : `${percentText(value, 2)} ± ${percentText(margin, 2)}`;
  };
  return {
    title: t`The re-run in figures`,
    text: [
      t`In the re-run (seed ${seed}), everyone plays alone, and a tie shares its prize. Each ± is two standard errors. Other styles would give other figures.`,
    ],
    table: {
      headings: [t`Style`, t`Takes a prize`, t`Goes broke`, t`Mean balance`],
      rows: styles.map((style) => [
        style.name,
        share(style.prizeShare, style.players, style.prizeMargin),
        share(style.brokeShare, style.players),
        `${moneyText(style.meanCents)} ± ${moneyText(Math.max(style.meanMarginCents, 1))}`,
      ]),
    },
  };
}

function methodPage({ rounds: { voided, noCards }, games }: Facts): Page {
  return {
    title: t`How this was worked out`,
    text: [
      ...games.flatMap(({ findings }) => findings.notes ?? []),
      t`The usual range of luck is two standard deviations either side of the expected value, and allows for players who share a round. A line may leave it for a while more often than it ends outside it.`,
      t`When the fair is played on, each round keeps its bets, its expected value and its spread, and nobody runs out of money.`,
      t`A p-value is how often chance alone gives a result at least this far from the expected one. It is not the chance that a game is fair, and among several tests a small one can turn up by luck.`,
      t`Figures are rounded one by one, so a total can differ slightly from the sum of its parts. In a player's three parts, a best play that was out of reach counts as house edge.`,
      t`Practice is left out. The cashier and corrections are in the balances, but not in the bets.`,
      voided > 0 &&
        plural(voided, {
          one: '# voided round is left out.',
          other: '# voided rounds are left out.',
        }),
      noCards > 0 &&
        plural(noCards, {
          one: '# round has no cards recorded, so it is only in the balances.',
          other: '# rounds have no cards recorded, so they are only in the balances.',
        }),
    ],
  };
}

export function appendixPages(facts: Facts, rerun: Rerun): Page[] {
  const { games } = facts;
  return [
    ...games.flatMap((game) => [...takePage(game), ...(game.findings.pages?.appendix ?? [])]),
    rerunPage(rerun),
    methodPage(facts),
  ];
}
