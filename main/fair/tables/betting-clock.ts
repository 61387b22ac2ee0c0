import { sumOf } from '../../contract/money';
import type { Context } from '../context';
import { startedClock } from './clocks';
import type { Wait } from './clocks';
import { awaitsSomeone, startRound } from './round-start';
import type { Seat, Table } from './table';
import { termsAt } from './table-game';

/** Time to pick the next chip, or to confirm. */
const AFTER_A_CHIP_MS = 8000;
const MOST_ADDED_BY_A_SEAT_MS = 30_000;
const MOST_ADDED_IN_ALL_MS = 90_000;

const keyAt = (table: Table): string => `betting ${table.revision}`;

/** The time left to bet once someone is ready. There is none if nobody else could still bet. */
export function bettingWait(context: Context, table: Table): Wait {
  const fullMs = termsAt(context, table).betSeconds * 1000;
  return {
    key: keyAt(table),
    limitMs: awaitsSomeone(context, table) ? fullMs : 0,
    shown: { kind: 'betting', seat: null, showFromMs: fullMs },
    expire: startRound,
  };
}

/** Sets a running betting clock back for someone who is still busy, but only so far. */
export function allowTimeToBet(context: Context, table: Table, seat: Seat): void {
  if (!context.presenceAt(table.id).clocks.has(keyAt(table))) return;
  const wait = bettingWait(context, table);
  const clock = startedClock(context, table, wait);
  const { spentMs, addedMs } = clock;
  const ownMs = addedMs.get(seat.index) ?? 0;
  const extraMs = Math.min(
    Math.min(AFTER_A_CHIP_MS, wait.limitMs) - (wait.limitMs - spentMs),
    MOST_ADDED_BY_A_SEAT_MS - ownMs,
    MOST_ADDED_IN_ALL_MS - sumOf([...addedMs.values()], (ms) => ms),
  );
  if (extraMs <= 0) return;
  clock.spentMs -= extraMs;
  addedMs.set(seat.index, ownMs + extraMs);
}
