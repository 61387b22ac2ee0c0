import type { Context } from '../context';
import { betsOf, passes, requireMayBet, returnInvalidBets, totalCents } from './betting';
import { openRound } from './bookkeeping';
import { playOn } from './playing';
import { bookStakes } from './real-round';
import { seatFunds, signOut } from './seating';
import { roundIsOpen, takenSeats } from './table';
import type { Seat, Table } from './table';
import { dealerModeAt, gameAt, termsAt } from './table-game';

/** Stakes the bets of the seats that are ready. The rest sit out, and their chips go back. */
export function startRound(context: Context, table: Table): void {
  returnInvalidBets(context, table);
  const bettors = takenSeats(table).filter((seat) => seat.ready);
  if (bettors.length === 0) return;

  for (const seat of takenSeats(table)) {
    if (seat.ready) seat.lastBets = betsOf(seat.taps);
    else if (seat.absence) signOut(context, table, seat);
    else if (table.mode === 'self') seat.absence = 'asked';
    Object.assign(seat, { dealtIn: seat.ready, satOut: !seat.ready, ready: false, taps: [] });
  }
  const bets = bettors.flatMap((seat) =>
    seat.lastBets.map((bet) => ({ ...bet, seat: seat.index })),
  );
  context.tables.emit(table, { type: 'round-start', bets });
  const mode = dealerModeAt(table);
  const record = (mode ?? gameAt(table)).start(
    termsAt(context, table).rules,
    bettors.map((seat) => ({
      seat: seat.index,
      playerId: seat.playerId,
      bets: seat.lastBets,
      spareCents: seatFunds(context, seat) - totalCents(seat.lastBets),
    })),
  );
  openRound(context, table, record);
  if (!mode) return playOn(context, table, null);
  bookStakes(context, table);
  table.revision++;
}

/** Nobody waits for someone who cannot bet, or who seems to have left. */
function isAwaited(context: Context, table: Table, seat: Seat): boolean {
  if (seat.ready || seat.absence) return false;
  const terms = termsAt(context, table);
  if (seatFunds(context, seat) < terms.minCents) return false;
  return passes(() => requireMayBet(context, table, seat, terms));
}

export function awaitsSomeone(context: Context, table: Table): boolean {
  return takenSeats(table).some((seat) => isAwaited(context, table, seat));
}

export function startIfAllReady(context: Context, table: Table): void {
  if (table.mode !== 'self' || table.atRoom || roundIsOpen(table)) return;
  if (!awaitsSomeone(context, table)) startRound(context, table);
}
