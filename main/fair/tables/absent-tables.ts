// Rounds with real cards or a real wheel whose booth is away. Only staff know how they went, so
// they wait to be finished or called off. Any other round ends by itself: see `waits.ts`.
import { msg, t } from '@lingui/core/macro';
import { STALL_GAME, stallIdOf } from '../../contract/games/stall-design';
import { Refusal } from '../../contract/refusal';
import type { CommandType } from '../../contract/requests';
import { GAMES, isRealMode } from '../../contract/table';
import type { TableView } from '../../contract/table';
import { ask } from '../ask';
import { systemAt } from '../caller';
import type { Caller } from '../caller';
import type { Fair } from '../fair';
import { isReleasedBooth } from '../released';
import { roundIsOpen } from './table';
import { Tables } from './tables';

type IsAway = (tableId: string) => boolean;

export function roundsLeftForStaff(fair: Fair, isAway: IsAway): [tableId: string, TableView][] {
  return new Tables(fair.store)
    .shared()
    .filter((table) => isAway(table.id) && roundIsOpen(table) && isRealMode(table.mode))
    .map(({ id }) => [id, fair.tableView(id)]);
}

/** For a booth that was left at a stall or the room's table, and is back as a version without them. */
export function leaveUnknownGame(fair: Fair, caller: Caller): void {
  const { tableId, laterGames = [] } = caller;
  const send = (type: CommandType, input: object): void =>
    void fair.handle(systemAt(tableId), { id: crypto.randomUUID(), type, input });
  const { game, atRoom } = new Tables(fair.store).at(tableId);
  if (atRoom && isReleasedBooth(caller)) send('join-room', { joined: false });
  if (stallIdOf(game) === null || laterGames.includes(STALL_GAME)) return;
  for (const game of [GAMES[0], null]) send('fix-game', { game });
}

export function callOffRound(fair: Fair, isAway: IsAway, tableId: string): void {
  const table = new Map(roundsLeftForStaff(fair, isAway)).get(tableId);
  if (!table) throw new Refusal('not-now', msg`That round is over, or its booth is back.`);
  const reason = t`Its booth was out of reach`;
  ask(fair, systemAt(tableId), 'cancel-round', { reason }, table.revision);
}
