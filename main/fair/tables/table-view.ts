import type { Bet, Countdown, PlayView, SeatView, TableView, Turn } from '../../contract/table';
import { showTimeMs } from '../../contract/timing';
import type { Scene } from '../../games/game';
import type { Context } from '../context';
import { seatedPlayer } from '../players/players';
import { gameFields } from '../released';
import { stallView } from '../stalls/offer';
import { rankedRoundsLeft } from './allowance';
import { partsChips, partsView } from '../room/parts-view';
import { betsOf, checkAmounts, checkMinimum, passes, requireMayBet } from './betting';
import { timeLeft } from './clocks';
import { mayHint, turnAt } from './playing';
import { lockedBets, realRoundView } from './real-round';
import { seatBalance, seatName } from './seating';
import { isLocked, isPlaying, roundIsOpen } from './table';
import type { Seat, Table } from './table';
import { gameAt, gamesOffered, shownRules, termsAt } from './table-game';
import type { TableTerms } from './table-game';
import { trainingView } from './training';
import { hasRoom, keepsWaitingList, roundsLeft, waitingAt } from './waiting-list';
import { waitsAt } from './waits';

function seatView(context: Context, table: Table, seat: Seat, terms: TableTerms): SeatView {
  const balanceCents = seatBalance(context, seat);
  const playing = isPlaying(table, seat);
  const broke = !playing && balanceCents < terms.minCents;
  const bet =
    !roundIsOpen(table) && !broke && passes(() => requireMayBet(context, table, seat, terms));
  const player = seat.playerId === null ? null : seatedPlayer(context.store, seat.playerId);
  const hasPin = player?.hasPin === 1;
  const locked = isLocked(table, seat);
  const allowance = rankedRoundsLeft(context, seat.playerId);
  const laid = betsOf(seat.taps);
  const mayBet = (bets: Bet[]): boolean =>
    bet && bets.length > 0 && passes(() => checkAmounts(context, table, seat, bets, terms));
  return {
    playerId: seat.playerId,
    name: player?.name ?? seatName(context, seat),
    hasPin,
    balanceCents,
    bets: lockedBets(table, seat) ?? partsChips(table, seat) ?? laid,
    ready: seat.ready,
    broke,
    away: seat.absence === 'asked',
    locked,
    roundsLeft: roundsLeft(context, table, seat),
    ...(allowance !== null && { rankedRoundsLeft: allowance }),
    may: {
      bet,
      repeat: mayBet(seat.lastBets),
      ready: mayBet(laid) && passes(() => checkMinimum(laid, terms)),
      leave: !playing,
      setPin: seat.playerId !== null && !hasPin && !locked,
    },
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

function playView(context: Context, table: Table, due: Turn | null): PlayView {
  const game = gameAt(table);
  const recent = table.kept[game.id]?.recent ?? [];
  const rules = shownRules(context, table, game);
  if (table.atRoom) return { rules, ...partsView(table), recent };
  const record = table.round?.record;
  const turn = due && { seat: due.seat, choices: due.choices };
  const scene: Scene = {
    isOpen: roundIsOpen(table),
    isSeated: (seat) => table.seats[seat]?.dealtIn === true,
    turn,
    coach: context.settings.coach,
    mayHint: turn !== null && mayHint(context, table, turn),
  };
  return {
    rules,
    round: record?.kind === game.id ? game.view(record, scene) : null,
    turn,
    recent,
  };
}

export function tableView(context: Context, table: Table): TableView {
  const terms = termsAt(context, table);
  const { minCents, maxCents } = terms;
  const due = turnAt(context, table);
  return {
    revision: table.revision,
    game: table.game,
    games: gamesOffered(context, table),
    ...stallView(context, table),
    ...(table.fixedGame && { fixedGame: table.fixedGame }),
    mode: table.mode,
    roundIsOpen: roundIsOpen(table),
    limits: { minCents, maxCents },
    training: trainingView(
      context,
      table,
      due?.choices.map(({ action }) => action),
    ),
    maySit: !roundIsOpen(table) && hasRoom(context, table),
    mayWait: keepsWaitingList(context, table) && !hasRoom(context, table),
    waiting: waitingAt(context, table),
    seats: table.seats.map((seat) => seat && seatView(context, table, seat, terms)),
    ...gameFields(table, playView(context, table, due), (game) => shownRules(context, table, game)),
    real: realRoundView(table),
    countdowns: countdowns(context, table),
  };
}
