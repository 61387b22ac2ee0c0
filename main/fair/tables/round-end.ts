import { must } from '../../contract/refusal';
import type { Context } from '../context';
import { closeRound } from '../history/rounds';
import type { RoundStatus } from '../history/rounds';
import { seatedPlayer } from '../players/players';
import { isBroke } from './betting';
import { listOutcome } from './past-rounds';
import { noteActivity } from './seat-lock';
import { changeGame, signOut } from './seating';
import { takenSeats } from './table';
import type { Table } from './table';
import { roundsLeft } from './waiting-list';

/** Frees the seats whose rounds are used up. Those who played and stay were not idle. */
function countRound(context: Context, table: Table): void {
  const leaving = takenSeats(table).filter((seat) => roundsLeft(context, table, seat) === 1);
  for (const seat of leaving) signOut(context, table, seat, 'rounds-used');
  for (const seat of takenSeats(table)) {
    seat.roundsSeated = (seat.roundsSeated ?? 0) + 1;
    if (seat.dealtIn) noteActivity(context, seat);
  }
}

export function endRound(context: Context, table: Table, status: RoundStatus = 'settled'): void {
  const round = must(table.round, 'round');
  round.open = false;
  if (round.id !== null) closeRound(context.store, round.id, round.record, status);
  if (status === 'settled') listOutcome(table, round);
  afterRound(context, table);
}

/** Signs out those who cannot stay, and makes any change that was waiting for the round to end. */
export function afterRound(context: Context, table: Table): void {
  context.tables.emit(table, { type: 'round-end' });
  for (const seat of takenSeats(table)) {
    if (seat.absence === 'gone') signOut(context, table, seat);
    else if (seat.playerId === null) {
      if (isBroke(context, table, seat)) seat.practiceCents = context.settings.startingCents;
    } else if (seatedPlayer(context.store, seat.playerId).excluded) signOut(context, table, seat);
  }
  if (table.mode === 'self') countRound(context, table);
  if (table.fixedGame) changeGame(table, table.fixedGame);
}
