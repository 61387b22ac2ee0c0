import { trayFor } from '../../main/contract/chips';
import type { Tray } from '../../main/contract/chips';
import { view } from '../link/booth';

/** The chips of this screen's table. */
export function tray(): Tray {
  const { table, fair } = view();
  return trayFor(table.limits, fair.settings.startingCents);
}

/** The chip that someone picked, or the smallest if they have not, or the limits took theirs away. */
export function heldChip(pickedCents?: number): number {
  const chips = tray();
  return chips.find((cents) => cents === pickedCents) ?? chips[0];
}
