import type { Action, BlackjackRules, Step } from '../../contract/games/blackjack';
import type { BlackjackRecord } from '../../contract/games/records';
import { sumOf } from '../../contract/money';
import type { RecordKeeping } from '../game';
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

export function roundOf({ rules, seats, steps }: BlackjackRecord): LoggedRound {
  return roundFromSteps(rules, seats, steps);
}

/** Rounds whose every card is recorded, whether the screen dealt it or a dealer tapped it in. */
export const cardByCard: RecordKeeping<BlackjackRecord> = {
  start: (rules, bettors) => ({
    kind: 'blackjack',
    rules,
    seats: bettors.map(({ seat, playerId, bets, spareCents }) => ({
      seat,
      playerId,
      betCents: sumOf(bets, (bet) => bet.cents),
      spareCents,
    })),
    steps: [],
  }),
  money: (record) =>
    roundOf(record).seats.map(({ stakedCents, netCents }) => ({ stakedCents, netCents })),
  // It goes on to the dealer's last card, even when every seat's result is certain.
  isFinished: (record) => roundOf(record).need === 'nothing',
  story: (record) => ({
    kind: 'blackjack',
    bets: record.seats.map(({ seat, betCents }) => ({ seat, cents: betCents })),
    events: roundOf(record).log.events,
  }),
};
