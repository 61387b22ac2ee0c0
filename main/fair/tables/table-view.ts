import { GAMES } from '../../contract/table';
import type { Bet, Countdown, SeatView, SpinView, TableView } from '../../contract/table';
import { showTimeMs } from '../../contract/timing';
import type { Context } from '../context';
import { seatedPlayer } from '../players/players';
import { betsOf, checkAmounts, checkMinimum, limitsOf, passes, requireMayBet } from './betting';
import { blackjackView } from './blackjack-view';
import { timeLeft } from './clocks';
import { lockedBets, realRoundView } from './real-view';
import { spinView } from './roulette-play';
import { seatBalance, seatName } from './seating';
import { isLocked, isPlaying, roundIsOpen } from './table';
import type { Seat, Table } from './table';
import { hasRoom, keepsWaitingList, roundsLeft, waitingAt } from './waiting-list';
import { waitsAt } from './waits';

function seatView(context: Context, table: Table, seat: Seat): SeatView {
  const balanceCents = seatBalance(context, seat);
  const playing = isPlaying(table, seat);
  const broke = !playing && balanceCents < limitsOf(context.settings, table.game).minCents;
  const bet = !roundIsOpen(table) && !broke && passes(() => requireMayBet(context, table, seat));
  const hasPin = seat.playerId !== null && seatedPlayer(context.store, seat.playerId).hasPin === 1;
  const locked = isLocked(table, seat);
  const laid = betsOf(seat.taps);
  const mayBet = (bets: Bet[]): boolean =>
    bet && bets.length > 0 && passes(() => checkAmounts(context, table, bets, balanceCents));
  return {
    playerId: seat.playerId,
    name: seatName(context, seat),
    hasPin,
    balanceCents,
    bets: lockedBets(table, seat) ?? laid,
    ready: seat.ready,
    broke,
    away: seat.absence === 'asked',
    locked,
    roundsLeft: roundsLeft(context, table, seat),
    may: {
      bet,
      repeat: mayBet(seat.lastBets),
      ready: mayBet(laid) && passes(() => checkMinimum(context, table, laid)),
      leave: !playing,
      setPin: seat.playerId !== null && !hasPin && !locked,
    },
  };
}

function lastSpin(table: Table): SpinView | null {
  const record = table.round?.record;
  if (record?.kind !== 'roulette' || record.pocket === null || roundIsOpen(table)) return null;
  const { pocket, bets } = spinView(record, record.pocket);
  return {
    pocket,
    wheel: record.rules.wheel,
    bets: bets.filter(({ seat }) => table.seats[seat]?.dealtIn),
  };
}

/** When the booth's screen will have shown everything, this command's events included. */
export function caughtUpMs(context: Context, tableId: string): number {
  const showMs = showTimeMs(context.tables.eventsAt(tableId), context.settings.fast);
  return Math.max(context.nowMs, context.presenceAt(tableId).caughtUpMs) + showMs;
}

function countdowns(context: Context, table: Table): Countdown[] {
  const fromMs = caughtUpMs(context, table.id);
  return waitsAt(context, table).flatMap((wait) => {
    if (!wait.shown) return [];
    const { remainingMs, heldMs } = timeLeft(context, table, wait, fromMs);
    const held = heldMs > 0 && { heldMs: Math.round(heldMs) };
    return [{ ...wait.shown, remainingMs: Math.round(remainingMs), ...held }];
  });
}

function rulesInForce({ settings }: Context, table: Table): TableView['rules'] {
  const { blackjack, roulette } = settings;
  const record = table.round?.open ? table.round.record : null;
  const rules = { blackjack, roulette, ...(record && { [table.game]: record.rules }) };
  // A dealer must be able to check each card that they have tapped in.
  if (table.mode === 'guided') rules.blackjack = { ...rules.blackjack, cardsFaceUp: true };
  return rules;
}

export function tableView(context: Context, table: Table): TableView {
  return {
    revision: table.revision,
    game: table.game,
    games: table.fixedGame ? [table.fixedGame] : [...GAMES],
    mode: table.mode,
    roundIsOpen: roundIsOpen(table),
    rules: rulesInForce(context, table),
    limits: limitsOf(context.settings, table.game),
    maySit: !roundIsOpen(table) && hasRoom(context, table),
    mayWait: keepsWaitingList(context, table) && !hasRoom(context, table),
    waiting: waitingAt(context, table),
    seats: table.seats.map((seat) => seat && seatView(context, table, seat)),
    blackjack: blackjackView(context, table),
    lastSpin: lastSpin(table),
    real: realRoundView(table),
    recentPockets: table.recentPockets,
    countdowns: countdowns(context, table),
  };
}
