import { randomInt } from 'node:crypto';
import type { Random } from '../games/random';

/** The system's cryptographic randomness. Node rejects the samples that would cause modulo bias. */
export const secureRandom: Random = (bound) => randomInt(bound);
