// What a booth has seen of its host's fairs, by which it knows a copy that it must not play on.
import { z } from 'zod';
import type { Shortfall } from '../../contract/booths';
import { comparePositions, positionSchema } from '../../storage/position';
import { hex256 } from './protocol';

const MOST_FAIRS = 20;
const count = z.int().min(0);

/** Where a host's current fair stands. */
export const ledgerSchema = positionSchema.extend({
  last: z.object({ transfer: count, journal: count, digest: hex256 }),
  /** The newest generation of any fair that it has hosted. An old host's new fair does not raise it. */
  hostGeneration: count,
});

export const seenSchema = z.object({
  hostGeneration: count,
  /** The latest first. */
  fairs: z.array(ledgerSchema.omit({ moves: true, hostGeneration: true })).max(MOST_FAIRS),
});

export type Ledger = z.output<typeof ledgerSchema>;
export type Seen = z.output<typeof seenSchema>;

export function seenOf(seen: Seen, { fair }: Ledger): Seen['fairs'][number] | undefined {
  return seen.fairs.find((each) => each.fair === fair);
}

/** Null if a booth that has seen that much may play there. */
export function shortfallOf(ledger: Ledger, seen: Seen): Shortfall | null {
  const before = seenOf(seen, ledger);
  const comparison = before && comparePositions(ledger, before);
  if (comparison === 'behind' || comparison === 'older-generation') return comparison;
  if (comparison === 'newer-generation') return null;
  return ledger.hostGeneration < seen.hostGeneration ? 'older-generation' : null;
}

/** Whether a booth should leave the host that it has for this one. */
export function hasTakenOver(ledger: Ledger, seen: Seen): boolean {
  const [latest] = seen.fairs;
  return !!latest && comparePositions(ledger, latest) === 'newer-generation';
}

export function afterSeeing(ledger: Ledger, seen: Seen | undefined): Seen {
  const { hostGeneration, fair, generation, progress, last } = ledger;
  const others = seen?.fairs.filter((each) => each.fair !== fair) ?? [];
  return {
    hostGeneration,
    fairs: [{ fair, generation, progress, last }, ...others].slice(0, MOST_FAIRS),
  };
}
