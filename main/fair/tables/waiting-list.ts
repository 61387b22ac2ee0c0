import { msg } from '@lingui/core/macro';
import { Refusal } from '../../contract/refusal';
import type { WaitingPlayer } from '../../contract/table';
import type { Context } from '../context';
import { playerById, seatedPlayer } from '../players/players';
import { freeSeats, takenSeats } from './table';
import type { Seat, Table } from './table';

const MOST_WAITING = 24;

/** A dealer chooses who sits at their table, and after closing there is nothing to wait for. */
export function keepsWaitingList({ fair }: Context, table: Table): boolean {
  return table.mode === 'self' && (fair.state === 'open' || fair.state === 'paused');
}

function freeSeatCount({ settings }: Context, table: Table): number {
  return settings.maxSeats - takenSeats(table).length;
}

export function waitingAt(context: Context, table: Table): WaitingPlayer[] {
  if (!table.waiting || !keepsWaitingList(context, table)) return [];
  const freeCount = freeSeatCount(context, table);
  return table.waiting
    .map((playerId) => ({ playerId, ...seatedPlayer(context.store, playerId) }))
    .filter(({ excluded }) => !excluded)
    .map(({ playerId, name, hasPin }, place) => ({
      playerId,
      name,
      hasPin: hasPin === 1,
      called: place < freeCount,
      ...(place < freeCount && { seat: freeSeats(table)[place] }),
    }));
}

/** Whether a seat is free that is not being kept for someone else. */
export function hasRoom(context: Context, table: Table, playerId: number | null = null): boolean {
  const waiting = waitingAt(context, table);
  const entry = waiting.find((each) => each.playerId === playerId);
  return entry ? entry.called : freeSeatCount(context, table) > waiting.length;
}

export function mustWait(context: Context, table: Table, playerId: number): boolean {
  if (takenSeats(table).some((seat) => seat.playerId === playerId)) return false;
  return keepsWaitingList(context, table) && !hasRoom(context, table, playerId);
}

export function requireRoom(context: Context, table: Table, playerId: number | null): void {
  if (hasRoom(context, table, playerId)) return;
  throw new Refusal(
    'limit',
    freeSeatCount(context, table) > 0
      ? msg`The free seats are being kept for those on the waiting list. Please wait for yours.`
      : msg`This table is full. Please wait for a seat.`,
  );
}

export function takeOffList(table: Table, playerId: number): void {
  if (table.waiting) table.waiting = table.waiting.filter((id) => id !== playerId);
}

export function takeOffEveryList({ tables }: Context, playerId: number): void {
  for (const table of tables.shared()) takeOffList(table, playerId);
}

/** Gives their place, counting from 1. A player waits at one table at a time. */
export function putOnList(context: Context, table: Table, playerId: number): number {
  const waiting = waitingAt(context, table);
  const place = waiting.findIndex((each) => each.playerId === playerId) + 1;
  if (place > 0) return place;
  const { excluded, publicName } = playerById(context.store, playerId);
  if (excluded) {
    throw new Refusal(
      'forbidden',
      msg`${{ name: publicName }} cannot play. Please see the organiser.`,
    );
  }
  if (waiting.length >= MOST_WAITING) {
    throw new Refusal('limit', msg`${MOST_WAITING} people are waiting already. Please try later.`);
  }
  takeOffEveryList(context, playerId);
  table.waiting = [...(table.waiting ?? []), playerId];
  return waiting.length + 1;
}

/** One seat for each person who has none to come to, from those who have sat the longest. */
function wantedSeats(context: Context, table: Table): Seat[] {
  const wantedCount = waitingAt(context, table).filter(({ called }) => !called).length;
  return takenSeats(table)
    .sort((a, b) => (b.roundsSeated ?? 0) - (a.roundsSeated ?? 0))
    .slice(0, wantedCount);
}

/** Someone already past the limit when a name goes down still has one round's notice. */
export function roundsLeft(context: Context, table: Table, seat: Seat): number | null {
  const limit = context.settings.roundsPerSitting;
  if (limit === null || !wantedSeats(context, table).includes(seat)) return null;
  return Math.max(1, limit - (seat.roundsSeated ?? 0));
}
