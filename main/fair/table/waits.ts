import type { Countdown } from '../../contract/table';
import type { Context } from '../context';
import { abandonTurn, blackjackRound } from './blackjack-play';
import { startIfAllReady, startRound } from './round-start';
import { signOut, vacate } from './seating';
import { roundIsOpen, takenSeats } from './table';
import type { Table } from './table';

/** Players whom a dealer seated gave no PIN, so they do not stay when the dealer has gone. */
const LOCKED_TABLE_MS = 3 * 60_000;

/** Something that a table is waiting for, and what happens if it does not come. */
export interface Wait {
  /** Its clock runs for as long as the table has a wait with this key. */
  key: string;
  limitMs: number;
  shown?: Omit<Countdown, 'remainingMs'>;
  expire(context: Context, table: Table): void;
}

export function releaseTable(context: Context, table: Table): void {
  for (const seat of takenSeats(table)) vacate(context, table, seat);
  table.mode = 'self';
  table.revision++;
}

function turnWait({ settings }: Context, table: Table): Wait {
  const seat = blackjackRound(table)?.turnSeat.seat ?? null;
  const showFromMs = (settings.turnSeconds - settings.turnWarnSeconds) * 1000;
  return {
    key: `turn ${table.revision}`,
    limitMs: settings.turnSeconds * 1000,
    shown: { kind: 'turn', seat, showFromMs },
    expire: abandonTurn,
  };
}

function bettingWait({ settings }: Context, table: Table): Wait {
  const limitMs = settings[`${table.game}BetSeconds`] * 1000;
  const shown = { kind: 'betting', seat: null, showFromMs: limitMs } as const;
  return { key: `betting ${table.revision}`, limitMs, shown, expire: startRound };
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

function idleWait(context: Context, table: Table): Wait {
  return {
    key: `idle ${table.revision} ${context.presenceAt(table.boothId).touchedMs}`,
    limitMs: context.settings.idleSeconds * 1000,
    expire(_, table) {
      for (const seat of takenSeats(table)) seat.absence = 'asked';
    },
  };
}

export function waitsAt(context: Context, table: Table): Wait[] {
  // Staff have the screen, so nobody else could answer a clock.
  if (context.presenceAt(table.boothId).staff) return [];
  if (table.mode !== 'self') {
    return roundIsOpen(table)
      ? []
      : [{ key: 'locked', limitMs: LOCKED_TABLE_MS, expire: releaseTable }];
  }
  if (roundIsOpen(table)) return [turnWait(context, table)];
  const seats = takenSeats(table);
  const waits = seats.filter((seat) => seat.absence).map((seat) => awayWait(context, seat.index));
  if (seats.some((seat) => seat.ready)) waits.push(bettingWait(context, table));
  else if (waits.length < seats.length) waits.push(idleWait(context, table));
  return waits;
}

/** A wait that is new starts once the screen has caught up with the table. */
export function waitRemainingMs(
  context: Context,
  table: Table,
  wait: Wait,
  caughtUpMs: number,
): number {
  const sinceMs = context.presenceAt(table.boothId).waitsSinceMs.get(wait.key);
  return (sinceMs ?? Math.max(context.nowMs, caughtUpMs)) + wait.limitMs - context.nowMs;
}

/** Starts the clocks of new waits, drops those that ended, and returns one whose time is up. */
export function runClocks(context: Context, table: Table): Wait | undefined {
  const booth = context.presenceAt(table.boothId);
  const waits = waitsAt(context, table);
  const startMs = Math.max(context.nowMs, booth.caughtUpMs);
  booth.waitsSinceMs = new Map(
    waits.map(({ key }) => [key, booth.waitsSinceMs.get(key) ?? startMs]),
  );
  return waits.find((wait) => waitRemainingMs(context, table, wait, startMs) <= 0);
}
