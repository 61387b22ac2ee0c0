// One table's share of the room's round. Each of its players has a part: a one-seat round of their
// own, which is stored, staked and paid like any other.
import { msg } from '@lingui/core/macro';
import type { GameRecord } from '../../contract/games/records';
import { must, Refusal } from '../../contract/refusal';
import type { RoomDraw } from '../../contract/room';
import type { TableMode, Turn } from '../../contract/table';
import type { Choosing, SharedPlay } from '../../games/shared-play';
import type { Context } from '../context';
import { closeRound, insertRound } from '../history/rounds';
import { betsOf, checkWholeBet, passes, totalCents } from '../tables/betting';
import { bookRound } from '../tables/bookkeeping';
import { listOutcome } from '../tables/past-rounds';
import { requireChoice } from '../tables/playing';
import { afterRound } from '../tables/round-end';
import { seatFunds } from '../tables/seating';
import { clearFelt, openParts, takenSeats } from '../tables/table';
import type { Part, Seat, Table } from '../tables/table';
import { gameAt, termsAt } from '../tables/table-game';
import { roomOf, sharedPlayOf } from './room';

function inRound(table: Table): { seat: Seat; part: Part }[] {
  return takenSeats(table).flatMap((seat) => (seat.part?.open ? { seat, part: seat.part } : []));
}

function book(context: Context, table: Table, part: Part, record: GameRecord): void {
  part.record = record;
  bookRound(context, table, gameAt(table).money(record), part);
}

/** Whatever chips lie when the bets close are played, if they make a bet. */
export function stakeParts(context: Context, table: Table, shared: number, mode: TableMode): void {
  const bettors = takenSeats(table).filter(
    (seat) => seat.taps.length > 0 && passes(() => checkWholeBet(context, table, seat)),
  );
  for (const seat of bettors) seat.lastBets = betsOf(seat.taps);
  for (const seat of takenSeats(table)) Object.assign(seat, { taps: [], ready: false });
  if (bettors.length === 0) return;
  clearFelt(table);
  const { rules } = termsAt(context, table);
  for (const seat of bettors) {
    const { index, playerId, lastBets: bets } = seat;
    const spareCents = seatFunds(context, seat) - totalCents(bets);
    const record = {
      ...gameAt(table).start(rules, [{ seat: index, playerId, bets, spareCents }]),
      shared,
    };
    const id = insertRound(context.store, {
      tableId: table.id,
      mode,
      record,
      at: context.author.at,
    });
    seat.dealtIn = true;
    seat.part = { id, record, booked: [{ stakedCents: 0, netCents: null }], open: true };
    book(context, table, seat.part, record);
  }
  const bets = bettors.flatMap(({ index, lastBets }) =>
    lastBets.map((bet) => ({ ...bet, seat: index })),
  );
  context.tables.emit(table, { type: 'round-start', bets });
  table.revision++;
}

export function deliver(context: Context, table: Table, draws: readonly RoomDraw[]): void {
  const parts = openParts(table);
  const { records, events } = sharedPlayOf(table).take(
    parts.map(({ record }) => record),
    draws,
  );
  parts.forEach((part, at) => book(context, table, part, must(records[at], 'record')));
  context.tables.emit(table, ...events);
  table.revision++;
}

function stepsAt(table: Table): NonNullable<SharedPlay['steps']> {
  return must(sharedPlayOf(table).steps, 'game with choices');
}

function play(context: Context, table: Table, part: Part, move: string): void {
  const { record, events } = stepsAt(table).choose(part.record, move);
  book(context, table, part, record);
  context.tables.emit(table, ...events);
}

function affordable(context: Context, seat: Seat, { choices }: Turn): Turn['choices'] {
  const fundsCents = seatFunds(context, seat);
  return choices.filter(({ costCents }) => costCents <= fundsCents);
}

/** Asks those who have a choice to make, and returns whether there are any. */
export function askParts(context: Context, table: Table): boolean {
  for (const { seat, part } of inRound(table)) {
    const turn = gameAt(table).turn?.(part.record);
    if (!turn || part.timedOut || seat.absence === 'gone') continue;
    const choices = affordable(context, seat, turn);
    if (choices.length > 1) part.offered = choices;
  }
  return openParts(table).some(({ offered }) => offered);
}

/** The choice is only noted. It moves nothing until all are in, so nothing can show it. */
export function choose(context: Context, table: Table, seat: Seat, move: string): void {
  const { part } = seat;
  const turn = part?.offered && gameAt(table).turn?.(part.record);
  if (!part || !turn || roomOf(context).phase !== 'choosing')
    throw new Refusal('not-now', msg`There is no choice to make now.`);
  if (part.choice) throw new Refusal('not-now', msg`You have chosen. Please wait for the others.`);
  requireChoice({ ...turn, choices: affordable(context, seat, turn), allowed: turn.choices }, move);
  part.choice = move;
}

/** Plays everyone's move, or the fallback. Returns what those who were asked chose. */
export function playChoices(context: Context, table: Table): Choosing[] {
  const answers: Choosing[] = [];
  for (const { seat, part } of inRound(table)) {
    const { record, offered, choice } = part;
    const turn = gameAt(table).turn?.(record);
    if (!turn) continue;
    // Staff may have taken money from them since they chose.
    const payable = affordable(context, seat, turn).map(({ action }) => action);
    const move = choice && payable.includes(choice) ? choice : turn.fallback;
    if (offered) {
      const isAside = stepsAt(table).isAside(record);
      answers.push({ record, offered: payable, move: choice ? move : null });
      if (!choice && !isAside) part.timedOut = true;
    }
    delete part.offered;
    delete part.choice;
    play(context, table, part, move);
    table.revision++;
  }
  return answers;
}

export function endParts(context: Context, table: Table, status: 'settled' | 'void'): void {
  const parts = openParts(table);
  for (const part of parts) {
    if (status === 'void') bookRound(context, table, [{ stakedCents: 0, netCents: null }], part);
    part.open = false;
    closeRound(context.store, part.id, part.record, status);
  }
  if (status === 'settled') listOutcome(table, must(parts[0], 'part'));
  else {
    clearFelt(table);
    table.revision++;
  }
  afterRound(context, table);
}
