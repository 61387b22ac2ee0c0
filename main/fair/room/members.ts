// The tables that play at the room's: phones' own, and any kiosk's or booth's.
import { msg } from '@lingui/core/macro';
import { Refusal } from '../../contract/refusal';
import type { RoomStage } from '../../contract/room';
import type { Bet } from '../../contract/table';
import type { Context } from '../context';
import { isOwnTable } from '../phones/table-ids';
import { betsOf } from '../tables/betting';
import { changeGame } from '../tables/seating';
import { clearFelt, openParts, requireBetweenRounds, takenSeats } from '../tables/table';
import type { Table } from '../tables/table';
import { stopTraining } from '../tables/training';
import { roomOf, runningRoom } from './room';
import type { Census } from './watch';

const JOINED = "SELECT booth_id AS id FROM tables WHERE state ->> 'atRoom'";

function tableIds({ services, store }: Context): Set<string> {
  return (services.presence.room.tableIds ??= new Set(
    store.all<{ id: string }>(JOINED).map(({ id }) => id),
  ));
}

export function members(context: Context): Table[] {
  return [...tableIds(context)].map((id) => context.tables.at(id)).filter(({ atRoom }) => atRoom);
}

/** Chips that were laid for one table are never staked at another. */
function startAfresh(table: Table): void {
  clearFelt(table);
  for (const seat of takenSeats(table)) Object.assign(seat, { taps: [], ready: false });
  table.revision++;
}

export function leaveRoom(table: Table): void {
  if (!table.atRoom) return;
  requireBetweenRounds(table);
  delete table.atRoom;
  startAfresh(table);
}

export function joinRoom(context: Context, table: Table): void {
  const { game } = runningRoom(context);
  if (table.atRoom) return;
  if (table.mode !== 'self')
    throw new Refusal('not-now', msg`A dealer's table cannot join the room's.`);
  if (table.fixedGame && table.fixedGame !== game)
    throw new Refusal('not-now', msg`The organiser has set this table to another game.`);
  if (isOwnTable(table.id) && !takenSeats(table).some(({ playerId }) => playerId !== null))
    throw new Refusal('not-now', msg`Sit down with your own money to join the room's table.`);
  requireBetweenRounds(table);
  changeGame(table, game);
  stopTraining(table);
  startAfresh(table);
  table.atRoom = true;
  tableIds(context).add(table.id);
}

export function followGame(context: Context): void {
  const { game } = roomOf(context);
  for (const table of members(context)) {
    if (table.fixedGame && table.fixedGame !== game) leaveRoom(table);
    else {
      // A table that changes its game leaves the room's.
      changeGame(table, game);
      table.atRoom = true;
    }
  }
}

/** Takes each player's bets. */
export function chipsBySpot(betsByPlayer: readonly Bet[][]): RoomStage['chips'] {
  const spots = new Map<string, RoomStage['chips'][number]>();
  for (const { spot, cents } of betsByPlayer.flat()) {
    const pile = spots.get(spot) ?? { spot, cents: 0, players: 0 };
    spots.set(spot, { spot, cents: pile.cents + cents, players: pile.players + 1 });
  }
  return [...spots.values()];
}

export function takeCensus(context: Context): Census {
  const { step, phase, latest } = roomOf(context);
  const tables = members(context);
  const seats = tables.flatMap(takenSeats).filter(({ playerId }) => playerId !== null);
  const laid = seats.filter(({ taps }) => taps.length > 0).map(({ taps }) => betsOf(taps));
  const asked = tables.flatMap(openParts).filter(({ offered }) => offered);
  const playing = phase === 'betting' || phase === 'idle' ? laid.length : (latest?.players ?? 0);
  const answered = asked.filter(({ choice }) => choice).length;
  return (context.services.presence.room.census = {
    step,
    counts: { seated: seats.length, playing, asked: asked.length, answered },
    chips: chipsBySpot(laid),
  });
}

/** At most a tick out of date. */
export function censusOf(context: Context): Census {
  const { census } = context.services.presence.room;
  return census?.step === roomOf(context).step ? census : takeCensus(context);
}
