import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button } from '../../controls/button';
import { send } from '../../link/booth';
import { RoomStage } from '../../shared/room/room-stage';
import { NextButton } from './room-now';
import { isPresenting, runningRoom } from './running-room';
import '../../shared/room/room-corner.css';

/** The room's table on the kiosk's own screen, with the organiser's controls on its rail. */
export function Presenter(): VNode | null {
  useEffect(() => () => void (isPresenting.value = false), []);
  const room = runningRoom();
  if (!room) return null;
  const { holds } = room.running;
  return (
    <>
      <RoomStage />{' '}
      <div class="row room-corner" role="group" aria-label={t`Controls`}>
        <Button look="quiet" onPress={() => (isPresenting.value = false)}>{t`Desk`}</Button>
        <Button look="quiet" pressed={holds} onPress={() => send('room-set', { holds: !holds })}>
          {t`Hold`}
        </Button>
        <NextButton {...room} />
      </div>
    </>
  );
}
