// The pages on the players themselves, and each one's slip.
import { plural, t } from '@lingui/core/macro';
import { say } from '../../contract/language';
import { APART_KINDS } from '../../contract/lesson/lesson';
import type { Story } from '../../contract/lesson/lesson';
import { APART_NAMES, numberText } from '../../contract/lesson/lesson-text';
import type { Chart, Ink, Mark, Page, Point, Slip } from '../../contract/lesson/pages';
import { mistakeWords, partsOf, verdictOf } from '../../contract/lesson/story-words';
import { moneyText, signedMoneyText, sumOf } from '../../contract/money';
import { inReadingOrder } from '../../fair/players/classes';
import type { DebriefPlayer, Facts } from '../debrief';

const LEADER_INKS: Ink[] = ['green', 'red', 'blue', 'purple'];
const MOST_LISTED = 5;
const MOST_BINS = 20;

function labelOf({ rank, name }: DebriefPlayer): string {
  return rank === null ? name : `${rank}. ${name}`;
}

export function partsPages({ players, parts, apart }: Facts): Page[] {
  const played = players.filter((player) => player.rounds > 0);
  if (played.length === 0) return [];
  const hasApart = players.some((player) => APART_KINDS.some((kind) => player.apart[kind] !== 0));
  const cells = (story: Pick<Story, 'parts' | 'apart'>): string[] => {
    const { edgeCents, choicesCents, luckCents } = story.parts;
    const amounts = [edgeCents, choicesCents, luckCents];
    if (hasApart) amounts.push(sumOf(APART_KINDS, (kind) => story.apart[kind]));
    return [...amounts, sumOf(amounts, (cents) => cents)].map(signedMoneyText);
  };
  const mostlyLuck = played.filter(
    ({ parts }) => Math.abs(parts.luckCents) > Math.abs(parts.edgeCents + parts.choicesCents),
  );
  const lucky = numberText(mostlyLuck.length);
  return [
    {
      title: t`Good or lucky?`,
      text: [
        t`Each result has three parts. The house edge and the player's choices make up the expected value, and luck is all the rest.`,
        hasApart && t`"Other" is money with no known odds, such as the cashier's.`,
        players.length > MOST_LISTED &&
          t`Choosing the top players, as this table does, tends to choose the lucky.`,
      ],
      table: {
        headings: [
          t`Player`,
          t`House edge`,
          t`Choices`,
          t`Luck`,
          ...(hasApart ? [t`Other`] : []),
          t`Result`,
        ],
        rows: [
          ...players.slice(0, MOST_LISTED).map((player) => [labelOf(player), ...cells(player)]),
          [t`Everyone`, ...cells({ parts, apart })],
        ],
      },
      point: t`Luck outweighed the other two parts for ${lucky} out of ${plural(played.length, { one: '# player', other: '# players' })} with bets to judge.`,
    },
  ];
}

function pathsChart({ players, settings }: Facts): Chart {
  const leaders = players.filter((player) => player.leads).slice(0, LEADER_INKS.length);
  const others = players.filter((player) => !leaders.includes(player));
  const pathOf = ({ path }: Story): Point[] => path.map(({ step, cents }) => [step, cents]);
  const onlyRounds = players.every(({ path, rounds }) => path.at(-1)!.step === rounds);
  const everyone: Mark = {
    shape: 'threads',
    ink: 'grey',
    name: leaders.length > 0 ? t`Everyone else` : t`Players`,
    paths: others.map(pathOf),
  };
  return {
    label: t`Each player's balance, round by round`,
    x: { label: onlyRounds ? t`Rounds played` : t`Rounds and other entries`, unit: 'count' },
    y: { label: t`Balance`, unit: 'money' },
    marks: [
      ...(others.length > 0 ? [everyone] : []),
      ...leaders.map((player, index): Mark => ({
        shape: 'line',
        ink: LEADER_INKS[index]!,
        name: labelOf(player),
        points: pathOf(player),
      })),
      { shape: 'level', ink: 'black', name: t`Starting money`, y: settings.startingCents },
    ],
  };
}

/** `balances` are in rising order. */
function spreadChart(balances: number[]): Chart {
  const top = balances.at(-1)!;
  const decade = 10 ** Math.floor(Math.log10(Math.max(top / MOST_BINS, 100)));
  const width = [1, 2, 5, 10].map((size) => size * decade).find((size) => size * MOST_BINS >= top)!;
  const bins = [...Map.groupBy(balances, (cents) => cents - (cents % width))];
  return {
    label: t`How many players have each balance`,
    x: { label: t`Last balance`, unit: 'money', domain: [0, bins.at(-1)![0] + width] },
    y: { label: t`Players`, unit: 'count' },
    marks: [
      {
        shape: 'bars',
        ink: 'green',
        width,
        spans: bins.map(([from, { length }]) => [from, 0, length]),
      },
    ],
  };
}

export function pathsPages(facts: Facts): Page[] {
  const { players } = facts;
  if (players.every(({ path }) => path.length === 1)) return [];
  const count = players.length;
  const balances = players.map((player) => player.balanceCents).sort((a, b) => a - b);
  const mean = moneyText(sumOf(balances, (cents) => cents) / count);
  const median = moneyText((balances[(count - 1) >> 1]! + balances[count >> 1]!) / 2);
  const countWith = (sign: number): number =>
    players.filter((player) => Math.sign(player.balanceCents - player.startingCents) === sign)
      .length;
  const [ahead, behind, level] = [
    numberText(countWith(1)),
    numberText(countWith(-1)),
    numberText(countWith(0)),
  ];
  return [
    {
      title: t`Every player's path`,
      text: [
        t`Ahead: ${ahead}. Behind: ${behind}. Level: ${level}.`,
        count > 1 && t`The mean balance is ${mean} and the median is ${median}.`,
      ],
      charts: [pathsChart(facts), ...(count > 1 ? [spreadChart(balances)] : [])],
      point:
        count > 1
          ? t`The house plays every round, and each player only their own. That is why luck matters less to a casino than to a player.`
          : undefined,
    },
  ];
}

/** By class and then by name, for handing out. */
export function slipsOf({ players }: Facts): Slip[] {
  const slips = players.map((player): Slip => {
    const { startingCents, balanceCents, rounds, apart } = player;
    const [start, end] = [moneyText(startingCents), moneyText(balanceCents)];
    const others = APART_KINDS.filter((kind) => apart[kind] !== 0);
    const other = {
      name: t`Other`,
      meaning: others.map((kind) => say(APART_NAMES[kind])).join(' · '),
      cents: sumOf(others, (kind) => apart[kind]),
    };
    return {
      name: player.fullName,
      className: player.className,
      opening: t`You went from ${start} to ${end}.`,
      parts: [
        ...partsOf(player).map(([name, cents, meaning]) => ({ name, cents, meaning })),
        ...(others.length > 0 ? [other] : []),
      ],
      resultCents: balanceCents - startingCents,
      verdict: rounds === 0 ? verdictOf(player) : `${verdictOf(player)} ${mistakeWords(player)}`,
    };
  });
  return slips.sort(
    (a, b) =>
      inReadingOrder(a.className ?? '', b.className ?? '') || inReadingOrder(a.name, b.name),
  );
}
