import { useEffect } from 'preact/hooks';
import { ask } from '../../link/booth';

/** For something that lapses by itself, of which the host says nothing. */
export function useViewAfter(remainingMs = 0): void {
  useEffect(() => {
    const timer =
      remainingMs > 0 ? setTimeout(() => void ask('view', {}), remainingMs + 100) : undefined;
    return () => clearTimeout(timer);
  }, [remainingMs]);
}
