import { useEffect, useState } from 'preact/hooks';
import { shownSinceMs } from './booth';

/** Whole seconds left of a time in the shown view, counting down while it runs. */
export function useSecondsLeft(remainingMs: number | null, isRunning = true): number | null {
  const [, redraw] = useState(0);
  const passedMs = isRunning ? performance.now() - shownSinceMs.value : 0;
  const leftMs = remainingMs === null ? null : Math.max(0, remainingMs - passedMs);
  useEffect(() => {
    if (!leftMs || !isRunning) return undefined;
    const timer = setTimeout(() => redraw((count) => count + 1), (leftMs % 1000) + 5);
    return () => clearTimeout(timer);
  });
  return leftMs === null ? null : Math.ceil(leftMs / 1000);
}
