import type { Mistake, Story } from '../contract/lesson/lesson';
import { roundById } from '../fair/history/rounds';
import { playerById } from '../fair/players/players';
import type { Store } from '../storage/store';
import { Appraiser } from './appraiser';
import type { SeatAppraisal } from './appraiser';
import { booksOf } from './books';
import type { Books } from './books';

export const MOST_PATH_POINTS = 240;

export function mistakesOf({ decisions, betCents }: SeatAppraisal): Mistake[] {
  return decisions
    .filter(({ judgement }) => judgement.cost > 0)
    .map(({ judgement: { hand, upcard, chosen, best, cost } }) => {
      return { hand, upcard, chosen, best, costCents: cost * betCents };
    });
}

/** Adding zero turns a negative zero into a plain one. */
function wholeCents(cents: number): number {
  return Math.round(cents) + 0;
}

/** Adds up one player's rounds. */
export class StoryTally {
  private rounds = 0;
  private stakedCents = 0;
  private netCents = 0;
  private edgeCents = 0;
  private choicesCents = 0;
  private variance = 0;
  private decisions = 0;
  private mistakes = 0;
  private costliest: Mistake | null = null;

  add(seat: SeatAppraisal): void {
    this.rounds++;
    this.stakedCents += seat.betCents;
    this.netCents += seat.netCents;
    this.edgeCents += seat.edgeCents;
    this.choicesCents += seat.choicesCents;
    this.variance += seat.variance;
    this.decisions += seat.decisions.length;
    for (const mistake of mistakesOf(seat)) {
      this.mistakes++;
      if (mistake.costCents > (this.costliest?.costCents ?? 0)) this.costliest = mistake;
    }
  }

  /** The expected parts are rounded once, and luck is all the rest of what the rounds paid. */
  story({ startingCents, balanceCents, apart, path }: Books): Story {
    const { rounds, stakedCents, decisions, mistakes, costliest } = this;
    const edgeCents = wholeCents(this.edgeCents);
    const choicesCents = wholeCents(this.choicesCents);
    return {
      ...{ startingCents, balanceCents, apart, path },
      ...{ rounds, stakedCents, decisions, mistakes, costliest },
      parts: { edgeCents, choicesCents, luckCents: this.netCents - edgeCents - choicesCents },
      swingCents: wholeCents(Math.sqrt(this.variance)),
    };
  }
}

export function storyOf(store: Store, playerId: number, appraiser = new Appraiser()): Story {
  const books = booksOf(store, playerById(store, playerId), MOST_PATH_POINTS);
  const tally = new StoryTally();
  for (const roundId of books.roundIds) {
    const seats = appraiser.appraise(roundById(store, roundId))?.seats ?? [];
    for (const seat of seats) if (seat.playerId === playerId) tally.add(seat);
  }
  return tally.story(books);
}
