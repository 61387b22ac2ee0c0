import * as Plot from '@observablehq/plot';
import type { Debrief, DebriefPlayer } from '../../contract/lesson/debrief';
import { APART_KINDS } from '../../contract/lesson/lesson';
import type { Story } from '../../contract/lesson/lesson';
import { APART_NAMES, axisCount, axisDollars, counted } from '../../contract/lesson/lesson-text';
import { moneyText, signedMoneyText, sumOf } from '../../contract/money';
import { userText } from '../sheets/page';
import { figure, INK } from './figure';
import type { KeyEntry } from './figure';
import { figureOf, paragraph, section, table } from './section';

const LEADER_COLOURS = [INK.green, INK.red, '#1f5aa6', INK.gold, '#6a3d9a', '#0e7480'];
const MOST_LISTED = 8;

function pathMarks(players: DebriefPlayer[], leaders: DebriefPlayer[]): Plot.Markish[] {
  const others = players.flatMap((player, z) =>
    leaders.includes(player) ? [] : player.path.map((point) => ({ ...point, z })),
  );
  const at = { x: 'step', y: 'cents' };
  const strokeOpacity = Math.max(Math.min(0.6, 4 / Math.sqrt(players.length)), 0.08);
  const colour = (index: number): string => LEADER_COLOURS[index]!;
  return [
    Plot.line(others, { ...at, z: 'z', stroke: INK.grey, strokeWidth: 1, strokeOpacity }),
    leaders.map(({ path }, i) => Plot.line(path, { ...at, stroke: colour(i), strokeWidth: 2.5 })),
    leaders
      .map(({ path, rank }, index) => [
        Plot.dot(path.slice(-1), { ...at, r: 9, fill: colour(index), stroke: 'white' }),
        Plot.text(path.slice(-1), { ...at, text: () => rank, fill: 'white', fontWeight: 700 }),
      ])
      .reverse(),
  ];
}

export function pathsSection({ players, settings, fair, className }: Debrief): string {
  const allLeaders = players.filter((player) => player.leads);
  const leaders = allLeaders.slice(0, LEADER_COLOURS.length);
  const longest = Math.max(1, ...players.map(({ path }) => path.at(-1)!.step));
  const onlyRounds = players.every(({ path, rounds }) => path.at(-1)!.step === rounds);
  const key = leaders.map(({ name, rank, balanceCents }, index): KeyEntry => {
    const words = `<b>${rank}.</b>&nbsp;${userText(name)},&nbsp;${moneyText(balanceCents)}`;
    return ['line', LEADER_COLOURS[index]!, words];
  });
  if (players.length > leaders.length) key.push(['line', INK.grey, 'Everyone else']);
  const chart = figure(
    "Each player's balance, round by round",
    {
      height: 410,
      x: {
        label: onlyRounds ? 'Rounds played' : 'Rounds played, with cashier entries and corrections',
        domain: [0, longest],
        tickFormat: axisCount,
      },
      y: { label: 'Balance', zero: true, ticks: 8, nice: true, tickFormat: axisDollars },
      marks: [
        Plot.ruleY([0]),
        Plot.ruleY([settings.startingCents], { strokeDasharray: '5 3', stroke: INK.text }),
        pathMarks(players, leaders),
      ],
    },
    [...key, ['dashes', INK.text, 'Starting money']],
  );
  const ahead = players.filter((p) => p.path.some(({ cents }) => cents > p.startingCents));
  const fellBack = ahead.filter((player) => player.balanceCents < player.startingCents);
  const [first] = leaders;
  const words = paragraph(
    first !== undefined &&
      `The largest balance in ${className === undefined ? 'the standings' : 'this class'}${fair.final ? '' : ' so far'} is ${moneyText(first.balanceCents)}, and that player's lowest point on the chart is ${moneyText(Math.min(...first.path.map(({ cents }) => cents)))}.`,
    allLeaders.length > leaders.length &&
      className === undefined &&
      `${figureOf(allLeaders.length)} players hold or tie for a prize place; ${leaders.length} are picked out.`,
    ahead.length > 0 &&
      `The chart shows ${counted(ahead.length, 'player')} ahead at some point; ${figureOf(fellBack.length)} of those finished behind.`,
    players.some(({ rank }) => rank === null) &&
      'Players who are not in the standings are drawn too, and count in every total.',
  );
  return section(
    "Every player's path",
    [chart, words],
    'Cover the right half of the chart. Could you have picked the winners from the left half?',
  );
}

