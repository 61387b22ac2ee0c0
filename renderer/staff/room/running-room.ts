import { signal } from '@preact/signals';
import type { RoomView } from '../../../main/contract/room';
import { view } from '../../link/booth';

/** As every screen but a phone has it. */
export type RunningRoom = RoomView & {
  [Key in 'progress' | 'running']: NonNullable<RoomView[Key]>;
};

export function runningRoom(): RunningRoom | null {
  const { room } = view();
  return room?.progress && room.running ? (room as RunningRoom) : null;
}

/** The organiser has put the big screen's picture over the desk. */
export const isPresenting = signal(false);
