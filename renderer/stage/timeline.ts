import { signal } from '@preact/signals';
import { Easing } from '@tweenjs/tween.js';
import type { Container } from 'pixi.js';
import { FAST_SPEED } from '../../main/contract/timing';
import { requestFrame } from './stage';

export const isFast = signal(false);

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
/** With reduced motion things still happen in order, but there is nothing to wait and watch. */
const LONGEST_STILL_PAUSE_MS = 400;

export function prefersStillness(): boolean {
  return reducedMotion.matches;
}

export interface Pose {
  x: number;
  y: number;
  rotation?: number;
  scale?: number;
  alpha?: number;
}

interface Motion {
  startMs: number;
  durationMs: number;
  apply(progress: number): void;
  end(): void;
}

export function place(piece: Container, { x, y, rotation = 0, scale = 1, alpha = 1 }: Pose): void {
  Object.assign(piece, { x, y, rotation, scale, alpha });
  requestFrame();
}

/** One scene's motions. A motion that is replaced or cancelled still resolves. */
export class Timeline {
  isOver = false;
  private readonly motions = new Map<object, Motion>();

  /** Calls `apply` from 0 to 1. A new motion of the same subject replaces the old. */
  run(subject: object, ms: number, apply: (progress: number) => void): Promise<void> {
    this.cancel(subject);
    if (this.isOver) return Promise.resolve();
    if (ms === 0 || prefersStillness()) {
      apply(1);
      requestFrame();
      return this.pause(ms);
    }
    return new Promise((end) => {
      this.motions.set(subject, { startMs: performance.now(), durationMs: paced(ms), apply, end });
      requestFrame(this.step);
    });
  }

  move(piece: Container, to: Pose, ms: number, ease = Easing.Cubic.Out): Promise<void> {
    if (piece.destroyed) return Promise.resolve();
    const { x, y, rotation, alpha } = piece;
    const scale = piece.scale.x;
    return this.run(piece, ms, (progress) => {
      if (piece.destroyed) return;
      const mix = (from: number, end: number): number => from + (end - from) * ease(progress);
      piece.position.set(mix(x, to.x), mix(y, to.y));
      piece.rotation = mix(rotation, to.rotation ?? 0);
      piece.scale.set(mix(scale, to.scale ?? 1));
      piece.alpha = mix(alpha, to.alpha ?? 1);
    });
  }

  /** Moves a piece off for good. */
  async dismiss(piece: Container, to: Pose, ms: number): Promise<void> {
    await this.move(piece, { ...to, alpha: 0 }, ms, Easing.Quadratic.In);
    if (!piece.destroyed) piece.destroy({ children: true });
  }

  pause(ms: number): Promise<void> {
    if (this.isOver || ms === 0) return Promise.resolve();
    const waitMs = paced(prefersStillness() ? Math.min(ms, LONGEST_STILL_PAUSE_MS) : ms);
    return new Promise((resolve) => setTimeout(resolve, waitMs));
  }

  end(): void {
    this.isOver = true;
    for (const subject of this.motions.keys()) this.cancel(subject);
  }

  private cancel(subject: object): void {
    this.motions.get(subject)?.end();
    this.motions.delete(subject);
  }

  private readonly step = (nowMs: number): void => {
    for (const [subject, motion] of this.motions) {
      const progress = Math.min(1, (nowMs - motion.startMs) / motion.durationMs);
      motion.apply(progress);
      if (progress === 1) this.cancel(subject);
    }
    if (this.motions.size > 0) requestFrame(this.step);
  };
}

function paced(ms: number): number {
  return isFast.peek() ? ms / FAST_SPEED : ms;
}
