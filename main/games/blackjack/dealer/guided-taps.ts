// The steps of a guided round as its dealer tapped them, and changing one afterwards.
import type { Step } from '../../../contract/games/blackjack';
import { RANKS } from '../../../contract/games/cards';
import type { BlackjackRecord } from '../../../contract/games/records';
import type { GuidedTap, TappedStep } from '../../../contract/games/round-change';
import { Refusal } from '../../../contract/refusal';
import { roundFromSteps, takeStep } from '../record';
import type { Round } from '../round';

const CARDS = RANKS.map((rank): TappedStep => `${rank}?`);

/** The hole card lies face down, so there is nothing to tap for it. */
export function takeTappedStep(round: Round, step: Step): void {
  takeStep(round, step);
  if (round.need === 'hole') round.placeHoleCard();
}

function optionsIn(round: Round): TappedStep[] {
  if (round.need === 'peek') return ['no-natural', 'natural'];
  return round.need === 'play' || round.need === 'insurance' ? round.allowedActions() : CARDS;
}

function seatDue({ need, turnSeat }: Round): number | null {
  return need === 'seat-card' || need === 'play' || need === 'insurance' ? turnSeat.seat : null;
}

/** In order. If the round is unfinished, the last is the one that it waits for. */
export function tapsOf({ rules, seats, steps }: BlackjackRecord): GuidedTap[] {
  const round = roundFromSteps(rules, seats, []);
  const taps: GuidedTap[] = [];
  while (round.need !== 'nothing') {
    const at = round.log.steps.length;
    const step = (steps[at] ?? null) as TappedStep | null;
    taps.push({ at, seat: seatDue(round), step, options: optionsIn(round) });
    if (step === null) break;
    takeTappedStep(round, step);
  }
  return taps;
}

/** Equal in two tellings of a round where it waits for the same thing, such as Ada's third card. */
function nextQuestion(round: Round, askedCounts: Map<string, number>): string {
  const seat = seatDue(round);
  const kind = seat === null ? round.need : `${round.need} ${seat} ${round.handIndex}`;
  const count = (askedCounts.get(kind) ?? 0) + 1;
  askedCounts.set(kind, count);
  return `${kind} ${count}`;
}

/**
 * Changes a guided round's steps one at a time. Every other card and call stays with the hand that
 * had it, and the round stops where it needs one that was never tapped, or that no longer fits.
 */
export class Retelling {
  private readonly answers = new Map<string, Step>();

  constructor(private readonly record: BlackjackRecord) {
    const round = roundFromSteps(record.rules, record.seats, []);
    const askedCounts = new Map<string, number>();
    for (const step of record.steps) {
      this.answers.set(nextQuestion(round, askedCounts), step);
      takeStep(round, step);
    }
  }

  /** Puts `step` in the place of one that was tapped, or where the round has stopped. */
  replaceStep(at: number, step: TappedStep): void {
    const { record, answers } = this;
    if (!tapsOf(record).some((tap) => tap.at === at && tap.options.includes(step))) {
      throw new Refusal('invalid', `"${step}" cannot be step ${at + 1} of that round.`);
    }
    const round = roundFromSteps(record.rules, record.seats, []);
    const askedCounts = new Map<string, number>();
    for (;;) {
      const question = nextQuestion(round, askedCounts);
      const isReplaced = round.log.steps.length === at;
      if (isReplaced) answers.set(question, step);
      const answer = answers.get(question);
      if (answer === undefined) break;
      try {
        takeTappedStep(round, answer);
      } catch (error) {
        if (isReplaced || !(error instanceof Refusal)) throw error;
        break;
      }
    }
    record.steps = round.log.steps;
  }
}
