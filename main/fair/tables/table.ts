// A table: its seats, its round and what its games keep there. The files beside this one seat the
// players (`seating`), take bets (`betting`), play rounds (`playing`) and run clocks (`waits`).
import { msg } from '@lingui/core/macro';
import type { GameRecord } from '../../contract/games/records';
import { Refusal } from '../../contract/refusal';
import { SEAT_COUNT } from '../../contract/table';
import type { Bet, GameId, TableMode, Turn } from '../../contract/table';
import type { SeatMoney } from '../../games/game';
import { GAME_LIST } from '../../games/list';

export interface Seat {
  index: number;
  /** Null for a practice seat, which plays with `practiceCents` and never reaches the ledger. */
  playerId: number | null;
  practiceCents: number;
  /** Laid out for the next round, tap by tap, so that each tap can be undone. */
  taps: Bet[][];
  lastBets: Bet[];
  ready: boolean;
  /** Has a part in the round on the felt. */
  dealtIn: boolean;
  /** `asked` whether they are still there, or `gone` because their turn timed out. */
  absence: 'asked' | 'gone' | null;
  /** How far its own player's idleness has gone. Format 1 stored none of the fields from here on. */
  idle?: 'warned' | 'locked';
  /** When its player last did something, by the wall clock, which alone outlasts a restart. */
  activeAt?: number;
  /** Rounds that have ended since they sat down. */
  roundsSeated?: number;
  /** Had no bet in the last round, so the dealer's All again leaves them out. */
  satOut?: boolean;
  /** Their part of the room's round: under way, or the last one, which stays on the felt. */
  part?: Part;
}

export interface TableRound {
  /** Null if only practice seats are playing. */
  id: number | null;
  record: GameRecord;
  /** How much of each seat's money has already moved. */
  booked: SeatMoney[];
  open: boolean;
}

/** At the room's table, each seat plays a round of its own. */
export interface Part extends TableRound {
  id: number;
  /** While the room is choosing: what this player was asked, and their answer so far. */
  offered?: Turn['choices'];
  choice?: string;
  /** They let a clock run out, and are asked no more. */
  timedOut?: true;
}

/** What a table keeps for one game from round to round, even while it plays another. */
export interface Kept {
  /** The game's own, such as a shoe. */
  kit?: unknown;
  /** How the latest rounds came out, newest first. */
  recent?: string[];
  /** The stored round of each of those, or null for practice. Format 1 kept none. */
  recentRoundIds?: (number | null)[];
}

/** A game's kit is secret, so screens get a `TableView` instead. */
export interface Table {
  /** A kiosk's or booth's table has the id of that computer. */
  id: string;
  revision: number;
  game: GameId;
  fixedGame: GameId | null;
  mode: TableMode;
  seats: (Seat | null)[];
  /** Under way, or the last one, which stays on the felt. */
  round: TableRound | null;
  kept: Record<GameId, Kept>;
  /** The ids of the players who are waiting for a seat, in order. */
  waiting?: number[];
  /** The game whose counting trainer is on. */
  trainedGame?: GameId;
  /** It plays at the room's table, and so has its seats' parts in place of a `round`. */
  atRoom?: true;
}

export function emptyTable(id: string): Table {
  return {
    id,
    revision: 0,
    game: GAME_LIST[0].id,
    fixedGame: null,
    mode: 'self',
    seats: Array.from({ length: SEAT_COUNT }, () => null),
    round: null,
    kept: {},
  };
}

export function takenSeats(table: Table): Seat[] {
  return table.seats.filter((seat) => seat !== null);
}

const FROM_THE_MIDDLE = [3, 2, 4, 1, 5, 0, 6];

/** In the order in which they are given to those who ask for none. */
export function freeSeats(table: Table): number[] {
  return FROM_THE_MIDDLE.filter((index) => !table.seats[index]);
}

export function seatAt(table: Table, index: number): Seat {
  const seat = table.seats[index];
  if (!seat) throw new Refusal('forbidden', msg`Nobody is signed in at that seat. Tap it to sit.`);
  return seat;
}

export function partsAt(table: Table): Part[] {
  return table.atRoom ? table.seats.flatMap((seat) => seat?.part ?? []) : [];
}

export function openParts(table: Table): Part[] {
  return partsAt(table).filter(({ open }) => open);
}

/** The table's own round, or its seats' parts of the room's. */
export function openRounds(table: Table): TableRound[] {
  return table.round?.open ? [table.round] : openParts(table);
}

export function roundIsOpen(table: Table): boolean {
  return table.round?.open === true || openParts(table).length > 0;
}

export function isPlaying(table: Table, seat: Seat): boolean {
  return roundIsOpen(table) && seat.dealtIn;
}

/** At a dealer's table no seat is locked, since only the dealer can use the screen. */
export function isLocked(table: Table, seat: Seat): boolean {
  return table.mode === 'self' && seat.idle === 'locked';
}

export function requireUnlocked(table: Table, seat: Seat): void {
  if (isLocked(table, seat)) {
    throw new Refusal(
      'forbidden',
      msg`This seat is locked. Sign in again with your PIN or ticket.`,
    );
  }
}

export function requireBetweenRounds(table: Table): void {
  if (roundIsOpen(table)) {
    throw new Refusal('not-now', msg`Bets are locked. Please wait until this round is over.`);
  }
}

/** Takes the last round off the felt. */
export function clearFelt(table: Table): void {
  table.round = null;
  for (const seat of takenSeats(table)) {
    seat.dealtIn = false;
    delete seat.part;
  }
}
