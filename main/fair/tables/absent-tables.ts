// Rounds with real cards or a real wheel whose booth is away. Only staff know how they went, so
// they wait to be finished or called off. Any other round ends by itself: see `waits.ts`.
import { msg } from '@lingui/core/macro';
import { Refusal, refusalFrom } from '../../contract/refusal';
import { isRealMode } from '../../contract/table';
import type { TableView } from '../../contract/table';
import { systemAt } from '../caller';
import type { Fair } from '../fair';
import { roundIsOpen } from './table';
import { Tables } from './tables';

type IsAway = (tableId: string) => boolean;

export function roundsLeftForStaff(fair: Fair, isAway: IsAway): [tableId: string, TableView][] {
  return new Tables(fair.store)
    .shared()
    .filter((table) => isAway(table.id) && roundIsOpen(table) && isRealMode(table.mode))
    .map(({ id }) => [id, fair.tableView(id)]);
}

export function callOffRound(fair: Fair, isAway: IsAway, tableId: string): void {
  const table = new Map(roundsLeftForStaff(fair, isAway)).get(tableId);
  if (!table) throw new Refusal('not-now', msg`That round is over, or its booth is back.`);
  const reply = fair.handle(systemAt(tableId), {
    id: crypto.randomUUID(),
    type: 'cancel-round',
    input: { reason: 'Its booth was out of reach' },
    revision: table.revision,
  });
  if (!reply.ok) throw refusalFrom(reply);
}
