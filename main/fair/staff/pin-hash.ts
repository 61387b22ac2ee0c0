import { randomBytes, scrypt, scryptSync, timingSafeEqual } from 'node:crypto';
import { msg } from '@lingui/core/macro';
import pLimit from 'p-limit';
import { Refusal } from '../../contract/refusal';

/** A few milliseconds' work: a sign-in at one table must not hold up the others. */
const COST = 4096;

export const PIN_HASH = new RegExp(`^scrypt:${COST}:[0-9a-f]{32}:[0-9a-f]{64}$`);

/** A new PIN gets a new salt and a new hash, so two that differ in only one were spoilt. */
export function areNearlyAlike(one = '', other = ''): boolean {
  const [, , salt, hash] = one.split(':');
  const [, , otherSalt, otherHash] = other.split(':');
  return (salt === otherSalt) !== (hash === otherHash);
}

export interface PinToHash {
  pin: string;
  /** A stored hash, whose salt is used so that the two can be compared. */
  like?: string;
}

export type HashedPin = PinToHash & { hash: string };

const saltOf = (like?: string): string => like?.split(':')[2] ?? randomBytes(16).toString('hex');
const asStored = (salt: string, key: Buffer): string =>
  `scrypt:${COST}:${salt}:${key.toString('hex')}`;

export function hashPin(pin: string, like?: string): string {
  const salt = saltOf(like);
  return asStored(salt, scryptSync(pin, salt, 32, { N: COST }));
}

/** One at a time leaves a core for the kiosk, and Node's other threads for reading files. */
const inTurn = pLimit(1);
/** About fifteen seconds' work. */
const MOST_QUEUED = 1000;

export function hashPinOffThread({ pin, like }: PinToHash): Promise<HashedPin> {
  if (inTurn.pendingCount >= MOST_QUEUED)
    throw new Refusal('slow-down', msg`Many people are joining at once. Try again in a moment.`);
  const salt = saltOf(like);
  return inTurn(
    () =>
      new Promise<HashedPin>((resolve, reject) =>
        scrypt(pin, salt, 32, { N: COST }, (error, key) =>
          error ? reject(error) : resolve({ pin, like, hash: asStored(salt, key) }),
        ),
      ),
  );
}

export function pinMatches(pin: string, stored: string | null | undefined): boolean {
  const [, cost, salt, hash] = stored?.split(':') ?? [];
  if (!salt || hash?.length !== 64) return false;
  return timingSafeEqual(scryptSync(pin, salt, 32, { N: Number(cost) }), Buffer.from(hash, 'hex'));
}
