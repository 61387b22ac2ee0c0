import { msg, t } from '@lingui/core/macro';
import { must, Refusal } from '../../contract/refusal';
import { isRealMode } from '../../contract/table';
import type { GameId } from '../../contract/table';
import { balanceOf } from '../../ledger/ledger';
import type { Context } from '../context';
import { isOwnTable } from '../phones/table-ids';
import { playerById, seatedPlayer, takePart } from '../players/players';
import { spendableCents } from '../stalls/customers';
import { clearFelt, freeSeats, isPlaying, requireBetweenRounds, takenSeats } from './table';
import type { Seat, Table } from './table';
import { dealerModeAt } from './table-game';
import { stopTraining } from './training';
import { requireRoom } from './waiting-list';

export function seatBalance({ store }: Context, seat: Seat): number {
  return seat.playerId === null ? seat.practiceCents : balanceOf(store, seat.playerId);
}

/** What the seat may stake: not what its player has promised to a stall's keeper. */
export function seatFunds(context: Context, seat: Seat): number {
  return seat.playerId === null ? seat.practiceCents : spendableCents(context, seat.playerId);
}

export function seatName({ store }: Context, seat: Seat): string {
  return seat.playerId === null ? t`Practice` : seatedPlayer(store, seat.playerId).name;
}

function freeIndex(table: Table, wanted: number | undefined): number {
  const index = must(wanted ?? freeSeats(table)[0], 'free seat');
  if (table.seats[index]) throw new Refusal('not-now', msg`That seat is taken. Tap an empty one.`);
  return index;
}

function takeSeat(context: Context, playerId: number | null, wanted: number | undefined): Seat {
  const { table } = context;
  const index = freeIndex(table, wanted);
  if (playerId !== null) stopTraining(table);
  return (table.seats[index] = {
    index,
    playerId,
    practiceCents: playerId === null ? context.settings.startingCents : 0,
    taps: [],
    lastBets: [],
    ready: false,
    dealtIn: false,
    absence: null,
  });
}

export function seatForPractice(context: Context, wanted?: number): Seat {
  requireRoom(context, context.table, null);
  return takeSeat(context, null, wanted);
}

/** A player sits at one table at a time, so this moves them if they are sitting elsewhere. */
export function seatPlayer(context: Context, playerId: number, wanted?: number): Seat {
  const { store, tables, tableId } = context;
  const player = playerById(store, playerId);
  if (player.excluded) {
    throw new Refusal(
      'forbidden',
      msg`${{ name: player.publicName }} cannot play. Please see the organiser.`,
    );
  }
  const oldTable = player.tableId === null ? null : tables.at(player.tableId);
  const oldSeat = oldTable && takenSeats(oldTable).find((seat) => seat.playerId === playerId);
  if (oldTable && oldSeat) {
    if (oldTable.id === tableId && (wanted ?? oldSeat.index) === oldSeat.index) return oldSeat;
    if (isPlaying(oldTable, oldSeat)) {
      throw new Refusal(
        'not-now',
        msg`${{ name: player.publicName }} must first finish the round they are in.`,
      );
    }
    vacate(context, oldTable, oldSeat);
  }
  takePart(context, playerId);
  store.run('UPDATE players SET booth_id = ? WHERE id = ?', tableId, playerId);
  if (!oldSeat || oldTable.id !== tableId) {
    requireRoom(context, context.table, playerId);
    return takeSeat(context, playerId, wanted);
  }
  // Another seat at the same table is the same sitting.
  return Object.assign(takeSeat(context, playerId, wanted), { roundsSeated: oldSeat.roundsSeated });
}

export function vacate({ store }: Context, table: Table, seat: Seat): void {
  if (isPlaying(table, seat)) {
    throw new Refusal('not-now', msg`A dealt hand must be played out. You can leave after it.`);
  }
  table.seats[seat.index] = null;
  store.run('UPDATE players SET booth_id = NULL WHERE id = ?', seat.playerId);
  if (takenSeats(table).length > 0) return;
  table.round = null;
  if (isOwnTable(table.id)) delete table.atRoom;
  stopTraining(table);
}

/** Like leaving, but it was not the player's doing, so the screen says so. */
export function signOut(context: Context, table: Table, seat: Seat, reason?: 'rounds-used'): void {
  context.tables.emit(table, {
    type: 'signed-out',
    seat: seat.index,
    name: seatName(context, seat),
    ...(reason && { reason }),
  });
  vacate(context, table, seat);
}

export function changeGame(table: Table, game: GameId): void {
  if (game === table.game) return;
  requireBetweenRounds(table);
  if (table.fixedGame && game !== table.fixedGame) {
    // For programs: a screen offers no other.
    throw new Refusal('forbidden', `This booth plays only ${table.fixedGame}.`);
  }
  table.game = game;
  delete table.atRoom;
  if (isRealMode(table.mode) && !dealerModeAt(table)) table.mode = 'screen';
  clearFelt(table);
  table.revision++;
  for (const seat of takenSeats(table)) {
    Object.assign(seat, { taps: [], lastBets: [], ready: false });
  }
}
