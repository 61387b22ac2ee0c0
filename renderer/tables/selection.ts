import { computed, signal } from '@preact/signals';
import type { SeatView } from '../../main/contract/table';
import { shownView } from '../link/booth';

const chosenSeat = signal<number | null>(null);

export function chooseSeat(seat: number | null): void {
  chosenSeat.value = seat;
}

/** Whose chips the shared controls move: the seat last tapped, else the first that has yet to bet. */
export const bettor = computed((): { index: number; seat: SeatView } | null => {
  const seated = (shownView.value?.table.seats ?? []).flatMap((seat, index) =>
    seat ? [{ index, seat }] : [],
  );
  return (
    seated.find(({ index }) => index === chosenSeat.value) ??
    seated.find(({ seat }) => seat.may.bet && !seat.ready && !seat.away) ??
    seated[0] ??
    null
  );
});
