import { must } from '../../contract/refusal';
import type { Context } from '../context';
import { seatedPlayer } from '../players/players';
import { closeRound } from '../rounds';
import type { RoundStatus } from '../rounds';
import { isBroke } from './betting';
import { changeGame, signOut } from './seating';
import { takenSeats } from './table';
import type { Table } from './table';

export function endRound(context: Context, table: Table, status: RoundStatus = 'settled'): void {
  const round = must(table.round, 'round');
  round.open = false;
  if (round.id !== null) closeRound(context.store, round.id, round.record, status);
  context.tables.emit(table, { type: 'round-end' });
  for (const seat of takenSeats(table)) {
    if (seat.absence === 'gone') signOut(context, table, seat);
    else if (seat.playerId === null) {
      if (isBroke(context, table, seat)) seat.practiceCents = context.settings.startingCents;
    } else if (seatedPlayer(context.store, seat.playerId).excluded) signOut(context, table, seat);
  }
  if (table.fixedGame) changeGame(table, table.fixedGame);
}
