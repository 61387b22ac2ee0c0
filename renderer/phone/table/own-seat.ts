import { t } from '@lingui/core/macro';
import { must } from '../../../main/contract/refusal';
import { isAnimating, view } from '../../link/booth';
import type { Sitter } from '../../table/controls-holder';

export function hasSeat(): boolean {
  return view().table.seats.some(Boolean);
}

/** The one seat at a phone's own table. */
export function ownSeat(): Sitter {
  const { seats } = view().table;
  const index = seats.findIndex(Boolean);
  return { index, seat: must(seats[index], 'seat') };
}

/** For a button that changes the seat or its game. */
export function whyNotNow(): string | boolean {
  return view().table.roundIsOpen ? t`Finish this round first.` : isAnimating.value;
}
