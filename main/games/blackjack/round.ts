import { msg } from '@lingui/core/macro';
import { ACTIONS } from '../../contract/games/blackjack';
import type {
  Action,
  BlackjackEvent,
  BlackjackRules,
  Outcome,
  Step,
} from '../../contract/games/blackjack';
import { Refusal } from '../../contract/refusal';
import { ACE, nameOf, TEN, valueOf } from './card';
import type { Card } from './card';
import { Hand } from './hand';
import { insuranceNetCents, netCentsAgainstNatural, netCentsOf, outcomeOf } from './payout';
import { dealerMustDraw, hasChoice, mayPlay } from './plays';
import { RoundSeat } from './seat';
import type { SeatBet } from './seat';

/** What a round is waiting for. */
export type Need =
  'seat-card' | 'dealer-card' | 'hole' | 'insurance' | 'peek' | 'play' | 'reveal' | 'nothing';

export interface RoundLog {
  steps: Step[];
  events: BlackjackEvent[];
}

/**
 * A round as a state machine that waits for cards as well as for choices. It never knows the hole
 * card before it is turned, so it holds no secret, and real cards can feed it as well as a shoe.
 */
export class Round {
  readonly seats: RoundSeat[] = [];
  readonly dealer = new Hand(0);
  need: Need = 'seat-card';
  /** The seat and hand that the next card or choice belongs to. */
  turnSeat: RoundSeat;
  turnHand: Hand;
  handIndex = 0;
  holeIsDown = false;
  private seatIndex = 0;
  private dealtCount = 0;
  /** Null until the up card, the peek or the second card tells. */
  private dealerHasNatural: boolean | null = null;

  /** Without a log nothing is recorded, which keeps simulation quick. */
  constructor(
    readonly rules: BlackjackRules,
    bets: readonly SeatBet[],
    readonly log: RoundLog | null = null,
  ) {
    for (const bet of bets) this.seats.push(new RoundSeat(bet.seat, bet.betCents));
    this.turnSeat = this.seats[0] as RoundSeat;
    this.turnHand = this.turnSeat.hands[0] as Hand;
  }

  /** A face-up card, for whoever is due one. */
  deal(card: Card): void {
    if (this.need === 'seat-card') this.dealToSeat(card);
    else if (this.need === 'dealer-card' || this.need === 'reveal') this.dealToDealer(card);
    else throw new Refusal('not-now', msg`No card is due now.`);
  }

  placeHoleCard(): void {
    if (this.need !== 'hole') throw new Refusal('not-now', msg`The hole card is not due now.`);
    this.holeIsDown = true;
    this.note('hole', { type: 'hole-card' });
    this.offerInsurance(0);
  }

  answerPeek(natural: boolean): void {
    if (this.need !== 'peek') throw new Refusal('not-now', msg`The dealer is not checking now.`);
    this.dealerHasNatural = natural;
    this.note(natural ? 'natural' : 'no-natural', { type: 'peek', natural });
    if (natural) this.need = 'reveal';
    else this.startPlay();
  }

  wouldMakeNatural(card: Card): boolean {
    return this.dealer.cards.length === 1 && isNaturalPair(this.dealer.firstValue, valueOf(card));
  }

  allows(action: Action): boolean {
    if (action === 'insure' || action === 'decline') return this.need === 'insurance';
    return (
      this.need === 'play' && mayPlay(this.rules, this.turnHand, this.turnSeat.hands.length, action)
    );
  }

  allowedActions(): Action[] {
    return ACTIONS.filter((action) => this.allows(action));
  }

  /** The further stake that an action takes. */
  costCents(action: Action): number {
    if (action === 'insure') return this.turnSeat.betCents / 2;
    return action === 'double' || action === 'split' ? this.turnSeat.betCents : 0;
  }

  choose(action: Action): void {
    if (!this.allows(action)) throw new Refusal('not-now', this.whyNot(action));
    const { turnSeat: seat, turnHand: hand } = this;
    const stakeCents = this.costCents(action);
    if (this.log) {
      this.note(action, {
        type: 'action',
        seat: seat.seat,
        hand: this.handIndex,
        action,
        stakeCents,
      });
    }
    if (this.need === 'insurance') {
      seat.insuranceCents = stakeCents;
      if (stakeCents > 0) seat.insuranceNetCents = null;
      return this.offerInsurance(this.seatIndex + 1);
    }
    if (action === 'split') seat.hands.splice(this.handIndex + 1, 0, hand.split());
    else if (action === 'double') hand.stakeCents += stakeCents;
    hand.surrendered = action === 'surrender';
    hand.finished = action !== 'hit' && action !== 'split';
    if (action === 'stand' || action === 'surrender') this.continuePlay();
    else this.need = 'seat-card';
  }

  /** For `replay` and other programs: a screen offers only what is allowed. */
  private whyNot(action: Action): string {
    const seat = `seat ${this.turnSeat.seat + 1}`;
    if (this.need === 'insurance') return `${seat} must insure or decline, and cannot ${action}`;
    if (this.need !== 'play') return `nobody can ${action} now`;
    return `${seat} cannot ${action} ${this.turnHand.cards.map(nameOf).join(' ')}`;
  }

  private note(step: Step, event: BlackjackEvent): void {
    this.log?.steps.push(step);
    this.log?.events.push(event);
  }

