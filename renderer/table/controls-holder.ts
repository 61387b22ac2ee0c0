// Whose controls are on the screen. They never pass from one player to another by themselves.
import type { SeatView } from '../../main/contract/table';
import type { BoothView } from '../../main/contract/view';

/** A seat with whoever is in it. */
export interface Sitter {
  index: number;
  seat: SeatView;
}

/** The seat that has the wide bar, or `places` when each seat has controls of its own. */
export type Holder = number | 'places' | null;

/** Differs once another player has the seat, so that a tap meant for one never serves the next. */
export function ownerOf({ index, seat }: Sitter): string {
  return `${index} ${seat.playerId}`;
}

export function sittersAt({ table }: BoothView): Sitter[] {
  return table.seats.flatMap((seat, index) => (seat ? [{ index, seat }] : []));
}

export function isRunByPlayers({ staff, table }: BoothView): boolean {
  return staff === null && table.mode === 'self';
}

/** The seat that this seat's player has now: they may have moved, or switched to practice. */
function seatNow(index: number, before: BoothView, after: BoothView): number | null {
  const playerId = before.table.seats[index]?.playerId;
  const same = sittersAt(after).find((sitter) =>
    sitter.seat.playerId === null ? sitter.index === index : sitter.seat.playerId === playerId,
  );
  return same?.index ?? null;
}

/** Who holds the controls once the view has changed. `isCovered`: a dialog was over them. */
export function holderAfter(
  holder: Holder,
  before: BoothView | null,
  after: BoothView,
  isCovered: boolean,
): Holder {
  const [first, second] = sittersAt(after);
  if (!first) return null;
  const byPlayers = isRunByPlayers(after);
  const isNewScreen =
    !before ||
    sittersAt(before).length === 0 ||
    isRunByPlayers(before) !== byPlayers ||
    (byPlayers && before.table.game !== after.table.game);
  if (isNewScreen) return byPlayers && second ? 'places' : first.index;
  if (typeof holder !== 'number') return holder;

  const index = seatNow(holder, before, after);
  if (!byPlayers) return index;
  // When a newcomer sits by scanning a ticket, the first player may be about to tap the wide bar.
  // It stays theirs, or that tap would land on the newcomer's chips.
  const mayBeInUse = !isCovered && before.table.revision === after.table.revision;
  return index === null || (second && !mayBeInUse) ? 'places' : index;
}
