// A restore is prepared whole in a draft, with its generation and its record, and only then renamed
// into place. So a power cut leaves either all of it or none.
import type { Undoing } from '../../contract/commands/restore';
import { loadFair } from '../../fair/fair-record';
import { roundCount } from '../../fair/history/rounds';
import { drawsAmong, recordRestore, restoresIn } from '../../fair/life-cycle/restores';
import { decisionsUndone, roundsUndone } from '../../fair/life-cycle/undoing';
import type { Jobs } from '../../jobs/jobs';
import type { Backup } from '../../storage/backups/backups';
import type { DataFolder } from '../../storage/data-folder';
import { countStep, startGeneration } from '../../storage/generations';
import { positionOf } from '../../storage/position';
import { readMark } from '../../storage/progress-mark';
import { Store } from '../../storage/store';
import { allBackups, glanceAt, ownFile, readIfAble } from '../recovery/ledger-check';
import type { Copy } from '../recovery/ledger-check';

export const draftIn = (folder: DataFolder): string => folder.at('fairs', 'backup.restoring');

/** Every copy of one fair that can be read, among some fairs and their backups. Furthest first. */
export function copiesOf(
  fair: string,
  folder: DataFolder,
  fairFiles: string[],
  others: Backup[] = [],
): Copy[] {
  const files = fairFiles.flatMap((file) => [...ownFile(file), ...allBackups(folder, file)]);
  return glanceAt([...files, ...others]).filter(({ position }) => position.fair === fair);
}

/** Against the furthest copy that is sound enough to compare. */
export async function undoingBy(jobs: Jobs, backup: string, copies: Copy[]): Promise<Undoing[]> {
  for (const { file } of copies) {
    if (file === backup) break;
    const undoes = await jobs.run('listUndoing', { present: file, backup }).catch(() => null);
    if (undoes) return undoes;
  }
  return [];
}

interface Stamp {
  how: 'restored' | 'carried-on';
  at: number;
  /** The file whose place the draft will take. */
  target: string;
  copies: Copy[];
}

/** Starts the draft's new generation, and records what it undoes. */
export function stampDraft(folder: DataFolder, { how, at, target, copies }: Stamp): void {
  const draft = Store.openToWrite(draftIn(folder));
  try {
    const mark = readMark(folder, target);
    const replaced = new Set([copies[0], copies.find(({ file }) => file === target)]);
    const losses = [...replaced].flatMap((copy) => {
      const loss =
        copy &&
        readIfAble(copy.file, (present) => ({
          rounds: roundsUndone(present, draft),
          draws: drawsAmong(present, decisionsUndone(present, draft)),
          wasFinal: loadFair(present).state === 'finalised',
          restores: restoresIn(present),
        }));
      return loss ?? [];
    });
    const markedRounds = mark?.fair === positionOf(draft).fair ? mark.rounds : 0;
    const generations = copies.map(({ position }) => position.generation);
    draft.transaction(() => {
      startGeneration(draft, folder, at, Math.max(mark?.generation ?? 0, ...generations));
      countStep(draft);
      const restore = {
        at,
        how,
        generation: positionOf(draft).generation,
        rounds: Math.max(
          0,
          markedRounds - roundCount(draft),
          ...losses.map(({ rounds }) => rounds),
        ),
        draws: losses.flatMap(({ draws }) => draws),
        undidFinalising:
          loadFair(draft).state !== 'finalised' && losses.some(({ wasFinal }) => wasFinal),
      };
      recordRestore(
        draft,
        restore,
        losses.flatMap(({ restores }) => restores),
      );
    });
    // Closing would do this too, but would not say if it failed.
    draft.database.exec('PRAGMA journal_mode = DELETE');
  } finally {
    draft.close();
  }
}