export function spreadSection({ players, settings }: Debrief): string {
  const balances = players.map((player) => player.balanceCents).sort((a, b) => a - b);
  const count = balances.length;
  const mean = sumOf(balances, (cents) => cents) / count;
  const median = (balances[(count - 1) >> 1]! + balances[count >> 1]!) / 2;
  const top = Math.max(balances.at(-1)!, settings.startingCents);
  const decade = 10 ** Math.floor(Math.log10(Math.max(top / 20, 100)));
  const binCents = [1, 2, 5, 10].map((size) => size * decade).find((size) => size * 20 >= top)!;
  const bins = [...Map.groupBy(balances, (cents) => cents - (cents % binCents))].map(
    ([from, group]) => ({ from, to: from + binCents, count: group.length }),
  );
  const chart = figure(
    'How many players ended with each balance',
    {
      height: 180,
      x: { label: 'Final balance', zero: true, tickFormat: axisDollars },
      y: { label: 'Players', tickFormat: axisCount, ticks: 5, tickSize: 0 },
      marks: [
        Plot.rectY(bins, { x1: 'from', x2: 'to', y: 'count', fill: '#5f9a83', inset: 0.5 }),
        Plot.ruleY([0]),
        Plot.ruleX([settings.startingCents], { strokeDasharray: '5 3', strokeWidth: 1.5 }),
        Plot.ruleX([mean], { stroke: INK.red, strokeWidth: 2 }),
      ],
    },
    [
      ['dashes', INK.text, 'Starting money'],
      ['line', INK.red, 'Mean'],
    ],
  );
  const ahead = players.filter((player) => player.balanceCents > player.startingCents).length;
  const behind = players.filter((player) => player.balanceCents < player.startingCents).length;
  const leastCents = Math.min(settings.blackjackMinCents, settings.rouletteMinCents);
  const broke = balances.filter((cents) => cents < leastCents).length;
  const words = paragraph(
    `Of ${counted(count, 'player')}, ${figureOf(ahead)} finished ahead, ${figureOf(behind)} behind and ${figureOf(count - ahead - behind)} level; ${figureOf(broke)} had too little left to bet.`,
    `The mean balance is ${moneyText(mean)} and the median is ${moneyText(median)}.`,
    mean > 1.1 * median &&
      'A few large balances pull the mean up: nobody can fall below $0, but there is no ceiling.',
  );
  return section(
    'Where everyone ended',
    [chart, words],
    'Which says more about a typical player, the mean or the median? Which would a casino advertise?',
  );
}

export function partsSection({ players, parts, apart }: Debrief): string {
  const apartKinds = APART_KINDS.filter((kind) => players.some((p) => p.apart[kind] !== 0));
  const cells = (story: Pick<Story, 'parts' | 'apart'>): string[] => {
    const { edgeCents, choicesCents, luckCents } = story.parts;
    const amounts = [edgeCents, choicesCents, luckCents];
    if (apartKinds.length > 0) amounts.push(sumOf(apartKinds, (kind) => story.apart[kind]));
    const result = `<b>${signedMoneyText(sumOf(amounts, (cents) => cents))}</b>`;
    return [...amounts.map(signedMoneyText), result];
  };
  const rows = players
    .slice(0, MOST_LISTED)
    .map((player) => [`${player.rank ?? '–'}. ${userText(player.name)}`, ...cells(player)]);
  rows.push([`<b>Everyone (${counted(players.length, 'player')})</b>`, ...cells({ parts, apart })]);
  const apartHeading = apartKinds.length > 0 ? ['Apart'] : [];
  const played = players.filter((player) => player.rounds > 0);
  const mostlyLuck = played.filter(
    ({ parts }) => Math.abs(parts.luckCents) > Math.abs(parts.edgeCents + parts.choicesCents),
  );
  const apartList = apartKinds.map(
    (kind) => `${APART_NAMES[kind].toLowerCase()}, ${signedMoneyText(apart[kind])}`,
  );
  return section(
    'Good or lucky?',
    [
      paragraph(
        'Each result splits into three parts. The <b>house edge</b> is what the bets were expected to lose even with the best play. <b>Choices</b> is what mistakes cost on average. <b>Luck</b> is all the rest.',
      ),
      table(['Player', 'House edge', 'Choices', 'Luck', ...apartHeading, 'Result'], rows),
      paragraph(
        played.length > 0
          ? `Luck outweighed the other two parts together for ${figureOf(mostlyLuck.length)} of ${counted(played.length, 'player')}. On average luck is worth nothing, while the edge and mistakes keep adding up.`
          : 'No round has its cards or its pocket recorded, so nothing can be split.',
        played.length > 0 &&
          players.length > MOST_LISTED &&
          `The table shows the top ${MOST_LISTED}, and choosing people by their result tends to choose the lucky.`,
        apartList.length > 0 &&
          `Money whose odds are unknown is shown apart: ${apartList.join('; ')}.`,
      ),
    ],
    'Can someone play perfectly and lose, or play badly and win? How would you tell who played well?',
  );
}
