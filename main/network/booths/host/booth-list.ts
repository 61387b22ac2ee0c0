import type { App } from '../../../app/app';
import type { PairedBoothView } from '../../../contract/booths';
import { isRealMode } from '../../../contract/table';
import type { TableView } from '../../../contract/table';
import type { PairedBooth } from './registry';
import { callerOf } from './sessions';

function roundAt({ roundIsOpen, mode }: TableView, connected: boolean): PairedBoothView['round'] {
  if (!roundIsOpen) return 'none';
  return !connected && isRealMode(mode) ? 'needs-staff' : 'under-way';
}

/** A booth as the desk lists it. */
export function describeBooth(
  { fair }: App,
  { boothId, name, computer, station }: PairedBooth,
  connected: boolean,
): PairedBoothView {
  const { table, staff } = fair.view(callerOf({ boothId, station }));
  return {
    ...{ boothId, name, computer, station, connected, staff },
    game: table.game,
    fixedGame: table.fixedGame ?? null,
    playerCount: table.seats.filter(Boolean).length,
    round: roundAt(table, connected),
  };
}
