import { useEffect, useRef } from 'preact/hooks';
import { send, view } from '../../link/booth';
import { sheet } from '../parts/sheet';

/** Whoever is waiting for the fair gets their table when it opens, or once they shut what they are reading. */
export function useSeatAtOpening(): void {
  const { state } = view().fair;
  const wasEarly = useRef(state === 'preparing');
  const isDue = state === 'open' && sheet.value === null;
  useEffect(() => {
    if (!wasEarly.current || !isDue) return;
    wasEarly.current = false;
    void send('phone-sit', { practice: false });
  }, [isDue]);
}
