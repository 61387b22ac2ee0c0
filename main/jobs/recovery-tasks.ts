import { msg } from '@lingui/core/macro';
import type { Undoing } from '../contract/commands/restore';
import { Refusal } from '../contract/refusal';
import { verifyFair } from '../fair/audit/verify';
import { loadFair } from '../fair/fair-record';
import { undoingOf } from '../fair/life-cycle/undoing';
import { causeOf } from '../files/write-atomic';
import { snapshot } from '../storage/backups/snapshots';
import { storageFault } from '../storage/failure';
import { Store } from '../storage/store';

export interface Inspection {
  name: string;
  players: number;
  rounds: number;
}

function inspect(store: Store): Inspection {
  const { problems, players, settledRounds } = verifyFair(store);
  if (problems[0]) throw new Refusal('storage', msg`That backup fails its check.`, problems[0]);
  return { name: loadFair(store).name, players, rounds: settledRounds };
}

function inspectFair(file: string): Inspection | null {
  try {
    return Store.reading(file, inspect);
  } catch {
    // A damaged file can fail in any way at all.
    return null;
  }
}

/** Checks a backup, and says why if it is unfit. With `draft`, it is a copy there that is checked. */
function checkBackup({ file, draft }: { file: string; draft?: string }): Inspection {
  try {
    if (draft) snapshot(file, draft);
    return Store.reading(draft ?? file, inspect);
  } catch (error) {
    const failure = msg`Nothing was restored.`;
    if (error instanceof Refusal) throw new Refusal(error.code, failure, ...error.sentences);
    throw new Refusal('storage', failure, storageFault(error)?.cause ?? causeOf(error));
  }
}

function listUndoing({ present, backup }: { present: string; backup: string }): Undoing[] {
  return Store.reading(present, (now) =>
    // Play may go on meanwhile, so the present is read at one moment.
    now.transaction(() => Store.reading(backup, (then) => undoingOf(now, then))),
  );
}

export const RECOVERY_TASKS = { inspectFair, checkBackup, listUndoing };
