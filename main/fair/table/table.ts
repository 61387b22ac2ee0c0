import type { RoundRecord } from '../../contract/records';
import { Refusal } from '../../contract/refusal';
import type { Pocket } from '../../contract/roulette';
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
  boothId: string;
  revision: number;
  game: Game;
  fixedGame: Game | null;
  mode: TableMode;
  seats: (Seat | null)[];
  shoe: ShoeState | null;
  /** Under way, or the last one, which stays on the felt. */
  round: TableRound | null;
  recentPockets: Pocket[];
}

export function emptyTable(boothId: string): Table {
  return {
    boothId,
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
  if (!seat) throw new Refusal('forbidden', 'Nobody is signed in at that seat. Tap it to sit.');
  return seat;
}

export function roundIsOpen(table: Table): boolean {
  return table.round?.open === true;
}

export function isPlaying(table: Table, seat: Seat): boolean {
  return roundIsOpen(table) && seat.dealtIn;
}

export function requireBetweenRounds(table: Table): void {
  if (roundIsOpen(table)) {
    throw new Refusal('not-now', 'Bets are locked. Please wait until this round is over.');
  }
}

/** Takes the last round off the felt. */
export function clearFelt(table: Table): void {
  table.round = null;
  for (const seat of takenSeats(table)) seat.dealtIn = false;
}
