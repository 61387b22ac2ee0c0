// Lesson 1: one real bet worked through, and the games side by side.
import { t } from '@lingui/core/macro';
import { numberText, percentText, signedPercentText } from '../../contract/lesson/lesson-text';
import type { Exercise, Mark, Page, WorkedLine } from '../../contract/lesson/pages';
import { moneyText, signedMoneyText, sumOf } from '../../contract/money';
import type { WorkedBet } from '../../games/game-lesson';
import type { Facts, GameFacts } from '../debrief';

/** Smaller costs than this share of the bets would show as nothing. */
const LEAST_SHOWN = 0.00005;

function definition(): string {
  return t`The expected value of a bet is its average result, if you could make it again and again.`;
}

/** Counts whole ways rather than multiplying rounded chances, so that every line is exact. */
function workedPage({ story, betCents, netCents, outcomes, isExact }: WorkedBet): Page {
  const ways = sumOf(outcomes, (outcome) => outcome.ways);
  const totalCents = sumOf(outcomes, (outcome) => outcome.ways * outcome.netCents);
  const [plays, total, real] = [
    numberText(ways),
    signedMoneyText(totalCents),
    signedMoneyText(netCents),
  ];
  const value = signedMoneyText(totalCents / ways);
  return {
    title: t`One real bet, line by line`,
    text: [
      definition(),
      story,
      isExact
        ? t`Imagine making it ${plays} times, with each of the ${plays} equally likely results coming up once.`
        : t`Imagine ${plays} hands like it, ending as often as their chances say, to the nearest whole hand.`,
    ],
    lines: [
      ...outcomes.map(({ name, ways, netCents }): WorkedLine => [
        name,
        `${numberText(ways)} × (${signedMoneyText(netCents)}) = ${signedMoneyText(ways * netCents)}`,
      ]),
      [t`Add them up`, total],
      [t`Divide, for the expected value of one bet`, `${total} ÷ ${plays} ≈ ${value}`],
      [
        t`As a share of the money bet`,
        `${total} ÷ ${moneyText(ways * betCents)} ≈ ${signedPercentText(totalCents / ways / betCents)}`,
      ],
    ],
    point: t`Expected value is each result times its chance, added up. Here it is about ${value}. The real result was ${real}, and the difference is luck.`,
  };
}

/** For a fair whose games offer no bet of their own to work through. */
function firstRoundsPage({ take }: Facts): Page {
  const title = t`What a bet is worth`;
  const first = take[1];
  if (!first)
    return { title, text: [definition(), t`A real bet is worked through here once there is one.`] };
  const [bets, value] = [moneyText(first.stakedCents), signedMoneyText(-first.expectedCents)];
  const share = signedPercentText(-first.expectedCents / first.stakedCents);
  return {
    title,
    text: [definition()],
    lines: [
      [t`The first bets of the fair`, bets],
      [t`Their expected value, as a share of the money bet`, share],
      [t`Multiply`, `${bets} × (${share}) ≈ ${value}`],
      [t`What really happened`, signedMoneyText(-first.actualCents)],
    ],
  };
}

/** Each cost is a share of the bets. */
interface Costs {
  name: string;
  stakedCents: number;
  edge: number;
  mistakes: number;
  other: number;
  all: number;
}

function costsOf({ name, take, houseEdge, mistakeCents, shortfallCents }: GameFacts): Costs[] {
  if (houseEdge === null) return [];
  const { stakedCents } = take.at(-1)!;
  const [mistakes, other] = [
    mistakeCents / (stakedCents || 1),
    shortfallCents / (stakedCents || 1),
  ];
  return [
    { name, stakedCents, edge: houseEdge, mistakes, other, all: houseEdge + mistakes + other },
  ];
}

function moralOf(games: Costs[]): string | undefined {
  const [best, next] = games.toSorted((a, b) => a.edge - b.edge);
  if (!best || !next || next.edge - best.edge < 2 * LEAST_SHOWN) return undefined;
  const [game, edge, all] = [best.name, percentText(best.edge, 2), percentText(best.all, 2)];
  const opening = t`${game} has the smallest house edge: ${edge}.`;
  if (best.mistakes < LEAST_SHOWN) return opening;
  return `${opening} ${t`The way it was played here, its expected cost was ${all}. Players can avoid mistakes, but the edge is built into the rules.`}`;
}

