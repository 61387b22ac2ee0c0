import type { Message } from '../contract/language';
import { Refusal } from '../contract/refusal';

/** A file is missing, or what is in it makes no sense. Trying again will not help. */
export class Damage extends Refusal {
  constructor(message: Message | string) {
    super('storage', message);
  }
}

/** A file cannot be read or written just now. Nothing is known to be wrong with what is in it. */
export class DiskTrouble extends Refusal {
  constructor(message: Message | string) {
    super('storage', message);
  }
}

const DAMAGED = "the fair's file is damaged";

/** SQLite's primary result codes for faults of the disk or the file, rather than of our code. */
const CAUSES: Record<number, string> = {
  5: "another program is using the fair's file",
  8: 'the disk is read-only',
  10: 'the disk is full or failing',
  11: DAMAGED,
  13: 'the disk is full',
  14: "the fair's file cannot be opened",
  26: DAMAGED,
};

/** The cause in plain words, if the error is a storage failure. */
export function storageFailure(error: unknown): string | null {
  const code = (error as { errcode?: unknown } | null)?.errcode;
  return typeof code === 'number' ? (CAUSES[code & 0xff] ?? null) : null;
}

export function isDamage(error: unknown): boolean {
  return error instanceof Damage || storageFailure(error) === DAMAGED;
}
