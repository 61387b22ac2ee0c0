import { msg } from '@lingui/core/macro';
import { inEnglish } from '../contract/language';
import type { Message } from '../contract/language';
import { Refusal } from '../contract/refusal';
import type { Words } from '../contract/refusal';

/** A file is missing, or what is in it makes no sense. Trying again will not help. */
export class Damage extends Refusal {
  constructor(words: Words, ...more: Words[]) {
    super('storage', words, ...more);
  }
}

/** A file cannot be read or written just now. Nothing is known to be wrong with what is in it. */
export class DiskTrouble extends Refusal {
  constructor(words: Words, ...more: Words[]) {
    super('storage', words, ...more);
  }
}

export interface StorageFault {
  /** To follow a sentence that says what failed. */
  cause: Message;
  /** For when it stops the whole fair. */
  stopsPlay: Message;
}

export const DAMAGED: StorageFault = {
  cause: msg`The fair's file is damaged.`,
  stopsPlay: msg`Play has stopped because the fair's file is damaged.`,
};

/** SQLite's primary result codes for faults of the disk or the file, rather than of our code. */
const FAULTS: Record<number, StorageFault> = {
  5: {
    cause: msg`Another program is using the fair's file.`,
    stopsPlay: msg`Play has stopped because another program is using the fair's file.`,
  },
  8: {
    cause: msg`The disk is read-only.`,
    stopsPlay: msg`Play has stopped because the disk is read-only.`,
  },
  10: {
    cause: msg`The disk is full or failing.`,
    stopsPlay: msg`Play has stopped because the disk is full or failing.`,
  },
  11: DAMAGED,
  13: { cause: msg`The disk is full.`, stopsPlay: msg`Play has stopped because the disk is full.` },
  14: {
    cause: msg`The fair's file cannot be opened.`,
    stopsPlay: msg`Play has stopped because the fair's file cannot be opened.`,
  },
  26: DAMAGED,
};

/** Null unless the error is SQLite's report of a fault in the disk or the file. */
export function storageFault(error: unknown): StorageFault | null {
  const code = (error as { errcode?: unknown } | null)?.errcode;
  return typeof code === 'number' ? (FAULTS[code & 0xff] ?? null) : null;
}

/** The cause as an English clause, such as "the disk is full", for the command line. */
export function storageFailure(error: unknown): string | null {
  const fault = storageFault(error);
  return fault && inEnglish(fault.cause).slice(0, -1).toLowerCase();
}

export function isDamage(error: unknown): boolean {
  return error instanceof Damage || storageFault(error) === DAMAGED;
}
