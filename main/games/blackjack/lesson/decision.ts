import type { Action } from '../../../contract/games/blackjack';
import type { ValueName } from '../../../contract/games/coach';
import type { Mistake } from '../../../contract/games/mistake-text';
import { ACE } from '../card';
import type { Hand } from '../hand';
import { valueName } from '../odds/chart';
import { judge, oddsFor } from '../odds/coach';
import { holdingOf } from '../odds/holdings';
import type { Round } from '../round';

/** A choice, weighed per unit of the hand's bet. */
export interface Judgement extends Pick<Mistake, 'hand' | 'holding'> {
  upcard: ValueName;
  offered: Action[];
  chosen: Action;
  best: Action;
  chosenValue: number;
  /** What the choice cost against the hinted play. */
  cost: number;
  /** What was given up through no fault: by the chart itself, or for want of money to double. */
  shortfall: number;
}

function describe(hand: Hand, maySplit: boolean): Pick<Mistake, 'hand' | 'holding'> {
  if (maySplit) {
    const points = hand.firstValue;
    return {
      hand: `a pair of ${points === ACE ? 'ace' : points}s`,
      holding: { kind: 'pair', points },
    };
  }
  const kind = hand.soft ? 'soft' : 'hard';
  return { hand: `${kind} ${hand.points}`, holding: { kind, points: hand.points } };
}

function weigh(round: Round, allowed: Action[], offered: Action[], chosen: Action): Judgement {
  const { ev } = oddsFor(round, allowed);
  const { best, cost } = judge(round, offered, chosen);
  const chosenValue = ev[chosen]!;
  return {
    ...describe(round.turnHand, offered.includes('split')),
    upcard: valueName(round.dealer.firstValue),
    offered,
    chosen,
    best,
    chosenValue,
    cost,
    shortfall: Math.max(...Object.values(ev)) - chosenValue - cost,
  };
}

/** Judges choices under one rule set. The same few come up again and again, so it remembers them. */
export class Referee {
  private readonly known = new Map<string, Judgement>();

  /** Call it before the choice is made. `spareCents` is what the player had left after betting. */
  judge(round: Round, spareCents: number, chosen: Action): Judgement {
    const { turnSeat: seat, turnHand: hand } = round;
    const leftCents = spareCents + seat.betCents - seat.stakedCents;
    const allowed = round.allowedActions();
    // The cashier may have paid the player in mid-hand, so what was chosen was affordable.
    const reachCents = Math.max(leftCents, round.costCents(chosen));
    const offered = allowed.filter((action) => round.costCents(action) <= reachCents);
    const key = [
      ...[holdingOf(hand.cards), round.dealer.firstValue, seat.hands.length, round.handIndex],
      ...[chosen, offered.length, ...allowed],
    ].join();
    let judgement = this.known.get(key);
    if (!judgement) this.known.set(key, (judgement = weigh(round, allowed, offered, chosen)));
    return judgement;
  }
}
