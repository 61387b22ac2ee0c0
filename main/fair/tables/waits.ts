import { KIOSK } from '../caller';
import type { Context } from '../context';
import { isOwnTable } from '../phones/table-ids';
import { waitsForRoom } from '../room/room';
import { bettingWait } from './betting-clock';
import { windClocks } from './clocks';
import type { Wait } from './clocks';
import { abandonTurn, finishRound, turnAt } from './playing';
import { startIfAllReady } from './round-start';
import { lockWaits } from './seat-lock';
import { signOut, vacate } from './seating';
import { roundIsOpen, takenSeats } from './table';
import type { Table } from './table';
import { takeOffList, waitingAt } from './waiting-list';

/** Players whom a dealer seated gave no PIN, so they do not stay when the dealer has gone. */
const LOCKED_TABLE_MS = 3 * 60_000;
const SEAT_KEPT_MS = 30_000;

export function releaseTable(context: Context, table: Table): void {
  for (const seat of takenSeats(table)) vacate(context, table, seat);
  delete table.waiting;
  table.mode = 'self';
  table.revision++;
}

function turnWait(context: Context, table: Table): Wait {
  const { settings } = context;
  const seat = turnAt(context, table)?.seat ?? null;
  const showFromMs = (settings.turnSeconds - settings.turnWarnSeconds) * 1000;
  return {
    key: `turn ${table.revision}`,
    limitMs: settings.turnSeconds * 1000,
    shown: { kind: 'turn', seat, showFromMs },
    expire: abandonTurn,
  };
}

function awayWait({ settings }: Context, index: number): Wait {
  const limitMs = settings.stillHereSeconds * 1000;
  return {
    key: `away ${index}`,
    limitMs,
    shown: { kind: 'away', seat: index, showFromMs: limitMs },
    expire(context, table) {
      const seat = table.seats[index];
      if (seat) signOut(context, table, seat);
      startIfAllReady(context, table);
    },
  };
}

function untouchedWait(context: Context, table: Table): Wait {
  return {
    key: `untouched ${table.revision} ${context.presenceAt(table.id).touchedMs}`,
    limitMs: context.settings.idleSeconds * 1000,
    expire(_, table) {
      for (const seat of takenSeats(table)) seat.absence = 'asked';
    },
  };
}

/** Someone who never comes for their seat loses their place, and it is kept for the next. */
function calledWait(table: Table, playerId: number): Wait {
  // Nobody can sit down by touch during a round.
  const isStopped = roundIsOpen(table);
  return {
    key: `called ${playerId}`,
    limitMs: SEAT_KEPT_MS,
    isStopped,
    shown: isStopped
      ? undefined
      : { kind: 'called', seat: null, playerId, showFromMs: SEAT_KEPT_MS },
    expire: (_, table) => takeOffList(table, playerId),
  };
}

function waitsForPlay(context: Context, table: Table): Wait[] {
  // The room's table has one clock for everybody.
  if (roundIsOpen(table)) return table.atRoom ? [] : [turnWait(context, table)];
  const seats = takenSeats(table);
  const waits = seats.filter((seat) => seat.absence).map((seat) => awayWait(context, seat.index));
  if (!table.atRoom && seats.some((seat) => seat.ready)) waits.push(bettingWait(context, table));
  else if (waits.length < seats.length) waits.push(untouchedWait(context, table));
  if (!waitsForRoom(context, table, seats)) return waits;
  return waits.map((wait) => ({ ...wait, isStopped: true, shown: undefined }));
}

/** A dealer's table has no clocks, but for when the dealer or the whole screen has gone. */
function dealersWaits(context: Context, table: Table): Wait[] {
  const { staff, sessions } = context.presenceAt(table.id);
  if (!roundIsOpen(table)) {
    return staff ? [] : [{ key: 'dealer gone', limitMs: LOCKED_TABLE_MS, expire: releaseTable }];
  }
  const isAway = sessions.size === 0 && table.id !== KIOSK.tableId;
  if (!isAway || table.mode !== 'screen') return [];
  const limitMs = context.settings.turnSeconds * 1000;
  return [{ key: 'screen gone', limitMs, expire: finishRound }];
}

export function waitsAt(context: Context, table: Table): Wait[] {
  // Nobody waits for a phone's own table, unless it would hold up the results.
  if (isOwnTable(table.id)) {
    return table.round?.open && context.fair.state === 'closed' ? [turnWait(context, table)] : [];
  }
  if (table.mode !== 'self') return dealersWaits(context, table);
  const { staff } = context.presenceAt(table.id);
  const locks = lockWaits(context, table);
  // Players cannot answer a clock while staff have the screen. Idle seats still lock, harmlessly.
  if (staff) return locks;
  const calls = waitingAt(context, table)
    .filter(({ called }) => called)
    .map(({ playerId }) => calledWait(table, playerId));
  return [...locks, ...waitsForPlay(context, table), ...calls];
}

/** Brings the table's clocks up to date. If any has run out, returns what to do about it. */
export function runClocks(context: Context, table: Table): Pick<Wait, 'expire'> | undefined {
  const over = windClocks(context, table, waitsAt(context, table));
  if (over.length === 0) return undefined;
  return {
    expire(context, table) {
      // What one does may put an end to the next.
      for (const { key } of over) {
        const wait = waitsAt(context, table).find((each) => each.key === key);
        wait?.expire(context, table);
      }
    },
  };
}
