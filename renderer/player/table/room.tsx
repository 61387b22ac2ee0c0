// The room's table at a kiosk's seats. The felt and the chips are the game's own.
import { t } from '@lingui/core/macro';
import { LogOut, Presentation } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../../controls/button';
import { screenOf } from '../../games/list';
import { isAnimating, send, view } from '../../link/booth';
import { closeOverlay } from '../../shared/overlay';
import type { BetControlsProps } from '../../table/bet-controls';
import { ownerOf } from '../../table/controls-holder';
import type { Sitter } from '../../table/controls-holder';
import { isAtRoom, roomBetWords, roomSeat, roomWaitWords, useRoomClock } from '../../table/room';
import { bettor } from '../../table/selection';
import './room.css';

/** Everyone at the screen joins or leaves together. */
export function RoomButton({ words }: { words?: string }): VNode | null {
  const { room, table } = view();
  if (!room || !table.games.includes(room.game)) return null;
  const { isJoined } = room;
  const Icon = isJoined ? LogOut : Presentation;
  const press = async (): Promise<void> => {
    if (await send('join-room', { joined: !isJoined })) closeOverlay();
  };
  return (
    <Button
      look={isJoined ? 'quiet' : 'gold'}
      class="room-button"
      owner={String(isJoined)}
      disabled={isAnimating.value || (table.roundIsOpen && t`Finish this round first.`)}
      onPress={press}
    >
      <Icon size={24} /> {isJoined ? t`Leave the room's table` : (words ?? t`Join in`)}
    </Button>
  );
}

/** In place of Ready. */
export function RoomBet({ seat, isSmall }: BetControlsProps): VNode {
  const clock = useRoomClock();
  return (
    <p class={`room-bet ${isSmall ? 'small' : ''}`}>
      <strong>{roomBetWords(seat)}</strong> {!isSmall && <small>{clock}</small>}
    </p>
  );
}

/** The wide bar of a lone player who is waiting for the room. */
export function RoomWait(): VNode | null {
  const words = bettor.value && roomWaitWords(bettor.value.index);
  return isAtRoom() && words ? (
    <p class="lead room-wait" role="status">
      {words}
    </p>
  ) : null;
}

/** In company each place has its own choices, since all choose at once. */
export function RoomTray({ index, seat }: Sitter): VNode {
  const { room, table } = view();
  const choices = roomSeat(index)?.choices ?? [];
  if (choices.length === 0) {
    return (
      <div class="tray">
        <p class="lead no-bets" role="status">
          {roomWaitWords(index)}
        </p>
      </div>
    );
  }
  return (
    <div class="tray room-choices">
      {choices.map(({ action }) => (
        <Button
          key={action}
          owner={`${ownerOf({ index, seat })} ${room?.progress?.step}`}
          disabled={isAnimating.value}
          onPress={() => send('act', { seat: index, action })}
        >
          {screenOf(table.game).moveName?.(action)}
        </Button>
      ))}
    </div>
  );
}
