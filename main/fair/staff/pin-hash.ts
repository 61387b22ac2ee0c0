// A PIN is stored as `method:cost:salt:key`, at a cost of a few milliseconds. Players' PINs use
// PBKDF2, because Electron's scrypt does its whole work on the calling thread even when asked for
// it in the background. The staff's, and those of players in a fair from format 1, use scrypt.
import { pbkdf2, pbkdf2Sync, randomBytes, scryptSync, timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';
import { msg } from '@lingui/core/macro';
import pLimit from 'p-limit';
import { Refusal } from '../../contract/refusal';

const FOR_PLAYERS = 'pbkdf2:40000';
const FOR_STAFF = 'scrypt:4096';
const KEY_BYTES = 32;
const ANY_HASH = /^(scrypt|pbkdf2):\d+:[0-9a-f]{32}:[0-9a-f]{64}$/;

export const STAFF_PIN_HASH = new RegExp(`^${FOR_STAFF}:[0-9a-f]{32}:[0-9a-f]{64}$`);

/** A new PIN gets a new salt and a new hash, so two that differ in only one were spoilt. */
export function areNearlyAlike(one = '', other = ''): boolean {
  const [, , salt, hash] = one.split(':');
  const [, , otherSalt, otherHash] = other.split(':');
  return (salt === otherSalt) !== (hash === otherHash);
}

export interface PinToHash {
  pin: string;
  /** A stored hash, whose method and salt are used so that the two can be compared. */
  like?: string;
}

export type HashedPin = PinToHash & { hash: string };

interface Recipe {
  method: string;
  cost: number;
  salt: string;
}

function recipeOf(like: string): Recipe {
  const [method = '', cost, salt = randomBytes(16).toString('hex')] = like.split(':');
  return { method, cost: Number(cost), salt };
}

const asStored = ({ method, cost, salt }: Recipe, key: Buffer): string =>
  [method, cost, salt, key.toString('hex')].join(':');

export function hashPin(pin: string, like = FOR_PLAYERS): string {
  const recipe = recipeOf(like);
  const { method, cost, salt } = recipe;
  const key =
    method === 'scrypt'
      ? scryptSync(pin, salt, KEY_BYTES, { N: cost })
      : pbkdf2Sync(pin, salt, cost, KEY_BYTES, 'sha256');
  return asStored(recipe, key);
}

export const hashStaffPin = (pin: string): string => hashPin(pin, FOR_STAFF);

/** One at a time leaves a core for the kiosk, and Node's other threads for reading files. */
const inTurn = pLimit(1);
/** About ten seconds' work. */
const MOST_QUEUED = 1000;

export function hashPinOffThread({ pin, like }: PinToHash): Promise<HashedPin> {
  if (inTurn.pendingCount >= MOST_QUEUED)
    throw new Refusal('slow-down', msg`Many people are joining at once. Try again in a moment.`);
  const recipe = recipeOf(like ?? FOR_PLAYERS);
  return inTurn(async () => {
    if (recipe.method === 'scrypt') return { pin, like, hash: hashPin(pin, like) };
    const key = await promisify(pbkdf2)(pin, recipe.salt, recipe.cost, KEY_BYTES, 'sha256');
    return { pin, like, hash: asStored(recipe, key) };
  });
}

export function pinMatches(pin: string, stored: string | null | undefined): boolean {
  if (!stored || !ANY_HASH.test(stored)) return false;
  const keyOf = (hash: string): Buffer => Buffer.from(hash.slice(-2 * KEY_BYTES), 'hex');
  return timingSafeEqual(keyOf(hashPin(pin, stored)), keyOf(stored));
}
