// The room's table on the kiosk's own screen. Its players get their seats back when they must act.
import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { Button } from '../controls/button';
import { send, view } from '../link/booth';
import { openOverlay } from '../shared/overlay';
import { RoomStage } from '../shared/room/room-stage';
import { Join } from './join/join';
import { useTicketScans } from './join/ticket';
import '../shared/room/room-corner.css';

export function showsRoom(): boolean {
  const { room, table } = view();
  const phase = room?.progress?.phase;
  if (!room?.stage || phase === 'idle') return false;
  if (!table.seats.some(Boolean)) return true;
  const mustAct = phase === 'betting' || room.seats.some(({ choices }) => choices.length > 0);
  return room.isJoined && !mustAct;
}

export function RoomShow({ children }: { children: ComponentChildren }): VNode {
  const { room, table } = view();
  useTicketScans();
  const sit = async (): Promise<void> => {
    const mayJoin = room && table.games.includes(room.game);
    if (!mayJoin || (await send('join-room', { joined: true }))) openOverlay(<Join />);
  };
  return (
    <>
      <RoomStage />
      <div class="row room-corner">
        {!table.seats.some(Boolean) && (
          <Button look="gold" onPress={sit}>{t`Touch to play`}</Button>
        )}
        {children}
      </div>
    </>
  );
}
