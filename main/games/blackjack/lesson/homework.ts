import { msg } from '@lingui/core/macro';
import type { Homework, HomeworkRow } from '../../game-lesson';
import { valueOf } from '../card';
import type { Card } from '../card';
import { countOf } from '../counting';
import { valueName } from '../odds/chart';
import type { Decision, HandAppraisal } from './appraise';

function handCells({ cards, points, soft }: Omit<Decision, 'judgement'>): HomeworkRow {
  const name = (card: Card): string => valueName(valueOf(card));
  return { cards: cards.map(name).join(' '), total: points, soft: Number(soft) };
}

/** A row for each decision. The round's money is on the last, so that the columns add up. */
function rows({ record, round, seats }: HandAppraisal, position: number): HomeworkRow[] {
  const seat = seats[position]!;
  const count = record.seen && countOf(record.rules.decks, record.seen);
  const bet = {
    bet_dollars: seat.betCents / 100,
    dealer_card: valueName(round.dealer.firstValue),
    running_count: count?.running,
    true_count: count?.trueCount,
  };
  const rows = seat.decisions.map(({ judgement, ...hand }, index): HomeworkRow => ({
    ...bet,
    ...handCells(hand),
    decision: index + 1,
    options: judgement.offered.join(' '),
    choice: judgement.chosen,
    best_choice: judgement.best,
    choice_value: judgement.chosenValue,
    mistake_dollars: (judgement.cost * seat.betCents) / 100,
  }));
  if (rows.length === 0) {
    const hand = round.seats.find((other) => other.seat === seat.seat)!.hands[0]!;
    rows.push({ ...bet, ...handCells(hand), decision: 0 });
  }
  Object.assign(rows.at(-1)!, {
    expected_dollars: (seat.edgeCents + seat.choicesCents) / 100,
    net_dollars: seat.netCents / 100,
  });
  return rows;
}

export const homework: Homework<HandAppraisal> = {
  releasedColumns: {
    decision: msg`Blackjack has a row for each decision, counted from 1 in each round. It is 0 on the one row of a round that needed none. The first bet is repeated on every row, but the expected and actual results are on the last row only.`,
    cards: msg`Blackjack: the hand before the decision. T is a 10, jack, queen or king.`,
    total: msg`Blackjack: the hand's total.`,
    soft: msg`Blackjack: 1 if an ace in the hand counts as 11, else 0.`,
    dealer_card: msg`Blackjack: the dealer's up card.`,
    options: msg`Blackjack: the choices that the rules allowed and the player could pay for.`,
    choice: msg`Blackjack: what the player did.`,
    best_choice: msg`Blackjack: the coach's choice, or the player's own if that was as good.`,
    choice_value: msg`Blackjack: the expected value of the choice as a share of the bet, from a freshly shuffled shoe. For insurance, that of the side bet alone.`,
    mistake_dollars: msg`Blackjack: what the choice cost on average against the best one.`,
  },
  lastColumns: {
    running_count: msg`Blackjack: the Hi-Lo count as the bets were placed. Each 2 to 6 seen since the shuffle adds 1, and each T or ace takes 1 off. It is empty if the shuffles were not recorded.`,
    true_count: msg`Blackjack: the running count divided by the number of decks not yet seen.`,
  },
  rows,
};
