import { ACTIONS } from '../../../contract/games/blackjack';
import type { Action, BlackjackRules, Step } from '../../../contract/games/blackjack';
import type { BlackjackRecord } from '../../../contract/games/records';
import { sumOf } from '../../../contract/money';
import { must } from '../../../contract/refusal';
import type { Appraisal, SeatAppraisal } from '../../game-lesson';
import type { Card } from '../card';
import { takeStep } from '../record';
import { Round } from '../round';
import { Referee } from './decision';
import type { Judgement } from './decision';
import { termsOf } from './terms';
import type { Terms } from './terms';

/** A choice that had more than one answer, and the hand before it. */
export interface Decision {
  judgement: Judgement;
  cards: Card[];
  points: number;
  soft: boolean;
}

type JudgedSeat = Required<SeatAppraisal> & { decisions: Decision[] };

export interface HandAppraisal extends Appraisal {
  seats: JudgedSeat[];
  record: BlackjackRecord;
  round: Round;
}

const byRules = new Map<string, [Terms, Referee]>();

function knownOf(rules: BlackjackRules): [Terms, Referee] {
  const key = JSON.stringify(rules);
  const known = byRules.get(key) ?? [termsOf(rules), new Referee()];
  byRules.set(key, known);
  return known;
}

function isAction(step: Step): step is Action {
  return (ACTIONS as readonly string[]).includes(step);
}

function addChoice(seat: JudgedSeat, round: Round, judgement: Judgement): void {
  const { hand, holding, upcard, chosen, best, cost, shortfall, offered } = judgement;
  const costCents = cost * seat.betCents;
  seat.edgeCents -= shortfall * seat.betCents;
  seat.shortfallCents -= shortfall * seat.betCents;
  seat.choicesCents -= costCents;
  if (offered.length === 1) return;
  const { cards, total } = round.turnHand;
  seat.decisionCount = seat.decisions.push({ judgement, cards: [...cards], ...total });
  if (cost > 0) seat.mistakes.push({ hand, holding, upcard, chosen, best, costCents });
}

/** Plays the round through under its own rules, and judges each choice on the way. */
export function appraiseHand(record: BlackjackRecord): HandAppraisal {
  const [terms, referee] = knownOf(record.rules);
  const round = new Round(record.rules, record.seats);
  const all = record.seats.map(({ playerId, seat, betCents }): JudgedSeat | null => {
    if (playerId === null) return null;
    return {
      playerId,
      seat,
      betCents,
      netCents: 0,
      edgeCents: betCents * terms.playerReturn,
      variance: betCents ** 2 * terms.variance,
      shortfallCents: 0,
      choicesCents: 0,
      decisionCount: 0,
      decisions: [],
      mistakes: [],
    };
  });
  for (const step of record.steps) {
    const position = round.seats.indexOf(round.turnSeat);
    const seat = all[position];
    if (seat && isAction(step)) {
      addChoice(seat, round, referee.judge(round, record.seats[position]!.spareCents, step));
    }
    takeStep(round, step);
  }
  all.forEach((seat, position) => {
    if (seat) seat.netCents = must(round.seats[position]!.netCents, "seat's result");
  });
  const seats = all.filter((seat) => seat !== null);
  const pairs =
    sumOf(seats, (seat) => seat.betCents) ** 2 - sumOf(seats, (seat) => seat.betCents ** 2);
  const variance = sumOf(seats, (seat) => seat.variance) + pairs * terms.covariance;
  if (record.shared === undefined) return { record, round, seats, variance };
  // With the same cards and the best play, the room's bets win and lose as one bet.
  const shared = { round: record.shared, swings: [Math.sqrt(variance)] };
  return { record, round, seats, variance, shared };
}
