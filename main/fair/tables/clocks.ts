// How a table's waits are timed. `waits.ts` says what they are.
import type { Countdown } from '../../contract/table';
import type { Context } from '../context';
import type { WaitClock } from '../presence';
import type { Table } from './table';

/** Enough for a slow sign-up. Each clock has this much in all, however many dialogs are opened. */
const LONGEST_HOLD_MS = 90_000;

/** Something that a table is waiting for, and what happens if it does not come. */
export interface Wait {
  /** It keeps its clock for as long as the table has a wait with this key. */
  key: string;
  limitMs: number;
  /** What has gone already, if its clock is only now being started. */
  headStartMs?: number;
  /** Its clock stands still, and will go on from where it is. */
  isStopped?: boolean;
  /** A dialog holds its clock only while somebody goes on touching the screen. */
  needsTouches?: boolean;
  shown?: Omit<Countdown, 'remainingMs' | 'heldMs'>;
  expire(context: Context, table: Table): void;
}

function paceOf(context: Context, table: Table, wait: Wait): WaitClock['pace'] {
  if (wait.isStopped) return 'stopped';
  const { coveredUntilMs, staff } = context.presenceAt(table.id);
  return context.nowMs < coveredUntilMs && !staff ? 'held' : 'running';
}

/** The wait's clock, with the time since it was last wound counted in. */
function clockNow(context: Context, table: Table, wait: Wait): WaitClock {
  const { nowMs } = context;
  const presence = context.presenceAt(table.id);
  const onward = {
    pace: paceOf(context, table, wait),
    fromMs: Math.max(nowMs, presence.caughtUpMs),
  };
  const clock = presence.clocks.get(wait.key);
  if (!clock) return { spentMs: wait.headStartMs ?? 0, heldMs: 0, addedMs: new Map(), ...onward };
  const passedMs = clock.pace === 'stopped' ? 0 : Math.max(0, nowMs - clock.fromMs);
  const heldMs = clock.pace === 'held' ? Math.min(passedMs, LONGEST_HOLD_MS - clock.heldMs) : 0;
  return {
    spentMs: clock.spentMs + passedMs - heldMs,
    heldMs: clock.heldMs + heldMs,
    addedMs: clock.addedMs,
    ...onward,
  };
}

/** No clock runs until the screen has caught up with the table, at `caughtUpMs`. */
export function timeLeft(
  context: Context,
  table: Table,
  wait: Wait,
  caughtUpMs: number,
): { remainingMs: number; heldMs: number } {
  const { nowMs } = context;
  const clock = clockNow(context, table, wait);
  const runningMs = wait.limitMs - clock.spentMs + Math.max(0, caughtUpMs - nowMs);
  if (clock.pace !== 'held') return { remainingMs: runningMs, heldMs: 0 };
  let remainingMs = runningMs + LONGEST_HOLD_MS - clock.heldMs;
  if (wait.needsTouches) {
    const { touchedMs } = context.presenceAt(table.id);
    remainingMs = Math.min(remainingMs, touchedMs + wait.limitMs - nowMs);
  }
  return { remainingMs, heldMs: Math.max(0, remainingMs - runningMs) };
}

/** Starts the clocks of new waits, drops those that ended, and returns the waits that are over. */
export function windClocks(context: Context, table: Table, waits: readonly Wait[]): Wait[] {
  const presence = context.presenceAt(table.id);
  presence.clocks = new Map(waits.map((wait) => [wait.key, clockNow(context, table, wait)]));
  return waits.filter(
    (wait) => timeLeft(context, table, wait, presence.caughtUpMs).remainingMs <= 0,
  );
}

/** The clock of a wait that has begun, up to date and ready to be changed. */
export function startedClock(context: Context, table: Table, wait: Wait): WaitClock {
  const clock = clockNow(context, table, wait);
  context.presenceAt(table.id).clocks.set(wait.key, clock);
  return clock;
}
