import type { Context } from '../context';
import { betsOf, isBroke, passes, requireMayBet, returnInvalidBets } from './betting';
import { dealBlackjack, undealtRecord } from './blackjack-play';
import { lockQuickBets } from './quick-play';
import { lockBets } from './real-round';
import { spinWheel, unspunRecord } from './roulette-play';
import { signOut } from './seating';
import { roundIsOpen, takenSeats } from './table';
import type { Seat, Table } from './table';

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
  if (table.mode === 'quick') lockQuickBets(context, table, bettors);
  else if (table.mode === 'guided') lockBets(context, table, undealtRecord(context, bettors));
  else if (table.mode === 'wheel') lockBets(context, table, unspunRecord(context, bettors));
  else if (table.game === 'blackjack') dealBlackjack(context, table, bettors);
  else spinWheel(context, table, bettors);
}

/** Nobody waits for someone who cannot bet, or who seems to have left. */
function isAwaited(context: Context, table: Table, seat: Seat): boolean {
  if (seat.ready || seat.absence || isBroke(context, table, seat)) return false;
  return passes(() => requireMayBet(context, table, seat));
}

export function awaitsSomeone(context: Context, table: Table): boolean {
  return takenSeats(table).some((seat) => isAwaited(context, table, seat));
}

export function startIfAllReady(context: Context, table: Table): void {
  if (table.mode !== 'self' || roundIsOpen(table)) return;
  if (!awaitsSomeone(context, table)) startRound(context, table);
}
