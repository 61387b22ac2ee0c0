import { inEnglish } from './language';
import type { Message } from './language';

export type RefusalCode =
  /** The request or file is not well formed, or holds an impossible value. */
  | 'invalid'
  /** The table moved on since the screen last saw it. */
  | 'stale'
  /** The caller lacks the role. */
  | 'forbidden'
  | 'wrong-pin'
  | 'slow-down'
  | 'name-taken'
  | 'not-found'
  /** The fair's state, or the round's, does not allow it now. */
  | 'not-now'
  | 'limit'
  | 'cannot-afford'
  /** A correction needs more than the player has; it may be repeated to take what is there. */
  | 'would-overdraw'
  | 'storage'
  | 'offline'
  /** A fault in our own code. It is logged. */
  | 'fault';

/** A "no" that a person can act on. Thrown inside a command, it undoes the whole command. */
export class Refusal extends Error {
  /** `words` is a plain string only where no screen will show it, or it is already in words. */
  constructor(
    readonly code: RefusalCode,
    readonly words: Message | string,
  ) {
    super(typeof words === 'string' ? words : inEnglish(words));
  }
}

/** For what the code itself guarantees. It stays on in releases: better stopped than wrong. */
export function must<Value>(value: Value | null | undefined, what: string): Value {
  if (value === null || value === undefined) throw new Error(`Missing ${what}`);
  return value;
}
