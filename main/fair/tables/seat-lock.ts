import type { Context } from '../context';
import { waitsForRoom } from '../room/room';
import type { Wait } from './clocks';
import { isPlaying, roundIsOpen, takenSeats } from './table';
import type { Seat, Table } from './table';

const WARNING_MS = 10_000;

/** Starts the seat's idle time afresh. Only a sign-in may call this for a locked seat. */
export function noteActivity({ author }: Context, seat: Seat): void {
  delete seat.idle;
  seat.activeAt = author.at;
}

function lockWait(context: Context, table: Table, seat: Seat): Wait {
  const { index, idle, activeAt } = seat;
  const { settings, author } = context;
  const idleMs = settings.idleSeconds * 1000;
  const warningMs = Math.min(WARNING_MS, idleMs / 2);
  // Nothing is dealt behind a staff screen, so there even a ready player may wander off.
  const isWaitingForOthers =
    (seat.ready || waitsForRoom(context, table, [seat])) && !context.presenceAt(table.id).staff;
  const isStopped = roundIsOpen(table) || isWaitingForOthers;
  const isWarned = idle === 'warned';
  return {
    key: `lock ${index} ${activeAt}`,
    limitMs: isWarned ? idleMs : idleMs - warningMs,
    // Time for which the app or its disk was down counts too.
    headStartMs: Math.max(0, author.at - (activeAt ?? author.at)),
    isStopped,
    needsTouches: true,
    shown:
      isWarned && !isStopped ? { kind: 'lock', seat: index, showFromMs: warningMs } : undefined,
    expire(_, table) {
      const seat = table.seats[index];
      if (!seat) return;
      if (isWarned) Object.assign(seat, { idle: 'locked', taps: [], ready: false });
      else seat.idle = 'warned';
    },
  };
}

/** For idle seats. One in a round is timed by its turn, and a practice seat needs no lock. */
export function lockWaits(context: Context, table: Table): Wait[] {
  return takenSeats(table)
    .filter((seat) => seat.playerId !== null && seat.idle !== 'locked' && !isPlaying(table, seat))
    .map((seat) => lockWait(context, table, seat));
}
