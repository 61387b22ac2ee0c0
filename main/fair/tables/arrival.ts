import type { Context } from '../context';
import { leavePhone } from '../phones/own-table';
import { playerById } from '../players/players';
import { allowTimeToBet } from './betting-clock';
import { startIfAllReady } from './round-start';
import { noteActivity } from './seat-lock';
import { seatPlayer } from './seating';
import type { Seat } from './table';
import { takeOffEveryList } from './waiting-list';

/** Seats or unlocks a player who has shown who they are. A table that they leave plays on. */
export function admitPlayer(context: Context, playerId: number, wanted?: number): Seat {
  leavePhone(context, playerId);
  const { tableId: oldTableId } = playerById(context.store, playerId);
  const seat = seatPlayer(context, playerId, wanted);
  if (seat.absence === 'asked') seat.absence = null;
  noteActivity(context, seat);
  allowTimeToBet(context, context.table, seat);
  takeOffEveryList(context, playerId);
  if (oldTableId !== null && oldTableId !== context.tableId)
    startIfAllReady(context, context.tables.at(oldTableId));
  return seat;
}
