import type { Countdown } from '../../main/contract/table';
import { isAnimating, view } from '../link/booth';
import { useSecondsLeft } from '../link/use-remaining';

/** Seconds left on one of the table's clocks, or null while it is not to be shown. */
export function useCountdown(kind: Countdown['kind'], seat: number | null): number | null {
  const countdown = view().table.countdowns.find(
    (each) => each.kind === kind && each.seat === seat,
  );
  const running = useSecondsLeft(countdown?.remainingMs ?? null);
  if (!countdown || running === null || isAnimating.value) return null;
  // Behind a dialog, the clock stands still.
  const { remainingMs, heldMs = 0, showFromMs } = countdown;
  const seconds = Math.min(running, Math.ceil((remainingMs - heldMs) / 1000));
  // Main allows a little for the animation, so a clock can start just above its full time.
  const fullSeconds = showFromMs / 1000;
  const warnsLate = kind === 'turn' || kind === 'lock';
  return warnsLate && seconds > fullSeconds ? null : Math.min(seconds, fullSeconds);
}
