// Real cards, tapped in one by one and fed to the same round that the shoe feeds.
import { msg } from '@lingui/core/macro';
import type { Action, Step } from '../../../contract/games/blackjack';
import type { BlackjackRecord } from '../../../contract/games/records';
import { moneyText, sumOf } from '../../../contract/money';
import { must, Refusal } from '../../../contract/refusal';
import { BETTING_CIRCLE } from '../../../contract/table';
import type { DealerMode } from '../../game';
import { cardByCard, roundOf } from '../record';
import { Retelling, takeTappedStep, tapsOf } from './guided-taps';

function addStep(record: BlackjackRecord, step: Step): void {
  const round = roundOf(record);
  takeTappedStep(round, step);
  record.steps = round.log.steps;
}

function undoStep(record: BlackjackRecord): void {
  const lastTap = record.steps.findLastIndex((step) => step !== 'hole');
  if (lastTap < 0) throw new Refusal('not-now', msg`There is nothing to undo.`);
  record.steps = record.steps.slice(0, lastTap);
}

export const guided: DealerMode<BlackjackRecord> = {
  ...cardByCard,
  recordKind: 'blackjack',

  marks(record) {
    let retelling: Retelling | undefined;
    return {
      'enter-card': ({ rank }) => addStep(record, `${rank}?`),
      'answer-peek': ({ natural }) => addStep(record, natural ? 'natural' : 'no-natural'),
      act: ({ action }) => addStep(record, action as Action),
      'undo-step': () => undoStep(record),
      'replace-step': ({ at, step }) => (retelling ??= new Retelling(record)).replaceStep(at, step),
    };
  },
  isStepByStep: true,
  unfinished: msg`The round is not over. Tap the rest of the cards first.`,
  // Its cards are already on the felt, so only the chips have yet to move.
  payoutEvents: (record) =>
    roundOf(record).log.events.filter(
      ({ type }) => type === 'insurance-result' || type === 'result',
    ),

  bets: ({ seats }, position) => [
    { spot: BETTING_CIRCLE, cents: must(seats[position], 'seat').betCents },
  ],
  replaceBets({ seats }, position, bets) {
    const seat = must(seats[position], 'seat');
    const hadCents = seat.betCents + seat.spareCents;
    const betCents = sumOf(bets, (bet) => bet.cents);
    if (betCents > hadCents) {
      const had = moneyText(hadCents);
      throw new Refusal('cannot-afford', msg`That player had only ${had} at the time.`);
    }
    Object.assign(seat, { betCents, spareCents: hadCents - betCents });
  },

  // A dealer must be able to check each card that they have tapped in.
  shownRules: (rules) => ({ ...rules, cardsFaceUp: true }),
  view(record) {
    const { need, turnSeat, handIndex } = roundOf(record);
    if (need === 'hole') throw new Error('The hole card is placed without a tap');
    const isChoice = need === 'play' || need === 'insurance';
    return {
      kind: 'guided',
      need: isChoice ? 'choice' : need,
      place: isChoice || need === 'seat-card' ? { seat: turnSeat.seat, hand: handIndex } : null,
      holeIsNew: record.steps.at(-1) === 'hole',
      mayUndo: record.steps.length > 0,
    };
  },
  correctionView: (record) => ({ kind: 'guided', taps: tapsOf(record) }),
};
