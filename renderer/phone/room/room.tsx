// The room's table on a phone. The felt is the game's own: this is the way in and out, and the dock.
import './room.css';
import { t } from '@lingui/core/macro';
import { LogOut, Presentation } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../../controls/button';
import { isAnimating, send, view } from '../../link/booth';
import { isAtRoom, roomBetWords, roomSeat, useRoomClock } from '../../table/room';
import { phone } from '../link/session';
import { MenuItem } from '../parts/menu-item';
import { closeSheet } from '../parts/sheet';
import { Dock } from '../table/felt';
import { ownSeat, whyNotNow } from '../table/own-seat';

async function join(joined: boolean): Promise<void> {
  if (joined && !(await send('phone-sit', { practice: false }))) return;
  if (await send('join-room', { joined })) closeSheet();
}

function mayJoin(): boolean {
  return view().room !== undefined && phone().status === 'player';
}

export function RoomInvitation(): VNode | null {
  if (!mayJoin() || isAtRoom()) return null;
  return (
    <aside class="room-invitation" aria-label={t`The room's table`}>
      <p>{view().room?.last ? t`Last round, on the big screen` : t`Play on the big screen`}</p>
      <Button look="gold" disabled={whyNotNow()} onPress={() => join(true)}>
        {t`Join in`}
      </Button>
    </aside>
  );
}

export function RoomMenuItem(): VNode | null {
  if (!mayJoin()) return null;
  const isJoined = isAtRoom();
  return (
    <MenuItem
      Icon={isJoined ? LogOut : Presentation}
      detail={isJoined ? t`Play at your own pace` : t`Play on the big screen`}
      disabled={whyNotNow()}
      onPress={() => join(!isJoined)}
    >
      {isJoined ? t`Leave the room's table` : t`Join the room's table`}
    </MenuItem>
  );
}

/** In place of the button that starts a round. */
export function RoomBet(): VNode {
  return (
    <p class="room-bet">
      <strong role="status">{roomBetWords(ownSeat().seat)}</strong>{' '}
      <small role="timer">{useRoomClock()}</small>
    </p>
  );
}

export function RoomChoiceClock(): VNode | null {
  const words = useRoomClock();
  const isAsked = roomSeat(ownSeat().index)?.choices.length;
  return words && isAsked ? (
    <p class="tag lit room-clock" role="timer">
      {words}
    </p>
  ) : null;
}

/** `chosen` is the player's own choice, in words, while it waits for the others'. */
export function RoomDock({ words, chosen }: { words: string; chosen?: string }): VNode {
  return (
    <Dock class="room-dock">
      <p class="lead" role="status">
        {chosen && <strong>{t`You chose: ${chosen}`}</strong>} {words}
      </p>
      {!view().table.roundIsOpen && (
        <Button look="quiet" disabled={isAnimating.value} onPress={() => join(false)}>
          {t`Leave the room's table`}
        </Button>
      )}
    </Dock>
  );
}
