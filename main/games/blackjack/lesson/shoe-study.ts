// The lesson on counting: one real shoe, with its exact odds beside its Hi-Lo count.
import { plural, t } from '@lingui/core/macro';
import type { BlackjackRules } from '../../../contract/games/blackjack';
import {
  numberText,
  percentText,
  signedNumberText,
  signedPercentText,
} from '../../../contract/lesson/lesson-text';
import type { Chart, Exercise, Mark, Page, Point } from '../../../contract/lesson/pages';
import { sumOf } from '../../../contract/money';
import { DECK_SIZE, TEN } from '../card';
import { countOf, hiLo } from '../counting';
import type { Count } from '../counting';
import { cannotRunOut, playerReturn } from '../odds/expectation';
import { VALUES } from '../odds/holdings';
import { fullShoe, unseenOf } from '../odds/unseen';
import type { Unseen } from '../odds/unseen';
import type { HandAppraisal } from './appraise';

/** Each point of the chart solves the whole game again. */
const MOST_SOLVED = 20;
/** The rule of thumb: each point of true count is worth about half a percent. */
const GAIN_A_COUNT = 0.005;
const HIGH_COUNT = 2;

/** The shoe as a round's bets were placed. */
interface Moment extends Count {
  roundId: number;
  rules: BlackjackRules;
}

type Solved = Moment & { value: number };

function cardsTagged(cards: Unseen, tag: number): number {
  return sumOf(VALUES, (value) => (hiLo(value) === tag ? cards[value]! : 0));
}

function countingPage(
  opening: string,
  { rules, unseen, value }: Pick<Solved, 'rules' | 'unseen' | 'value'>,
): Page {
  const full = fullShoe(rules.decks);
  const seen = (tag: number): number => cardsTagged(full, tag) - cardsTagged(unseen, tag);
  const running = seen(1) - seen(-1);
  const left = unseen[0]!;
  const highChance = (cards: Unseen): string =>
    `${cardsTagged(cards, -1)}/${cards[0]} ≈ ${percentText(cardsTagged(cards, -1) / cards[0]!)}`;
  const [now, fresh] = [signedPercentText(value), signedPercentText(playerReturn(rules))];
  return {
    title: t`Counting the cards`,
    text: [
      t`Dealt cards stay out until the shuffle. Tens and aces help the player, so the Hi-Lo count adds 1 for each 2 to 6 seen, and takes 1 off for each ten, picture or ace.`,
      opening,
    ],
    lines: [
      [
        t`Running count: low cards seen, less high cards seen`,
        `${seen(1)} − ${seen(-1)} = ${signedNumberText(running)}`,
      ],
      [
        t`True count: divide by the decks not yet seen`,
        `${signedNumberText(running)} ÷ (${left}/${DECK_SIZE}) ≈ ${signedNumberText((running * DECK_SIZE) / left)}`,
      ],
      [t`Chance of a high card from a fresh shoe`, highChance(full)],
      [t`Chance of a high card now`, highChance(unseen)],
    ],
    point: t`The shoe remembers. With the best play, the next bet's expected value is ${now}. From a fresh shoe it is ${fresh}.`,
  };
}

function shoeCharts(shoe: Solved[]): Chart[] {
  const fresh = playerReturn(shoe[0]!.rules);
  const along = (y: (moment: Solved) => number): Point[] =>
    shoe.map((moment) => [moment.cardsSeen, y(moment)]);
  const x = { label: t`Cards seen since the shuffle`, unit: 'count' as const };
  const exact: Mark = {
    shape: 'line',
    ink: 'green',
    name: t`Exact`,
    points: along(({ value }) => value),
  };
  return [
    {
      label: t`The Hi-Lo true count through one shoe`,
      x,
      y: { label: t`True count`, unit: 'number' },
      marks: [
        {
          shape: 'line',
          ink: 'blue',
          name: t`Hi-Lo true count`,
          points: along(({ trueCount }) => trueCount),
        },
      ],
    },
    {
      label: t`The exact expected value of a bet through the same shoe`,
      x,
      y: { label: t`Expected value of the next bet`, unit: 'percent' },
      marks: [
        {
          shape: 'dashes',
          ink: 'gold',
          name: t`Estimate: 0.5% more for each true count`,
          points: along(({ trueCount }) => fresh + GAIN_A_COUNT * trueCount),
        },
        exact,
      ],
    },
  ];
}

function shoePage(shoe: Solved[]): Page {
  const values = shoe.map(({ value }) => value);
  const [least, most] = [
    signedPercentText(Math.min(...values)),
    signedPercentText(Math.max(...values)),
  ];
  const [first, last] = [shoe[0]!.roundId, shoe.at(-1)!.roundId];
  const [shown, good] = [shoe.length, values.filter((value) => value > 0).length];
  return {
    title: t`One real shoe`,
    text: [
      t`The charts follow one shoe from round ${first} to round ${last}. Before the ${shown} rounds shown, a bet's expected value ran from ${least} to ${most}.`,
      plural(good, {
        0: 'The odds favoured the player before none of them.',
        other: 'The odds favoured the player before # of them.',
      }),
    ],
    charts: shoeCharts(shoe),
    point: t`The count is only an estimate, and a shuffle wipes it out. It tells how the odds have shifted, never who will win the hand.`,
  };
}

