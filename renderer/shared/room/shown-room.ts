// What the big screen's parts read of the room's table, and the playing of its draws.
import { useLayoutEffect } from 'preact/hooks';
import type { RoomCounts, RoomDraw, RoomProgress, RoomStage } from '../../../main/contract/room';
import { FAST_SPEED } from '../../../main/contract/timing';
import { shownSinceMs } from '../../link/booth';
import type { Scene } from '../../stage/scene';
import { isFast } from '../../stage/timeline';

export interface ShownRoom {
  stage: RoomStage;
  progress: RoomProgress;
  counts: RoomCounts;
}

/** Between the heading and the rail. */
export const ROOM_FELT = { top: 140, bottom: 984, middleY: 562 };

export interface RoomScene extends Scene {
  /** `ms` is for the scene's timeline, and is 0 for a draw whose time has passed. */
  play(draw: RoomDraw, ms: number): void;
}

/** Starts each draw at its time on main's clock, so a screen that opens late catches up. */
export function useDraws(scene: RoomScene, { stage, progress }: ShownRoom): void {
  const { phase, step, clock } = progress;
  useLayoutEffect(() => {
    if (phase !== 'showing' || !clock) return undefined;
    const timers: ReturnType<typeof setTimeout>[] = [];
    let endsInMs = clock.remainingMs - clock.fullMs - (performance.now() - shownSinceMs.peek());
    for (const draw of stage.draws) {
      const startsInMs = endsInMs;
      endsInMs += draw.showMs;
      // Main has allowed for the fast setting already, and the timeline would do so again.
      const ms = Math.max(0, Math.min(draw.showMs, endsInMs)) * (isFast.peek() ? FAST_SPEED : 1);
      if (startsInMs <= 0) scene.play(draw, ms);
      else timers.push(setTimeout(() => scene.play(draw, ms), startsInMs));
    }
    return () => timers.forEach(clearTimeout);
  }, [scene, step]);
}
