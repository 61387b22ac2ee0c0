import { Container } from 'pixi.js';
import type { Sprite } from 'pixi.js';
import { WHEELS } from '../../../main/contract/games/roulette';
import type { Pocket, WheelName } from '../../../main/contract/games/roulette';
import { playSound, stopSound } from '../../stage/sound';
import { lacksGpu, requestFrame } from '../../stage/stage';
import { centredSprite } from '../../stage/textures';
import { prefersStillness } from '../../stage/timeline';
import type { Timeline } from '../../stage/timeline';
import { paintBall, paintWheelBowl, paintWheelHead } from './art/wheel-art';
import { BOUNCE_TIMES, spinPose } from './ball-path';

export class Wheel extends Container {
  private readonly head: Sprite;
  private readonly ball: Sprite;
  private readonly bowl: Sprite;
  private restingIn: Pocket | null = null;

  /** `detail` is how many times larger than usual it can be shown and stay sharp. */
  constructor(
    readonly kind: WheelName,
    private readonly detail = 1,
  ) {
    super();
    const part = (key: string, paint: (scale: number) => HTMLCanvasElement): Sprite => {
      const sprite = this.addChild(
        centredSprite(`${key} ${detail}`, (scale) => paint(scale * detail)),
      );
      sprite.scale.set(1 / detail);
      return sprite;
    };
    this.bowl = part('bowl', paintWheelBowl);
    this.head = part(kind, (scale) => paintWheelHead(kind, scale));
    this.ball = part('ball', paintBall);
    this.ball.visible = false;
  }

  /** Without a GPU, a large wheel keeps its frame rate only if it is not smoothed while it moves. */
  async whileLarge(motion: Promise<unknown>): Promise<void> {
    const sources = lacksGpu() ? [this.bowl, this.head].map(({ texture }) => texture.source) : [];
    for (const source of sources) source.scaleMode = 'nearest';
    await motion;
    for (const source of sources) source.scaleMode = 'linear';
    requestFrame();
  }

  turnHead(angle: number): void {
    this.head.rotation = angle;
  }

  /** As a spin that began with the head at `startAngle` would leave it. */
  rest(pocket: Pocket | null, startAngle = 0): void {
    if (pocket === this.restingIn) return;
    this.restingIn = pocket;
    // An older host does not say which wheel its last spin was on.
    const isOnWheel = pocket !== null && WHEELS[this.kind].includes(pocket);
    this.ball.visible = isOnWheel;
    if (isOnWheel) this.pose(pocket, startAngle, 1);
  }

  async spin(pocket: Pocket, timeline: Timeline, ms: number, isSilent = false): Promise<void> {
    const startAngle = this.head.rotation;
    const isHeard = !isSilent && !prefersStillness();
    let bounces = 0;
    this.restingIn = pocket;
    this.ball.visible = true;
    if (isHeard) playSound('ball-roll');
    await timeline.run(this, ms, (progress) => {
      this.pose(pocket, startAngle, progress);
      if (!isHeard || progress < (BOUNCE_TIMES[bounces] ?? Infinity)) return;
      if (bounces++ === 0) stopSound('ball-roll');
      playSound('ball-bounce');
    });
    stopSound('ball-roll');
  }

  private pose(pocket: Pocket, startAngle: number, progress: number): void {
    const { headAngle, x, y, hop } = spinPose(this.kind, pocket, startAngle, progress);
    this.head.rotation = headAngle;
    this.ball.position.set(x, y);
    this.ball.scale.set((1 + 0.35 * hop) / this.detail);
    this.ball.alpha = Math.min(1, progress * 40);
  }
}
