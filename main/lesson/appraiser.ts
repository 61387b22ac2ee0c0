import { ACTIONS } from '../contract/games/blackjack';
import type { Action, Step } from '../contract/games/blackjack';
import type { BlackjackRecord, RouletteRecord } from '../contract/games/records';
import { WHEELS } from '../contract/games/roulette';
import { sumOf } from '../contract/money';
import { must } from '../contract/refusal';
import { countsInTake } from '../fair/history/house-take';
import type { StoredRound } from '../fair/history/rounds';
import type { Card } from '../games/blackjack/card';
import { takeStep } from '../games/blackjack/record';
import { Round } from '../games/blackjack/round';
import { spotNetCents } from '../games/roulette/layout';
import { spotNamed } from '../games/roulette/spin';
import { termsOf } from './blackjack-terms';
import type { Terms } from './blackjack-terms';
import { Referee } from './decision';
import type { Judgement } from './decision';

export interface Decision {
  judgement: Judgement;
  cards: Card[];
  points: number;
  soft: boolean;
}

/** One player's part in a round, from their side. Expected amounts are not whole cents. */
export interface SeatAppraisal {
  playerId: number;
  seat: number;
  /** Before any double, split or insurance. */
  betCents: number;
  netCents: number;
  edgeCents: number;
  choicesCents: number;
  variance: number;
  /** Those with more than one answer. */
  decisions: Decision[];
}

/** Practice seats are left out. `variance` is that of all the seats' net together. */
export type Appraisal = { seats: SeatAppraisal[]; variance: number } & (
  | { game: 'blackjack'; record: BlackjackRecord; round: Round }
  | { game: 'roulette'; record: RouletteRecord }
);

/** The kinds of record that hold their cards or their pocket. */
export function hasOdds(kind: string): boolean {
  return kind === 'blackjack' || kind === 'roulette';
}

function isAction(step: Step): step is Action {
  return (ACTIONS as readonly string[]).includes(step);
}

function varianceOf(outcomes: number[]): number {
  const mean = sumOf(outcomes, (cents) => cents) / outcomes.length;
  return sumOf(outcomes, (cents) => (cents - mean) ** 2) / outcomes.length;
}

/** Exact: every pocket is tried, so bets that cover or cancel one another are allowed for. */
function appraiseSpin(record: RouletteRecord): Appraisal {
  const { rules } = record;
  const wheel = WHEELS[rules.wheel];
  const hit = wheel.indexOf(must(record.pocket, 'pocket'));
  const tableByPocket = wheel.map(() => 0);
  const seats: SeatAppraisal[] = [];
  for (const { playerId, seat, bets } of record.seats) {
    if (playerId === null) continue;
    const byPocket = wheel.map(() => 0);
    for (const { spot: id, cents } of bets) {
      const spot = spotNamed(rules, id);
      wheel.forEach((pocket, at) => (byPocket[at]! += spotNetCents(rules, spot, cents, pocket)));
    }
    byPocket.forEach((cents, at) => (tableByPocket[at]! += cents));
    seats.push({
      playerId,
      seat,
      betCents: sumOf(bets, (bet) => bet.cents),
      netCents: byPocket[hit]!,
      edgeCents: sumOf(byPocket, (cents) => cents) / wheel.length,
      choicesCents: 0,
      variance: varianceOf(byPocket),
      decisions: [],
    });
  }
  return { game: 'roulette', record, seats, variance: varianceOf(tableByPocket) };
}

function appraiseHand(record: BlackjackRecord, terms: Terms, referee: Referee): Appraisal {
  const round = new Round(record.rules, record.seats);
  const all = record.seats.map(({ playerId, seat, betCents }): SeatAppraisal | null => {
    if (playerId === null) return null;
    const edgeCents = betCents * terms.playerReturn;
    const variance = betCents ** 2 * terms.variance;
    const nothingYet = { netCents: 0, choicesCents: 0, decisions: [] };
    return { playerId, seat, betCents, edgeCents, variance, ...nothingYet };
  });
  for (const step of record.steps) {
    const position = round.seats.indexOf(round.turnSeat);
    const seat = all[position];
    if (seat && isAction(step)) {
      const judgement = referee.judge(round, record.seats[position]!.spareCents, step);
      seat.edgeCents -= judgement.shortfall * seat.betCents;
      seat.choicesCents -= judgement.cost * seat.betCents;
      const { cards, total } = round.turnHand;
      if (judgement.offered.length > 1) {
        seat.decisions.push({ judgement, cards: [...cards], ...total });
      }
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
  return { game: 'blackjack', record, round, seats, variance };
}

/** Works out what a round was expected to pay, under the rules that it was played by. */
export class Appraiser {
  private readonly byRules = new Map<string, [Terms, Referee]>();

  /** Null for a round that is open or void, or has no cards. */
  appraise({ status, record }: Pick<StoredRound, 'status' | 'record'>): Appraisal | null {
    if (!countsInTake({ status, record })) return null;
    if (record.kind === 'roulette') return appraiseSpin(record);
    if (record.kind !== 'blackjack') return null;
    const key = JSON.stringify(record.rules);
    let known = this.byRules.get(key);
    if (!known) this.byRules.set(key, (known = [termsOf(record.rules), new Referee()]));
    return appraiseHand(record, ...known);
  }
}
