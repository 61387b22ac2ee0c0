// What the players' choices teach about expected value: one real stand, and the mistakes.
import { plural, t } from '@lingui/core/macro';
import type { BlackjackRules } from '../../../contract/games/blackjack';
import { bestPlayText, mistakeText, upcardText } from '../../../contract/games/mistake-text';
import type { Mistake } from '../../../contract/games/mistake-text';
import { numberText } from '../../../contract/lesson/lesson-text';
import type { Exercise, Page } from '../../../contract/lesson/pages';
import { moneyText, signedMoneyText, sumOf } from '../../../contract/money';
import type { WorkedBet } from '../../game-lesson';
import { valueOf } from '../card';
import { dealerChances, fitsTheShoe, spotOf } from '../odds/expectation';
import type { Decision, HandAppraisal } from './appraise';

const MOST_LISTED = 5;
const WAYS = 1000;
const DEALER_TOTALS = ['17', '18', '19', '20', '21'] as const;

/** The cost is that of all its times together. */
type MistakeKind = Mistake & { count: number };

interface Stand {
  roundId: number;
  rules: BlackjackRules;
  up: number;
  decision: Decision;
  betCents: number;
  netCents: number;
}

export class ChoiceStudy {
  private hands = 0;
  private decisions = 0;
  private readonly kinds = new Map<string, MistakeKind>();
  private stand: Stand | null = null;

  add({ seats, round }: HandAppraisal, roundId: number): void {
    for (const { decisions, mistakes, betCents, netCents } of seats) {
      this.hands++;
      this.decisions += decisions.length;
      for (const mistake of mistakes) this.addMistake(mistake);
      const decision = decisions.at(-1);
      // With no split or insurance, the stand alone decides the player's result.
      const isPlain = (): boolean =>
        decisions.every(({ judgement }) => !['split', 'insure'].includes(judgement.chosen));
      // An exercise multiplies by the bet, so a bet of one unit gives way to any other.
      const isWanted = !this.stand || (this.stand.betCents === 100 && betCents !== 100);
      if (!isWanted || decision?.judgement.chosen !== 'stand' || !isPlain()) continue;
      const { rules, dealer } = round;
      if (!fitsTheShoe(spotOf(rules, decision.cards.map(valueOf), dealer.firstValue))) continue;
      this.stand = { roundId, rules, up: dealer.firstValue, decision, betCents, netCents };
    }
  }

  private addMistake(mistake: Mistake): void {
    const { hand, upcard, chosen, best } = mistake;
    const isInsurance = chosen === 'insure' || chosen === 'decline';
    const key = isInsurance ? chosen : [hand, upcard, chosen, best].join();
    const { count = 0, costCents = 0 } = this.kinds.get(key) ?? {};
    this.kinds.set(key, { ...mistake, count: count + 1, costCents: costCents + mistake.costCents });
  }

  /** Commonest first. */
  mistakes(): MistakeKind[] {
    return [...this.kinds.values()].sort((a, b) => b.count - a.count || b.costCents - a.costCents);
  }

  workedBet(): WorkedBet | undefined {
    if (!this.stand) return undefined;
    const { roundId, rules, up, decision, betCents, netCents } = this.stand;
    const { points } = decision;
    const spot = spotOf(rules, decision.cards.map(valueOf), up);
    const ends = dealerChances(spot, rules.holeCard === 'peek');
    const chanceOf = (holds: (total: number) => boolean): number =>
      sumOf(
        DEALER_TOTALS.filter((total) => holds(Number(total))),
        (total) => ends[total],
      );
    const wins = Math.round(WAYS * (ends.bust + chanceOf((total) => total < points)));
    const ties = Math.round(WAYS * chanceOf((total) => total === points));
    const bet = moneyText(betCents);
    const card = upcardText(decision.judgement.upcard);
    return {
      story: t`In round ${roundId}, a player with ${bet} on a blackjack hand stood on ${points} against ${card}. We value the bet at that moment, not before the deal.`,
      betCents,
      netCents,
      isExact: false,
      outcomes: [
        { name: t`Wins`, ways: wins, netCents: betCents },
        { name: t`Ties`, ways: ties, netCents: 0 },
        { name: t`Losses`, ways: WAYS - wins - ties, netCents: -betCents },
      ].filter(({ ways }) => ways > 0),
    };
  }

  pages(): Page[] {
    const { decisions } = this;
    const kinds = this.mistakes();
    const mistakes = sumOf(kinds, (kind) => kind.count);
    if (mistakes === 0) return [];
    const repeated = kinds.filter(({ count }) => count > 1);
    const listed = (repeated.length > 0 ? repeated : kinds).slice(0, MOST_LISTED);
    const cost = moneyText(sumOf(kinds, (kind) => kind.costCents));
    return [
      {
        title: repeated.length > 0 ? t`Mistakes made more than once` : t`What the mistakes cost`,
        text: [
          t`The players made ${plural(decisions, { one: '# choice', other: '# choices' })} at blackjack, with ${plural(mistakes, { one: '# mistake', other: '# mistakes' })}.`,
          t`That lowered the expected value of their bets by ${cost}.`,
          repeated.length === 0 && mistakes > 1 && t`No mistake was made twice.`,
          repeated.length > MOST_LISTED && t`These were the commonest.`,
          repeated.length === 0 && mistakes > MOST_LISTED && t`These cost the most.`,
        ],
        table: {
          headings: [t`Mistake`, t`Instead`, t`Times`, t`Expected cost`],
          rows: listed.map((kind) => [
            mistakeText(kind),
            bestPlayText(kind),
            numberText(kind.count),
            kind.costCents < 0.5 ? t`Under ${{ cost: moneyText(1) }}` : moneyText(kind.costCents),
          ]),
        },
        point: t`A mistake is a choice with a lower expected value. It is still a mistake if the hand wins.`,
      },
    ];
  }

  exercises(): Exercise[] {
    if (!this.stand || this.stand.betCents === 100) return [];
    const { roundId, decision, betCents } = this.stand;
    const { points, judgement } = decision;
    const rounded = Math.round(100 * judgement.chosenValue);
    const [each, bet] = [signedMoneyText(rounded), moneyText(betCents)];
    const card = upcardText(judgement.upcard);
    return [
      {
        id: 'stand-value',
        question: t`In round ${roundId}, a player stood on ${points} against ${card}. That has an expected value of about ${each} for each ${{ one: moneyText(100) }} bet. What was it for their bet of ${bet}?`,
        answer: `${numberText(betCents / 100)} × (${each}) = ${signedMoneyText((rounded * betCents) / 100)}`,
        source: t`choice_value and bet_dollars, where that player stands in round ${roundId}.`,
      },
    ];
  }

  notes(): string[] {
    if (this.hands === 0) return [];
    return [
      t`Blackjack's odds are exact for each round's rules, from a freshly shuffled shoe. What earlier rounds did to the shoe counts as luck. The usual range of luck comes from simulated best play.`,
      t`The coach's play is never a mistake, and nor is missing a double or split that the player could not pay for. A hand that ran out of time counts as standing.`,
    ];
  }
}
