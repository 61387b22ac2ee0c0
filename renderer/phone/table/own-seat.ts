import { must } from '../../../main/contract/refusal';
import { view } from '../../link/booth';
import type { Sitter } from '../game';

export function hasSeat(): boolean {
  return view().table.seats.some(Boolean);
}

/** The one seat at a phone's own table. */
export function ownSeat(): Sitter {
  const { seats } = view().table;
  const index = seats.findIndex(Boolean);
  return { index, seat: must(seats[index], 'seat') };
}
