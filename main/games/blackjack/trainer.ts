// The counting trainer: the Hi-Lo count, and the exact best play for the cards that are left.
import { PLAYS } from '../../contract/games/blackjack';
import type { Action } from '../../contract/games/blackjack';
import type { BlackjackRecord } from '../../contract/games/records';
import { sumOf } from '../../contract/money';
import type { Trainer } from '../game';
import { DECK_SIZE, TEN, valueOf } from './card';
import { hiLo } from './counting';
import { hintFor } from './odds/coach';
import { bestOf, playValues } from './odds/expectation';
import { solve } from './odds/solver';
import { fullShoe, unseenOf, without } from './odds/unseen';
import type { Unseen } from './odds/unseen';
import { roundOf } from './record';
import type { Round } from './round';
import { FIRST_CARD_CODE } from './shoe';
import type { ShoeState } from './shoe';

/** With fewer, a round could use them all, and the solver's answer would mean nothing. */
const FEWEST_UNSEEN = 20;
/** A smaller gain is the chart's own rounding, and has nothing to teach about counting. */
const LEAST_GAIN = 0.001;

interface Question {
  record: BlackjackRecord;
  offered: readonly Action[];
  seenValues: number[];
}

/** The shoe's discards and the table's cards, less a hole card that is still face down. */
function valuesSeen({ cards, shoeFrom, hole }: ShoeState): number[] {
  const dealt = Array.from(
    cards.slice(0, shoeFrom),
    (code) => code.charCodeAt(0) - FIRST_CARD_CODE,
  );
  if (hole !== null) dealt.splice(dealt.lastIndexOf(hole), 1);
  // In order of value, since the order of dealing would show where the hole card was.
  return dealt.map(valueOf).sort((a, b) => a - b);
}

function worthOfChoices(
  round: Round,
  offered: readonly Action[],
  unseen: Unseen,
): Partial<Record<Action, number>> {
  const { rules, turnHand: hand, dealer } = round;
  if (round.need === 'insurance') {
    // Half a bet that pays 2 to 1 on a ten.
    const insure = (3 * unseen[TEN]!) / unseen[0]! / 2 - 0.5;
    return offered.includes('insure') ? { decline: 0, insure } : { decline: 0 };
  }
  const up = dealer.firstValue;
  // The solver takes the hand and the up card out for itself.
  const held = [up, ...hand.cards.map(valueOf)];
  const shoe = unseenOf((value) => unseen[value]! + held.filter((each) => each === value).length);
  const spot = {
    rules,
    hand,
    up,
    handCount: round.turnSeat.hands.length,
    isFirstHand: round.handIndex === 0,
  };
  return playValues(
    spot,
    PLAYS.filter((play) => offered.includes(play)),
    solve(rules, shoe, up),
  );
}

export const countingTrainer: Trainer<BlackjackRecord, ShoeState> = {
  view(rules, kit, due) {
    const seenValues = kit?.decks === rules.decks ? valuesSeen(kit) : [];
    const running = sumOf(seenValues, hiLo);
    const unseenCards = Math.max(rules.decks * DECK_SIZE - seenValues.length, 1);
    const count = { running, trueCount: (running * DECK_SIZE) / unseenCards, unseenCards };
    return { count, question: due && { ...due, seenValues } };
  },

  departure({ record, offered, seenValues }: Question) {
    const unseen = without(fullShoe(record.rules.decks), ...seenValues);
    if (unseen[0]! < FEWEST_UNSEEN || unseen.some((count) => count < 0)) return null;
    const round = roundOf(record);
    const worth = worthOfChoices(round, offered, unseen);
    const [chart, best] = [hintFor(round, offered).action, bestOf(worth)];
    const gain = worth[best]! - worth[chart]!;
    return gain >= LEAST_GAIN ? { chart, best, gain } : null;
  },
};
