import { msg } from '@lingui/core/macro';
import type { RoundRecord } from '../../contract/games/records';
import type { Pocket } from '../../contract/games/roulette';
import { Refusal } from '../../contract/refusal';
import { SEAT_COUNT } from '../../contract/table';
import type { Bet, Game, TableMode } from '../../contract/table';
import type { ShoeState } from '../../games/blackjack/shoe';
import type { SeatMoney } from '../../games/settlement';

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
}

export interface TableRound {
  /** Null if only practice seats are playing. */
  id: number | null;
  record: RoundRecord;
  /** How much of each seat's money has already moved. */
  booked: SeatMoney[];
  open: boolean;
}

/** One booth's table, as stored. The shoe is secret: screens get a `TableView`. */
export interface Table {
  /** A kiosk's or booth's table has the id of that computer. */
  id: string;
  revision: number;
  game: Game;
  fixedGame: Game | null;
  mode: TableMode;
  seats: (Seat | null)[];
  shoe: ShoeState | null;
  /** Under way, or the last one, which stays on the felt. */
  round: TableRound | null;
  recentPockets: Pocket[];
  /** The stored round of each recent pocket, or null for practice. Format 1 kept none. */
  recentRoundIds?: (number | null)[];
  /** The ids of the players who are waiting for a seat, in order. */
  waiting?: number[];
}

export function emptyTable(id: string): Table {
  return {
    id,
    revision: 0,
    game: 'blackjack',
    fixedGame: null,
    mode: 'self',
    seats: Array.from({ length: SEAT_COUNT }, () => null),
    shoe: null,
    round: null,
    recentPockets: [],
  };
}

export function takenSeats(table: Table): Seat[] {
  return table.seats.filter((seat) => seat !== null);
}

export function seatAt(table: Table, index: number): Seat {
  const seat = table.seats[index];
  if (!seat) throw new Refusal('forbidden', msg`Nobody is signed in at that seat. Tap it to sit.`);
  return seat;
}

export function roundIsOpen(table: Table): boolean {
  return table.round?.open === true;
}

export function isPlaying(table: Table, seat: Seat): boolean {
  return roundIsOpen(table) && seat.dealtIn;
}

/** A dealer answers for every seat at their table. */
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
  for (const seat of takenSeats(table)) seat.dealtIn = false;
}
