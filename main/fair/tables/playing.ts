// Takes a round from its first card to its end: whose turn it is, what they can afford, and the
// money after each play. The game says what each move does.
import { msg } from '@lingui/core/macro';
import type { Hint } from '../../contract/games/coach';
import { moneyText } from '../../contract/money';
import { must, Refusal } from '../../contract/refusal';
import type { Turn } from '../../contract/table';
import type { Context } from '../context';
import { bookRound } from './bookkeeping';
import { markRealRound } from './real-round';
import { endRound } from './round-end';
import { seatFunds, seatName } from './seating';
import { seatAt } from './table';
import type { Seat, Table } from './table';
import { dealerModeAt, gameAt, keep } from './table-game';

/** Its `choices` are those that the rules allow and the player can pay for. */
interface TableTurn extends Turn {
  allowed: Turn['choices'];
  fallback: string;
}

export function turnAt(context: Context, table: Table): TableTurn | null {
  const { round } = table;
  // A dealer's mode may keep a record of its own kind, in which the table has no turns.
  if (!round?.open || round.record.kind !== table.game) return null;
  const turn = gameAt(table).turn?.(round.record);
  if (!turn) return null;
  const fundsCents = seatFunds(context, seatAt(table, turn.seat));
  const choices = turn.choices.filter(({ costCents }) => costCents <= fundsCents);
  return { ...turn, choices, allowed: turn.choices };
}

function requireTurn(context: Context, table: Table): TableTurn {
  const turn = turnAt(context, table);
  if (!turn) throw new Refusal('not-now', msg`There is no hand to play. Place a bet first.`);
  return turn;
}

function offeredIn({ choices }: Turn): string[] {
  return choices.map(({ action }) => action);
}

/** The move that needs no asking, because the player is gone or has only one. */
function forcedMove(context: Context, table: Table): string | null {
  const turn = turnAt(context, table);
  if (!turn) return null;
  const isGone = seatAt(table, turn.seat).absence === 'gone';
  return isGone || turn.choices.length <= 1 ? turn.fallback : null;
}

/** Takes the move, or with none begins, then plays and pays until someone must choose or it ends. */
export function playOn(context: Context, table: Table, first: string | null): void {
  const game = gameAt(table);
  const round = must(table.round, 'round');
  const { random } = context.services;
  let move = first;
  do {
    const kept = table.kept[game.id]?.kit ?? null;
    const { record, events, kit } = game.play(round.record, move, { kit: kept, random });
    round.record = record;
    if (kit !== undefined) keep(table, game.id, { kit });
    context.tables.emit(table, ...events);
    bookRound(context, table, game.money(record));
    move = forcedMove(context, table);
  } while (move);
  table.revision++;
  if (game.isFinished(round.record)) endRound(context, table);
}

/** Screens offer only a turn's choices, so these refusals are for programs, in the moves' ids. */
export function requireChoice(turn: TableTurn, move: string): void {
  const offered = offeredIn(turn);
  if (offered.includes(move)) return;
  const instead = `You can ${offered.join(' or ')}.`;
  const choice = turn.allowed.find(({ action }) => action === move);
  if (!choice) throw new Refusal('not-now', `You cannot ${move} now. ${instead}`);
  const cost = moneyText(choice.costCents);
  throw new Refusal('cannot-afford', `That takes another ${cost}. ${instead}`);
}

export function act(context: Context, table: Table, seat: Seat, move: string): void {
  const turn = requireTurn(context, table);
  if (turn.seat !== seat.index) {
    const name = seatName(context, seatAt(table, turn.seat));
    throw new Refusal('not-now', msg`It is ${name}'s turn. Please wait for yours.`);
  }
  requireChoice(turn, move);
  if (dealerModeAt(table)) return markRealRound(context, table, 'act', { action: move });
  const { coach } = gameAt(table);
  if (coach && seat.playerId === null) {
    const { record } = must(table.round, 'round');
    context.tables.emit(table, coach.review(record, offeredIn(turn), move));
  }
  playOn(context, table, move);
}

/** Practice always has the coach; the organiser decides for real play. */
export function mayHint({ settings }: Context, table: Table, turn: Turn): boolean {
  return settings.coach !== 'off' || seatAt(table, turn.seat).playerId === null;
}

export function hint(context: Context, table: Table): Hint {
  const turn = requireTurn(context, table);
  const { coach } = gameAt(table);
  if (!coach) throw new Refusal('not-now', msg`This game has no hints.`);
  if (!mayHint(context, table, turn)) throw new Refusal('forbidden', msg`Hints are switched off.`);
  return coach.hint(must(table.round, 'round').record, offeredIn(turn));
}

/** The player whose turn it is has walked away: their hands stand, and then they are signed out. */
export function abandonTurn(context: Context, table: Table): void {
  const { seat, fallback } = requireTurn(context, table);
  seatAt(table, seat).absence = 'gone';
  playOn(context, table, fallback);
}

/** The same for everyone who has a turn left, so that the round is settled. */
export function abandonRound(context: Context, table: Table): void {
  while (turnAt(context, table)) abandonTurn(context, table);
}

/** Stands every hand that is left, but signs nobody out: it is their screen that has gone. */
export function finishRound(context: Context, table: Table): void {
  for (let turn = turnAt(context, table); turn; turn = turnAt(context, table)) {
    playOn(context, table, turn.fallback);
  }
}
