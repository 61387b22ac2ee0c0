// When the room's table moves on by itself.
import type { RoomProgress } from '../../contract/room';
import type { Context } from '../context';
import { remainingMs } from '../fair-record';
import { censusOf, takeCensus } from './members';
import { roomOf } from './room';

/** Bets close this long before the fair does, so that its last round is played. */
const BEFORE_CLOSING_MS = 1000;

/** Null while the phase waits for staff. */
export function roomClock(context: Context): RoomProgress['clock'] {
  const { phase, step, limitMs, holds, last, realWheel } = roomOf(context);
  const watch = context.services.presence.room;
  if (watch.clock?.step !== step) watch.clock = { step, fromMs: context.nowMs };
  // After the last round the table closes, and a wrong number could no longer be mended for all.
  const isHeld =
    (holds || (realWheel && last === 'this')) && (phase === 'tally' || phase === 'result');
  if (phase === 'idle' || phase === 'real-spin' || isHeld) return null;
  let leftMs = limitMs - (context.nowMs - watch.clock.fromMs);
  if (phase === 'betting')
    leftMs = Math.min(leftMs, (remainingMs(context.fair) ?? Infinity) - BEFORE_CLOSING_MS);
  return { remainingMs: Math.max(0, Math.round(leftMs)), fullMs: limitMs };
}

/** Counts the room again if any table has changed. Returns whether the figures have. */
export function recount(context: Context): boolean {
  const watch = context.services.presence.room;
  if (!watch.isStirred) return false;
  watch.isStirred = false;
  const before = JSON.stringify(watch.census);
  return roomOf(context).isOn && JSON.stringify(takeCensus(context)) !== before;
}

/** Whether a board has come or gone since the last look. With none, the kiosk shows the round. */
export function boardsHaveChanged(context: Context): boolean {
  const { presence } = context.services;
  const before = presence.room.boards;
  presence.room.boards = presence
    .sharedSessions()
    .filter(({ caller }) => caller.kind === 'board').length;
  return presence.room.boards !== before && roomOf(context).isOn;
}

export function phaseIsOver(context: Context): boolean {
  const { isOn, phase, wantsRound } = roomOf(context);
  if (!isOn) return false;
  const { state } = context.fair;
  // A result that is being held must not hide the prize-giving.
  if (state === 'finalised') return true;
  if (phase === 'idle') return state === 'closed' || (wantsRound && state === 'open');
  if (phase === 'betting' && state !== 'open') return true;
  if (phase === 'choosing') {
    const { asked, answered } = censusOf(context).counts;
    if (answered === asked) return true;
  }
  return roomClock(context)?.remainingMs === 0;
}
