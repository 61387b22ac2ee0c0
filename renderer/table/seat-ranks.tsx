// Where each seated player stands in the fair, as the public board has it.
import { Snowflake } from 'lucide-preact';
import { createContext } from 'preact';
import type { ComponentChildren, VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { OwnPlace } from '../../main/contract/commands/running';
import { view } from '../link/booth';
import { useQuery } from '../link/use-query';
import { ordinal, placeInWords } from './standing-words';

const REFRESH_MS = 750;

const Places = createContext<OwnPlace[] | null>(null);

/** Asks once for the whole table. */
export function SeatRanks({ children }: { children: ComponentChildren }): VNode {
  const on = view()
    .table.seats.map((seat) => seat?.playerId)
    .join();
  const places = useQuery('seat-ranks', {}, { on, everyMs: REFRESH_MS });
  return <Places value={places}>{children}</Places>;
}

export function usePlace(playerId: number | null | undefined): OwnPlace | undefined {
  return useContext(Places)?.find(({ own }) => own?.playerId === playerId);
}

export function RankMedal({ playerId }: { playerId: number | null }): VNode | null {
  const place = usePlace(playerId);
  if (!place?.own) return null;
  return (
    <span
      class={`medal ${place.own.prize ? 'prize' : ''}`}
      role="img"
      aria-label={placeInWords(place)}
    >
      {place.frozen && <Snowflake size={16} />}
      {place.own.tied && '='}
      {ordinal(place.own.rank)}
    </span>
  );
}
