import { msg } from '@lingui/core/macro';
import type { Action } from '../../contract/games/blackjack';
import type { BlackjackRecord } from '../../contract/games/records';
import { moneyText } from '../../contract/money';
import { must, Refusal } from '../../contract/refusal';
import { dealUntilChoice } from '../../games/blackjack/dealing';
import { judge } from '../../games/blackjack/odds/coach';
import { roundFromSteps } from '../../games/blackjack/record';
import type { LoggedRound } from '../../games/blackjack/record';
import type { Round } from '../../games/blackjack/round';
import { Shoe } from '../../games/blackjack/shoe';
import type { Context } from '../context';
import { totalCents } from './betting';
import { bookRound, openRound } from './bookkeeping';
import { takeGuidedStep } from './guided-play';
import { endRound } from './round-end';
import { seatBalance, seatName } from './seating';
import { seatAt } from './table';
import type { Seat, Table } from './table';

/** The blackjack round on the felt, rebuilt from its record. */
export function blackjackRound(table: Table): LoggedRound | null {
  const record = table.round?.record;
  return record?.kind === 'blackjack'
    ? roundFromSteps(record.rules, record.seats, record.steps)
    : null;
}

export function awaitsChoice(round: Round): boolean {
  return round.need === 'play' || round.need === 'insurance';
}

export function roundAwaitingChoice(table: Table): LoggedRound {
  const round = blackjackRound(table);
  if (round && awaitsChoice(round)) return round;
  throw new Refusal('not-now', msg`There is no hand to play. Place a bet first.`);
}

/** What the rules allow and the player can pay for. */
export function offeredActions(context: Context, table: Table, round: Round): Action[] {
  const balanceCents = seatBalance(context, seatAt(table, round.turnSeat.seat));
  return round.allowedActions().filter((action) => round.costCents(action) <= balanceCents);
}

export function undealtRecord(context: Context, bettors: readonly Seat[]): BlackjackRecord {
  const seats = bettors.map((seat) => {
    const betCents = totalCents(seat.lastBets);
    const spareCents = seatBalance(context, seat) - betCents;
    return { seat: seat.index, playerId: seat.playerId, betCents, spareCents };
  });
  return { kind: 'blackjack', rules: context.settings.blackjack, seats, steps: [] };
}

export function dealBlackjack(context: Context, table: Table, bettors: readonly Seat[]): void {
  const record = undealtRecord(context, bettors);
  const { rules, seats } = record;
  openRound(context, table, record);

  const { random } = context.services;
  const keptShoe = table.shoe?.decks === rules.decks ? table.shoe : null;
  const shoe = keptShoe ? new Shoe(keptShoe, random) : Shoe.fresh(rules.decks, random);
  if (shoe.startRound(seats.length) || !keptShoe) context.tables.emit(table, { type: 'shuffle' });
  playOn(context, table, roundFromSteps(rules, seats, []), null, shoe);
}

export function act(context: Context, table: Table, seat: Seat, action: Action): void {
  const round = roundAwaitingChoice(table);
  if (round.turnSeat.seat !== seat.index) {
    const name = seatName(context, seatAt(table, round.turnSeat.seat));
    throw new Refusal('not-now', msg`It is ${name}'s turn. Please wait for yours.`);
  }
  const offered = offeredActions(context, table, round);
  if (!round.allows(action)) {
    throw new Refusal('not-now', msg`You cannot ${action} now. You can ${offered.join(' or ')}.`);
  }
  if (!offered.includes(action)) {
    const cost = moneyText(round.costCents(action));
    throw new Refusal(
      'cannot-afford',
      msg`That takes another ${cost}. You can ${offered.join(' or ')}.`,
    );
  }
  if (table.mode === 'guided') return takeGuidedStep(context, table, action);
  if (seat.playerId === null) {
    const verdict = judge(round, offered, action);
    const costCents = verdict.cost * round.turnSeat.betCents;
    context.tables.emit(table, { type: 'verdict', seat: seat.index, verdict, costCents });
  }
  playOn(context, table, round, action);
}

/** The player whose turn it is has walked away: their hands stand, and then they are signed out. */
export function abandonTurn(context: Context, table: Table): void {
  const round = roundAwaitingChoice(table);
  seatAt(table, round.turnSeat.seat).absence = 'gone';
  playOn(context, table, round, null);
}

/** The choice that needs no asking, because the player is gone or has only one. */
function forcedAction(context: Context, table: Table, round: Round): Action | null {
  if (!awaitsChoice(round)) return null;
  const isGone = seatAt(table, round.turnSeat.seat).absence === 'gone';
  if (!isGone && offeredActions(context, table, round).length > 1) return null;
  return round.need === 'insurance' ? 'decline' : 'stand';
}

/** Takes the action, then deals and pays until someone must choose or the round is over. */
function playOn(
  context: Context,
  table: Table,
  round: LoggedRound,
  first: Action | null,
  shoe = new Shoe(must(table.shoe, 'shoe'), context.services.random),
): void {
  const shownCount = round.log.events.length;
  let action = first;
  do {
    if (action) round.choose(action);
    dealUntilChoice(round, shoe);
    bookRound(context, table, round.seats);
    action = forcedAction(context, table, round);
  } while (action);

  (must(table.round, 'round').record as BlackjackRecord).steps = round.log.steps;
  table.shoe = shoe.state;
  table.revision++;
  context.tables.emit(table, ...round.log.events.slice(shownCount));
  if (round.need === 'nothing') endRound(context, table);
}
