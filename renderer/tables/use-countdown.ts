import type { Countdown } from '../../main/contract/table';
import { isAnimating, view } from '../link/booth';
import { useSecondsLeft } from '../link/use-remaining';

/** Seconds left on one of the table's clocks, or null while it is not to be shown. */
export function useCountdown(kind: Countdown['kind'], seat: number | null): number | null {
  const countdown = view().table.countdowns.find(
    (each) => each.kind === kind && each.seat === seat,
  );
  const seconds = useSecondsLeft(countdown?.remainingMs ?? null);
  if (!countdown || seconds === null || isAnimating.value) return null;
  // Main allows a little for the animation, so a clock can start just above its full time.
  const fullSeconds = countdown.showFromMs / 1000;
  return kind === 'turn' && seconds > fullSeconds ? null : Math.min(seconds, fullSeconds);
}