function sideBySidePage(facts: Facts): Page {
  const games = facts.games.flatMap(costsOf);
  const hasOther = games.some(({ other }) => other >= LEAST_SHOWN);
  const top = ({ edge }: Costs): number => Math.max(edge, 0);
  const bars = (name: string, ink: Mark['ink'], span: (game: Costs) => [number, number]): Mark => ({
    ...{ shape: 'bars', name, ink },
    spans: games.map((game) => [game.name, ...span(game)]),
  });
  const row = (name: string, cell: (game: Costs) => string): string[] => [
    name,
    ...games.map((game) => (game.stakedCents > 0 ? cell(game) : '–')),
  ];
  return {
    title: t`The games side by side`,
    text: [
      t`The house edge is the share of each bet that you lose on average, even with the best play. An edge of 5% is ${{ five: moneyText(500) }} of every ${{ hundred: moneyText(10_000) }}.`,
      games.some(({ edge }) => edge < 0) && t`An edge below zero favours the player.`,
      hasOther &&
        t`"Other" is when the best play cost more than the player had, or the hint was not quite the best.`,
    ],
    charts: [
      {
        label: t`The expected cost of each game, with the house edge apart from mistakes`,
        x: { unit: 'name', domain: games.map(({ name }) => name) },
        y: { label: t`Expected cost`, unit: 'percent' },
        marks: [
          bars(t`House edge`, 'gold', ({ edge }) => [0, edge]),
          bars(t`Mistakes`, 'red', (game) => [top(game), top(game) + game.mistakes]),
          ...(hasOther
            ? [
                bars(t`Other`, 'grey', (game) => [
                  top(game) + game.mistakes,
                  top(game) + game.mistakes + game.other,
                ]),
              ]
            : []),
        ],
      },
    ],
    table: {
      headings: [t`Game`, ...games.map(({ name }) => name)],
      rows: [
        [t`Bets`, ...games.map(({ stakedCents }) => moneyText(stakedCents))],
        [t`House edge`, ...games.map(({ edge }) => percentText(edge, 2))],
        row(t`Mistakes`, ({ mistakes }) => percentText(mistakes, 2)),
        ...(hasOther ? [row(t`Other`, ({ other }) => percentText(other, 2))] : []),
        row(t`Expected cost`, ({ all }) => percentText(all, 2)),
      ],
    },
    point: moralOf(games),
  };
}

export function expectedValuePages(facts: Facts): Page[] {
  const bets = facts.games.flatMap(({ findings }) => findings.workedBet ?? []);
  const bet = bets.find(({ isExact }) => isExact) ?? bets[0];
  return [bet ? workedPage(bet) : firstRoundsPage(facts), sideBySidePage(facts)];
}

function gameExercises({
  id,
  name: game,
  take,
  mistakeCents,
  shortfallCents,
}: GameFacts): Exercise[] {
  const { stakedCents, expectedCents } = take.at(-1)!;
  if (stakedCents === 0) return [];
  const [valueCents, costCents] = [-Math.round(expectedCents), Math.round(mistakeCents)];
  const [bets, value, cost] = [
    moneyText(stakedCents),
    signedMoneyText(valueCents),
    moneyText(costCents),
  ];
  const opening = t`${game}: bets of ${bets} had an expected value of ${value}.`;
  const share = signedPercentText((valueCents + costCents) / stakedCents);
  const note =
    shortfallCents / stakedCents >= LEAST_SHOWN
      ? ` (${t`the house edge and "Other" together`})`
      : '';
  return [
    costCents === 0
      ? {
          id: `share-${id}`,
          question: `${opening} ${t`What percentage of the bets is that?`}`,
          answer: `${value} ÷ ${bets} ≈ ${share}${note}`,
          source: t`Add up bet_dollars and expected_dollars for the game, on rows that have a net_dollars.`,
        }
      : {
          id: `share-${id}`,
          question: `${opening} ${t`Mistakes had lowered it by ${cost}. What would it have been without them, as a percentage of the bets?`}`,
          answer: `(${value} + ${cost}) ÷ ${bets} ≈ ${share}${note}`,
          source: t`Add up mistake_dollars for the game. Add up bet_dollars and expected_dollars on its rows that have a net_dollars.`,
        },
  ];
}

export function expectedValueExercises({ games, take }: Facts): Exercise[] {
  const { rounds, expectedCents, actualCents } = take.at(-1)!;
  const [value, result] = [
    signedMoneyText(-Math.round(expectedCents)),
    signedMoneyText(-actualCents),
  ];
  const luck = {
    id: 'luck',
    question: t`All the bets together had an expected value of ${value}. The actual result was ${result}. How much of that was luck?`,
    answer: `${result} − (${value}) = ${signedMoneyText(Math.round(expectedCents) - actualCents)}`,
    source: t`Add up net_dollars and expected_dollars.`,
  };
  return [
    ...games.flatMap(gameExercises),
    ...(rounds > 0 ? [luck] : []),
    {
      id: 'systems',
      question: t`Suppose that every bet on offer has a negative expected value. Can any way of mixing or sizing them have a positive one?`,
      answer: t`No. Expected values add up, and a sum of negative numbers is negative.`,
    },
  ];
}
