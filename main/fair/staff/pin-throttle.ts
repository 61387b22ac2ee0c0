import { msg } from '@lingui/core/macro';
import type { Message } from '../../contract/language';
import { Refusal } from '../../contract/refusal';

const FREE_TRIES = 3;
/** Short enough that a prankster cannot lock anyone out for long. */
const LONGEST_WAIT_MS = 30_000;
const FORGET_AFTER_MS = 5 * 60_000;

/** Slows down wrong tries, separately for each thing that they were aimed at. */
export class PinThrottle {
  /** In the order of their last miss. */
  private readonly misses = new Map<string, { count: number; lastMs: number }>();

  /** Returns if the try is right, and refuses otherwise. */
  attempt(
    target: string,
    nowMs: number,
    isRight: () => boolean,
    wrongMessage: Message | string,
    clearsCount = (): boolean => true,
  ): void {
    this.requireNoWait(target, nowMs);
    if (isRight()) {
      if (this.misses.has(target) && clearsCount()) this.misses.delete(target);
      return;
    }
    this.noteMiss(target, nowMs);
    throw new Refusal('wrong-pin', wrongMessage);
  }

  requireNoWait(target: string, nowMs: number): void {
    const miss = this.misses.get(target);
    if (!miss || miss.count < FREE_TRIES) return;
    const waitMs = Math.min(2000 * 2 ** (miss.count - FREE_TRIES), LONGEST_WAIT_MS);
    const seconds = Math.ceil((miss.lastMs + waitMs - nowMs) / 1000);
    if (seconds > 0)
      throw new Refusal('slow-down', msg`Too many wrong tries. Wait ${seconds} s, then try again.`);
  }

  noteMiss(target: string, nowMs: number): void {
    for (const [oldest, { lastMs }] of this.misses) {
      if (nowMs - lastMs < FORGET_AFTER_MS) break;
      this.misses.delete(oldest);
    }
    const count = (this.misses.get(target)?.count ?? 0) + 1;
    this.misses.delete(target);
    this.misses.set(target, { count, lastMs: nowMs });
  }
}
