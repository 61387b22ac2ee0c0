import { signal } from '@preact/signals';
import { Easing } from '@tweenjs/tween.js';
import { Container } from 'pixi.js';
import type { WheelName } from '../../../../main/contract/games/roulette';
import { sumOf } from '../../../../main/contract/money';
import type { SpinView, TableEvent } from '../../../../main/contract/table';
import { EVENT_MS, eventMs } from '../../../../main/contract/timing';
import { paintSoloFelt } from '../../../phone/table/felt-art';
import type { Box } from '../../../pieces/plane';
import { Scene } from '../../../stage/scene';
import { ownSprite } from '../../../stage/textures';
import { place } from '../../../stage/timeline';
import type { Pose } from '../../../stage/timeline';
import { cheer, soundResults } from '../../../table/cheer';
import { WHEEL_RADII } from '../art/wheel-geometry';
import { Wheel } from '../wheel';

const SLIDE_MS = 450;
/** The share of a spin after which the ball leaves the track, and the wheel comes close. */
const COMES_CLOSE_AT = 0.5;

export function netCentsOf({ bets }: SpinView): number {
  return sumOf(bets, (bet) => bet.netCents);
}

/** On a wide felt the wheel rests beside the layout. On a narrow one it comes only for the spin. */
function posesFor({ width, height }: Box): Record<'resting' | 'spinning' | 'close', Pose> {
  const middle = { x: width / 2, y: height / 2 };
  const fitting = (radius: number, room = Math.min(width, height)): number => room / 2 / radius;
  return {
    resting:
      width > height
        ? {
            ...middle,
            x: width * 0.245,
            scale: fitting(WHEEL_RADII.bowl + 25, Math.min(width * 0.49, height)),
          }
        : { ...middle, scale: 0.2, alpha: 0 },
    spinning: { ...middle, scale: fitting(WHEEL_RADII.bowl + 12) },
    close: { ...middle, scale: fitting(WHEEL_RADII.head + 14) },
  };
}

export class SoloRouletteScene extends Scene {
  /** While the wheel has the felt to itself: `spinning`, and then the spin that has landed. */
  readonly spin = signal<'spinning' | SpinView | null>(null);
  private readonly wheel: Wheel;
  /** Moving the wheel itself would cancel its spin. */
  private readonly stand = new Container();
  private readonly poses: ReturnType<typeof posesFor>;

  constructor(wheel: WheelName, box: Box) {
    super();
    this.poses = posesFor(box);
    this.wheel = new Wheel(wheel);
    this.root.position.copyFrom(box);
    this.root.addChild(
      ownSprite((scale) => paintSoloFelt(box, scale)),
      this.stand,
    );
    this.stand.addChild(this.wheel);
    place(this.stand, this.poses.resting);
  }

  show(lastSpin: SpinView | null): void {
    const isOnThisWheel = (lastSpin?.wheel ?? this.wheel.kind) === this.wheel.kind;
    this.wheel.rest(lastSpin && isOnThisWheel ? lastSpin.pocket : null);
    if (this.spin.peek()) void this.timeline.move(this.stand, this.poses.resting, SLIDE_MS);
    this.spin.value = null;
  }

  async perform(event: TableEvent): Promise<void> {
    const { timeline, wheel, poses } = this;
    if (timeline.isOver) return;
    if (event.type === 'spin') {
      this.spin.value = 'spinning';
      await Promise.all([wheel.spin(event.pocket, timeline, EVENT_MS.spin), this.followBall()]);
      return;
    }
    if (event.type === 'landing') {
      this.spin.value = event;
      const stakeCents = sumOf(event.bets, (bet) => bet.cents);
      const seat = event.bets[0]?.seat ?? 0;
      const results = [{ seat, at: poses.close, netCents: netCentsOf(event), stakeCents }];
      soundResults(results);
      cheer(this, results);
    }
    await timeline.pause(eventMs(event));
  }

  private async followBall(): Promise<void> {
    const { timeline, stand, poses } = this;
    await timeline.move(stand, poses.spinning, SLIDE_MS);
    await timeline.pause(EVENT_MS.spin * COMES_CLOSE_AT - SLIDE_MS);
    await timeline.move(stand, poses.close, EVENT_MS.spin * 0.3, Easing.Quadratic.InOut);
  }
}
