import { randomBytes, scryptSync, timingSafeEqual } from 'node:crypto';

/** A few milliseconds' work: a sign-in at one table must not hold up the others. */
const COST = 4096;

export const PIN_HASH = new RegExp(`^scrypt:${COST}:[0-9a-f]{32}:[0-9a-f]{64}$`);

/** A new PIN gets a new salt and a new hash, so two that differ in only one were spoilt. */
export function areNearlyAlike(one = '', other = ''): boolean {
  const [, , salt, hash] = one.split(':');
  const [, , otherSalt, otherHash] = other.split(':');
  return (salt === otherSalt) !== (hash === otherHash);
}

export function hashPin(pin: string): string {
  const salt = randomBytes(16).toString('hex');
  return `scrypt:${COST}:${salt}:${scryptSync(pin, salt, 32, { N: COST }).toString('hex')}`;
}

export function pinMatches(pin: string, stored: string | null | undefined): boolean {
  const [, cost, salt, hash] = stored?.split(':') ?? [];
  if (!salt || hash?.length !== 64) return false;
  return timingSafeEqual(scryptSync(pin, salt, 32, { N: Number(cost) }), Buffer.from(hash, 'hex'));
}
