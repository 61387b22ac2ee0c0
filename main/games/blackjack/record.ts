import type { Action, BlackjackRules, Step } from '../../contract/games/blackjack';
import { cardNamed } from './card';
import { Round } from './round';
import type { RoundLog } from './round';
import type { SeatBet } from './seat';

export type LoggedRound = Round & { log: RoundLog };

export function takeStep(round: Round, step: Step): void {
  const card = cardNamed(step);
  if (card !== undefined) round.deal(card);
  else if (step === 'hole') round.placeHoleCard();
  else if (step === 'natural' || step === 'no-natural') round.answerPeek(step === 'natural');
  else round.choose(step as Action);
}

/** A round is stored as its steps, and rebuilt by taking them again. */
export function roundFromSteps(
  rules: BlackjackRules,
  bets: readonly SeatBet[],
  steps: readonly Step[],
): LoggedRound {
  const round = new Round(rules, bets, { steps: [], events: [] }) as LoggedRound;
  for (const step of steps) takeStep(round, step);
  return round;
}
