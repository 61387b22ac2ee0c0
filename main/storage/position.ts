// How far a fair has got, in terms that any two copies of it can compare.
import { msg } from '@lingui/core/macro';
import { z } from 'zod';
import { Damage } from './failure';
import type { Store } from './store';

const count = z.int().min(0);
const pointSchema = z.object({ generation: count, progress: count });

export const positionSchema = z.object({
  /** The same in every copy of a fair, whatever its file is called. */
  fair: z.string().max(40),
  /** 0 at first. A restore or a move raises it to the time of day, and always by at least 1. */
  generation: count,
  /** Goes up with every change but the countdown's. */
  progress: count,
  /** Where the fair stood at each move since its last restore, oldest first. */
  moves: z.array(pointSchema),
});

export type Position = z.output<typeof positionSchema>;

export type Comparison =
  | 'other-fair'
  /** The same generation, with all that was seen, and perhaps more. */
  | 'level-or-ahead'
  /** Restored since, or moved with all that was seen. */
  | 'newer-generation'
  /** A restore or a move has left this copy behind. */
  | 'older-generation'
  /** It lacks some of what was seen, and nobody chose that. */
  | 'behind';

export function positionOf(store: Store): Position {
  const row = store.get<Omit<Position, 'moves'> & { moves: string }>(
    `SELECT created_at || iif(rehearsal, 'r', '') AS fair, generation, steps AS progress, moves
     FROM progress, fair`,
  );
  if (!row) throw new Damage(msg`The fair's file is damaged: it describes no fair.`);
  return { ...row, moves: JSON.parse(row.moves) as Position['moves'] };
}

/**
 * How a copy stands to what was seen of the fair before. A restore may undo things, since the
 * organiser chose it. A move may not: it is only a copy, and may be a stale one.
 */
export function comparePositions(copy: Position, seen: Omit<Position, 'moves'>): Comparison {
  if (copy.fair !== seen.fair) return 'other-fair';
  const line = [...copy.moves, copy];
  if (line.every(({ generation }) => generation > seen.generation)) return 'newer-generation';
  const shared = line.find(({ generation }) => generation === seen.generation);
  if (!shared) return 'older-generation';
  if (shared.progress < seen.progress) return 'behind';
  return shared === copy ? 'level-or-ahead' : 'newer-generation';
}

/** Whether the copy must not be trusted by someone who has seen that much. */
export function fallsShort(copy: Position, seen: Omit<Position, 'moves'>): boolean {
  return ['behind', 'older-generation'].includes(comparePositions(copy, seen));
}
