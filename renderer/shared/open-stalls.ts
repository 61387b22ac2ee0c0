import type { StallListing } from '../../main/contract/commands/stalls';
import { useQuery } from '../link/use-query';

const REFRESH_MS = 5000;

/** The stalls that a lobby offers. One that is bust is among them, since it can still be practised. */
export function useOpenStalls(): StallListing[] {
  const stalls = useQuery('stalls', {}, { everyMs: REFRESH_MS }) ?? [];
  return stalls.filter(({ state, propsOnly }) => state !== 'closed' && !propsOnly);
}