  private turnTo(seatIndex: number, handIndex: number): void {
    this.seatIndex = seatIndex;
    this.handIndex = handIndex;
    this.turnSeat = this.seats[seatIndex] as RoundSeat;
    this.turnHand = this.turnSeat.hands[handIndex] as Hand;
  }

  private dealToSeat(card: Card): void {
    this.turnHand.add(card);
    if (this.log) {
      const place = { seat: this.turnSeat.seat, hand: this.handIndex };
      const name = nameOf(card);
      this.note(name, { type: 'card', ...place, card: name, total: this.turnHand.total });
    }
    const count = this.seats.length;
    if (++this.dealtCount > 2 * count) return this.continuePlay();
    this.turnTo(this.dealtCount % count, 0);
    if (this.dealtCount === count) this.need = 'dealer-card';
    else if (this.dealtCount < 2 * count) this.need = 'seat-card';
    else if (this.rules.holeCard === 'peek') this.need = 'hole';
    else this.offerInsurance(0);
  }

  private dealToDealer(card: Card): void {
    const { dealer } = this;
    if (dealer.cards.length === 1) this.learnSecondCard(card);
    dealer.add(card);
    if (this.log) {
      const type = this.need === 'reveal' ? 'reveal' : 'dealer-card';
      this.note(nameOf(card), { type, card: nameOf(card), total: dealer.total });
    }
    if (dealer.cards.length === 1) {
      if (dealer.firstValue !== ACE && dealer.firstValue !== TEN) this.dealerHasNatural = false;
      this.need = 'seat-card';
    } else if (dealerMustDraw(this.rules, dealer) && this.someHandStands()) {
      this.need = 'dealer-card';
    } else {
      this.settle();
    }
  }

  private learnSecondCard(card: Card): void {
    const natural = this.wouldMakeNatural(card);
    if (this.dealerHasNatural === !natural) {
      throw new Refusal(
        'invalid',
        natural
          ? msg`The check found no blackjack, but that card makes one. Look at the card again, or undo.`
          : msg`The check found a blackjack, but that card makes none. Look at the card again, or undo.`,
      );
    }
    this.dealerHasNatural = natural;
    this.holeIsDown = false;
  }

  private offerInsurance(seatIndex: number): void {
    const isOffered = this.rules.insurance && this.dealer.firstValue === ACE;
    if (isOffered && seatIndex < this.seats.length) {
      this.turnTo(seatIndex, 0);
      this.need = 'insurance';
    } else if (this.holeIsDown && this.dealerHasNatural === null) {
      this.need = 'peek';
    } else {
      this.startPlay();
    }
  }

  private startPlay(): void {
    if (this.dealerHasNatural === false) {
      for (const seat of this.seats) {
        this.settleInsurance(seat);
        if (seat.hands[0]?.isNatural) this.settleHand(seat, 0);
      }
    }
    this.turnTo(0, 0);
    this.continuePlay();
  }

  private continuePlay(): void {
    for (;;) {
      const { turnSeat: seat, turnHand: hand } = this;
      if (hand.cards.length === 1) {
        this.need = 'seat-card';
        return;
      }
      if (hasChoice(this.rules, hand, seat.hands.length)) {
        this.need = 'play';
        return;
      }
      if (this.dealerHasNatural === false && !hand.isStanding)
        this.settleHand(seat, this.handIndex);
      if (this.handIndex + 1 < seat.hands.length) this.turnTo(this.seatIndex, this.handIndex + 1);
      else if (this.seatIndex + 1 < this.seats.length) this.turnTo(this.seatIndex + 1, 0);
      else break;
    }
    this.need = this.holeIsDown ? 'reveal' : 'dealer-card';
  }

  private someHandStands(): boolean {
    for (const seat of this.seats) for (const hand of seat.hands) if (hand.isStanding) return true;
    return false;
  }

  private settle(): void {
    this.need = 'nothing';
    for (const seat of this.seats) {
      this.settleInsurance(seat);
      for (let index = 0; index < seat.hands.length; index++) this.settleHand(seat, index);
    }
  }

  private settleInsurance(seat: RoundSeat): void {
    if (seat.insuranceNetCents !== null) return;
    const netCents = insuranceNetCents(seat.insuranceCents, this.dealerHasNatural === true);
    seat.insuranceNetCents = netCents;
    this.log?.events.push({ type: 'insurance-result', seat: seat.seat, netCents });
  }

  private settleHand(seat: RoundSeat, index: number): void {
    const hand = seat.hands[index] as Hand;
    if (hand.outcome !== null) return;
    let outcome: Outcome;
    if (this.dealerHasNatural) {
      hand.netCents = hand.isNatural
        ? 0
        : netCentsAgainstNatural(this.rules, index, seat.betCents, hand.stakeCents);
      outcome = hand.netCents === 0 ? 'push' : 'lose';
    } else {
      outcome = outcomeOf(hand, this.dealer);
      hand.netCents = netCentsOf(this.rules, outcome, hand.stakeCents);
    }
    hand.outcome = outcome;
    const { netCents } = hand;
    this.log?.events.push({ type: 'result', seat: seat.seat, hand: index, outcome, netCents });
  }
}

function isNaturalPair(first: number, second: number): boolean {
  return (first === ACE && second === TEN) || (first === TEN && second === ACE);
}
