import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { refusalText } from '../../../main/contract/refusal-text';
import type { Identity } from '../../../main/contract/commands/joining';
import type { Reply } from '../../../main/contract/requests';
import type { TableView } from '../../../main/contract/table';
import { openDialogCount } from '../../controls/dialog';
import { ask, view } from '../../link/booth';
import { notify } from '../../link/notice';
import { closeOverlay, openOverlay } from '../../shared/overlay';
import { isAtRoom } from '../../table/room';
import { isSomeoneJoining, Joining } from './joining';
import { Lobby } from './lobby';
import { NameEntry } from './name-entry';

interface Arrival {
  /** The seat that they tapped. */
  seat?: number;
  /** Whether the dialog on the screen is this player's. Anyone may scan a ticket at any time. */
  ownsDialog?: (playerId: number | null) => boolean;
}

/** The first to sit down chooses the game. */
export function afterSitting(before: TableView): void {
  if (!before.seats.some(Boolean) && before.games.length > 1 && !isAtRoom()) openOverlay(<Lobby />);
  else closeOverlay();
}

function askToEnter(identity: Identity, wanted?: number): Promise<Reply<'wait-for-seat'>> {
  const { mayWait, seats } = view().table;
  if (mayWait) return ask('wait-for-seat', identity);
  // Someone with a ticket may have taken it in the meantime.
  const seat = wanted !== undefined && seats[wanted] ? undefined : wanted;
  if (identity.by === 'sign-up')
    return ask('sign-up', { name: identity.name, pin: identity.pin, seat });
  if (identity.by === 'pin')
    return ask('sign-in', { playerId: identity.playerId, pin: identity.pin, seat });
  return ask('use-ticket', { code: identity.code, name: identity.name, seat });
}

function SpareTicket({ code, seat }: { code: string; seat?: number }): VNode {
  return (
    <Joining>
      <NameEntry onName={(name) => enter({ by: 'ticket', code, name }, { seat })} />
    </Joining>
  );
}

/** Seats or unlocks someone, or lists them if the table is full. Gives the reason if it cannot. */
export async function enter(identity: Identity, arrival: Arrival = {}): Promise<string | null> {
  const { seat, ownsDialog = () => true } = arrival;
  const before = view().table;
  const reply = await askToEnter(identity, seat);
  if (!reply.ok) return refusalText(reply);
  const { result } = reply;
  if ('needsName' in result) {
    if (!ownsDialog(null)) return t`That ticket has no name yet. Scan it when the screen is free.`;
    if (identity.by === 'ticket') openOverlay(<SpareTicket code={identity.code} seat={seat} />);
    return null;
  }

  const { seats, waiting } = (reply.update?.view ?? view()).table;
  const player = 'seat' in result ? seats[result.seat] : waiting[result.place - 1];
  if (!player) return null;
  if ('place' in result) {
    notify(t`${{ name: player.name }} is number ${{ place: result.place }} on the waiting list.`);
    if (ownsDialog(player.playerId)) closeOverlay();
  } else if (ownsDialog(player.playerId)) afterSitting(before);
  else notify(t`${{ name: player.name }} is signed in.`);
  return null;
}

/** A scan that no dialog asked for closes nothing that somebody else may be reading or typing. */
export function enterByScan(code: string): Promise<string | null> {
  const isEmpty = !view().table.seats.some(Boolean);
  const isScreenFree = !isSomeoneJoining() && (isEmpty || openDialogCount.peek() === 0);
  return enter({ by: 'ticket', code }, { ownsDialog: () => isScreenFree });
}
