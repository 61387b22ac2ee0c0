// How a fair's position changes. Each command counts a step, and each restore or move to another
// folder starts a generation, so that any two copies of a fair can be put in order.
import { createHash } from 'node:crypto';
import { realpathSync, statSync } from 'node:fs';
import os from 'node:os';
import type { DataFolder } from './data-folder';
import { positionOf } from './position';
import type { Position } from './position';
import type { Store } from './store';

/** Call it inside the transaction that makes the change. */
export function countStep(store: Store): void {
  store.run('UPDATE progress SET steps = steps + 1');
}

/**
 * Differs for every copy of a data folder. If it changes with no copy made, as when a computer is
 * renamed, no harm is done: a move is followed only if it has all that went before.
 */
function homeOf(folder: DataFolder): string {
  const signs = [os.hostname(), realpathSync(folder.path), statSync(folder.path).ino];
  return createHash('sha256').update(signs.join('\n')).digest('hex').slice(0, 16);
}

function begin(store: Store, folder: DataFolder, next: Omit<Position, 'fair' | 'progress'>): void {
  const sql = 'UPDATE progress SET generation = ?, moves = ?, home = ?';
  store.run(sql, next.generation, JSON.stringify(next.moves), homeOf(folder));
}

/**
 * Ranks this copy above all others, whatever it lacks, so call it only on the organiser's choice.
 * The time of day orders two computers' restores, which know nothing of each other.
 */
export function startGeneration(store: Store, folder: DataFolder, nowMs: number, above = 0): void {
  const highest = Math.max(above, positionOf(store).generation);
  begin(store, folder, { generation: Math.max(Math.floor(nowMs), highest + 1), moves: [] });
}

/** Starts a new generation if the fair was last played somewhere else. */
export function noteAnyMove(store: Store, folder: DataFolder, nowMs: number): void {
  const home = store.value<string | null>('SELECT home FROM progress');
  if (home === homeOf(folder)) return;
  const { generation, progress, moves } = positionOf(store);
  if (home === null && progress === 0) return begin(store, folder, { generation, moves });
  begin(store, folder, {
    generation: Math.max(Math.floor(nowMs), generation + 1),
    moves: [...moves, { generation, progress }],
  });
}
