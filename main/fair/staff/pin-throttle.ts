import { msg } from '@lingui/core/macro';
import { Refusal } from '../../contract/refusal';

const FREE_TRIES = 3;
/** Short enough that a prankster cannot lock anyone out for long. */
const LONGEST_WAIT_MS = 30_000;
const FORGET_AFTER_MS = 5 * 60_000;

/** Slows down wrong tries, separately for each thing that they were aimed at. */
export class PinThrottle {
  private readonly misses = new Map<string, { count: number; lastMs: number }>();

  /** Returns if the try is right, and refuses otherwise. */
  attempt(
    target: string,
    nowMs: number,
    isRight: () => boolean,
    wrongMessage: string,
    clearsCount = (): boolean => true,
  ): void {
    const miss = this.misses.get(target);
    const count = miss && nowMs - miss.lastMs < FORGET_AFTER_MS ? miss.count : 0;
    if (miss && count >= FREE_TRIES) {
      const waitMs = Math.min(2000 * 2 ** (count - FREE_TRIES), LONGEST_WAIT_MS);
      const seconds = Math.ceil((miss.lastMs + waitMs - nowMs) / 1000);
      if (seconds > 0) {
        throw new Refusal(
          'slow-down',
          msg`Too many wrong tries. Wait ${seconds} s, then try again.`,
        );
      }
    }
    if (isRight()) {
      if (miss && clearsCount()) this.misses.delete(target);
      return;
    }
    this.misses.set(target, { count: count + 1, lastMs: nowMs });
    throw new Refusal('wrong-pin', wrongMessage);
  }
}
