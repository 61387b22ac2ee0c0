import { DEFAULT_BLACKJACK } from '../../../contract/games/blackjack';
import type { BlackjackRules, Play } from '../../../contract/games/blackjack';
import { VALUE_NAMES } from '../../../contract/games/coach';
import type { Chart, ChartCell, ChartRow, ValueName } from '../../../contract/games/coach';
import { must } from '../../../contract/refusal';
import { ACE, TEN } from '../card';
import { gaffneyPlay } from '../gaffney';
import type { Hand } from '../hand';
import { playKeyOf } from './analysis';
import { bestOf, chanceOfDeal, legalPlays, playValues, spotOf } from './expectation';
import type { PlayValues } from './expectation';
import { handOf, PLAYED_STARTS } from './holdings';

/** Hard totals beyond these play alike under every rule set, so each end shares a row. */
const LOWEST_HARD_ROW = 7;
const HIGHEST_HARD_ROW = 18;
const SECTIONS = ['hard', 'soft', 'pair'] as const;
/** As on a printed chart, the ace comes last. */
export const CHART_UPCARDS = [2, 3, 4, 5, 6, 7, 8, 9, TEN, ACE];

type Heading = Omit<ChartRow, 'cells'> & { order: number };

export function valueName(value: number): ValueName {
  return VALUE_NAMES[value - 1]!;
}

export function followsGaffney(rules: BlackjackRules): boolean {
  return playKeyOf(rules) === playKeyOf(DEFAULT_BLACKJACK);
}

function headingOf(hand: Hand, maySplit: boolean): Heading {
  const { points, soft, firstValue } = hand;
  // Only two aces make soft 12, so it has no row of its own.
  if (hand.isPair && (maySplit || soft)) {
    const face = firstValue === TEN ? '10' : valueName(firstValue);
    const id = `pair-${valueName(firstValue)}`;
    return { id, section: 'pair', label: `${face},${face}`, order: soft ? 11 : firstValue };
  }
  if (soft)
    return { id: `soft-${points}`, section: 'soft', label: `A,${points - 11}`, order: points };
  const order = Math.min(Math.max(points, LOWEST_HARD_ROW), HIGHEST_HARD_ROW);
  const ends: Record<number, string> = {
    [LOWEST_HARD_ROW]: `4–${LOWEST_HARD_ROW}`,
    [HIGHEST_HARD_ROW]: `${HIGHEST_HARD_ROW}+`,
  };
  return { id: `hard-${order}`, section: 'hard', label: ends[order] ?? String(order), order };
}

/** A pair that cannot be split is found under its total. */
export function rowIdOf(hand: Hand, maySplit: boolean): string {
  return headingOf(hand, maySplit).id;
}

const STARTS_BY_ROW = new Map<string, (typeof PLAYED_STARTS)[number][]>();
for (const start of PLAYED_STARTS) {
  const rowId = rowIdOf(handOf(start), true);
  STARTS_BY_ROW.set(rowId, [...(STARTS_BY_ROW.get(rowId) ?? []), start]);
}

/** The chart's play for a row among `plays`: the best over its two-card hands, as they are dealt. */
function rowPlay(rules: BlackjackRules, rowId: string, up: number, plays: Play[]): Play {
  const starts = must(STARTS_BY_ROW.get(rowId), `chart row ${rowId}`);
  if (followsGaffney(rules)) {
    return gaffneyPlay(handOf(starts[0]!), up, { allows: (play) => plays.includes(play) });
  }
  const sums: PlayValues = {};
  for (const [first, second] of starts) {
    const values = playValues(spotOf(rules, [first, second], up), plays);
    const chance = chanceOfDeal(rules.decks, first, second, up);
    for (const play of plays) sums[play] = (sums[play] ?? 0) + chance * values[play]!;
  }
  return bestOf(sums);
}

export function cellFor(rules: BlackjackRules, rowId: string, up: number): ChartCell {
  const [start] = must(STARTS_BY_ROW.get(rowId), `chart row ${rowId}`);
  const plays = legalPlays(spotOf(rules, start!, up));
  const play = rowPlay(rules, rowId, up, plays);
  if (play !== 'double' && play !== 'surrender') return { play };
  const others = plays.filter((other) => other !== 'double' && other !== 'surrender');
  return { play, otherwise: rowPlay(rules, rowId, up, others) };
}

export function chartFor(rules: BlackjackRules): Chart {
  const rows = [...STARTS_BY_ROW.values()]
    .map(([start]) => headingOf(handOf(start!), true))
    .sort((a, b) => SECTIONS.indexOf(a.section) - SECTIONS.indexOf(b.section) || a.order - b.order)
    .map(({ id, section, label }) => {
      return { id, section, label, cells: CHART_UPCARDS.map((up) => cellFor(rules, id, up)) };
    });
  const source = followsGaffney(rules) ? 'gaffney' : 'solver';
  return { source, upcards: CHART_UPCARDS.map(valueName), rows };
}
