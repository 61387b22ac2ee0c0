import type { Mistake } from '../contract/games/mistake-text';
import type { Story } from '../contract/lesson/lesson';
import { roundById } from '../fair/history/rounds';
import { playerById } from '../fair/players/players';
import type { Store } from '../storage/store';
import type { SeatAppraisal } from '../games/game-lesson';
import { appraise } from './appraiser';
import { booksOf } from './books';
import type { Books } from './books';

export const MOST_PATH_POINTS = 240;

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
    this.choicesCents += seat.choicesCents ?? 0;
    this.variance += seat.variance;
    this.decisions += seat.decisionCount ?? 0;
    for (const mistake of seat.mistakes ?? []) {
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

export function storyOf(store: Store, playerId: number): Story {
  const books = booksOf(store, playerById(store, playerId), MOST_PATH_POINTS);
  const tally = new StoryTally();
  for (const roundId of books.roundIds) {
    const seats = appraise(roundById(store, roundId))?.appraisal.seats ?? [];
    for (const seat of seats) if (seat.playerId === playerId) tally.add(seat);
  }
  return tally.story(books);
}