/** Within one shoe, no card that was seen comes back. */
function isSameShoe(before: Moment, after: Moment): boolean {
  return (
    JSON.stringify(before.rules) === JSON.stringify(after.rules) &&
    after.cardsSeen > before.cardsSeen &&
    VALUES.every((value) => after.unseen[value]! <= before.unseen[value]!)
  );
}

/** At most `most`, evenly spread, with the first and the last. */
function spread<Item>(items: Item[], most: number): Item[] {
  if (items.length <= most) return items;
  return Array.from(
    { length: most },
    (_, index) => items[Math.round((index * (items.length - 1)) / (most - 1))]!,
  );
}

export class ShoeStudy {
  private readonly byTable = new Map<string, Moment[]>();
  /** The shoe with the most rounds, which is no choice by how its count went. */
  private longest: Moment[] = [];
  private uncounted = 0;
  private counted = 0;
  private high = 0;

  constructor(private readonly rules: BlackjackRules) {}

  add({ record }: HandAppraisal, { id: roundId, tableId }: { id: number; tableId: string }): void {
    const count = record.seen && countOf(record.rules.decks, record.seen);
    if (!count) return void this.uncounted++;
    this.counted++;
    this.high += Number(count.trueCount >= HIGH_COUNT);
    const moment = { ...count, roundId, rules: record.rules };
    const before = this.byTable.get(tableId) ?? [];
    const shoe = before.length > 0 && isSameShoe(before.at(-1)!, moment) ? before : [];
    shoe.push(moment);
    this.byTable.set(tableId, shoe);
    if (shoe.length > this.longest.length) this.longest = shoe;
  }

  /** For a fair that has no shoe of its own to show. */
  private imaginedPage(): Page {
    const { rules } = this;
    const full = fullShoe(rules.decks);
    const seenADeck = (value: number): number => (value === TEN ? 4 : hiLo(value) === 1 ? 2 : 1);
    const unseen = unseenOf((value) => full[value]! - rules.decks * seenADeck(value));
    const seen = full[0]! - unseen[0]!;
    const why =
      this.counted === 0 && this.uncounted > 0
        ? t`These rounds have no counts, because their shuffles were not recorded.`
        : t`These players had too few hands from one shoe to follow it.`;
    return countingPage(`${why} ${t`Imagine a shoe from which ${seen} cards have been seen.`}`, {
      rules,
      unseen,
      value: playerReturn(rules, unseen),
    });
  }

  findings(): { pages: Page[]; exercises: Exercise[] } {
    const solvable = this.longest.filter(({ rules, unseen }) =>
      cannotRunOut(unseen, rules.maxSplitHands),
    );
    const shoe = spread(solvable, MOST_SOLVED).map((moment) => ({
      ...moment,
      value: playerReturn(moment.rules, moment.unseen),
    }));
    const [example, ...others] = shoe
      .filter(({ cardsSeen }) => cardsSeen > 0)
      .sort((a, b) => Math.abs(b.trueCount) - Math.abs(a.trueCount));
    const pages = [
      example ? realPage(example) : this.imaginedPage(),
      ...(shoe.length > 1 ? [shoePage(shoe)] : []),
    ];
    return {
      pages,
      exercises: [
        cardsExercise(),
        ...others.slice(0, 1).map(trueCountExercise),
        ...this.highCountExercises(),
      ],
    };
  }

  private highCountExercises(): Exercise[] {
    const { counted } = this;
    if (counted === 0) return [];
    const high = numberText(this.high);
    return [
      {
        id: 'high-counts',
        question: t`The true count was +2 or more before ${high} out of ${plural(counted, { one: '# round', other: '# rounds' })} with a count. What percentage is that?`,
        answer: `${high} ÷ ${numberText(counted)} ≈ ${percentText(this.high / counted)}`,
        source: t`true_count, taking each round once.`,
      },
    ];
  }
}

function realPage(example: Solved): Page {
  const { roundId, cardsSeen } = example;
  return countingPage(
    t`Before round ${roundId}, ${plural(cardsSeen, { one: '# card had', other: '# cards had' })} been seen.`,
    example,
  );
}

function cardsExercise(): Exercise {
  return {
    id: 'running-count',
    question: t`After a shuffle you see 5, king, 3, 8, 6, ace, 2 and 4. What is the running count? Is the shoe now richer or poorer in high cards?`,
    answer: t`Five low cards less two high ones is +3. It is richer in high cards.`,
  };
}

function trueCountExercise({ roundId, running, unseen, trueCount }: Moment): Exercise {
  const [count, left] = [signedNumberText(running), unseen[0]!];
  return {
    id: 'true-count',
    question: t`Before round ${roundId}, the running count was ${count}, with ${left} cards not yet seen. A deck has 52. What was the true count?`,
    answer: `${count} ÷ (${left}/${DECK_SIZE}) ≈ ${signedNumberText(trueCount)}`,
    source: t`running_count in round ${roundId}. The answer is in true_count.`,
  };
}
