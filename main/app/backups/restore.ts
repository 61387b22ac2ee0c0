import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { msg, t } from '@lingui/core/macro';
import type { RestorePreview, Undoing } from '../../contract/commands/restore';
import { Refusal } from '../../contract/refusal';
import type { ParsedInputOf } from '../../contract/requests';
import { backupsIn, replaceFair, stemOf } from '../../storage/backups/backups';
import type { DataFolder } from '../../storage/data-folder';
import { removeWithJournals } from '../../storage/journals';
import { positionOf } from '../../storage/position';
import { Store } from '../../storage/store';
import { noteCopy, SECOND_COPIES } from '../desk-notes';
import { moveDeskTo } from '../desk-work';
import { leaveFair } from '../fairs/changing-fairs';
import { openFair } from '../fairs/current-fair';
import { glanceAt } from '../recovery/ledger-check';
import type { Copy } from '../recovery/ledger-check';
import type { AppContext } from '../service';
import { copiesOf, draftIn, stampDraft, undoingBy } from './restore-draft';
import { offerBooths } from './spare-hosting';

/** A fair from a stick keeps its id if it can, so that erasing it reaches the stick too. */
function homeForBackup(folder: DataFolder, backupFile: string): string {
  const own = path.dirname(path.resolve(backupFile));
  const file = folder.at('fairs', `${path.basename(own)}.sqlite`);
  if (path.basename(path.dirname(own)) !== SECOND_COPIES || existsSync(file)) {
    return folder.newFairFile();
  }
  noteCopy(folder, stemOf(file), path.dirname(own));
  return file;
}

/** A past fair, or a later backup on the same stick, may know of a draw that this one lacks. */
function otherCopies(folder: DataFolder, fair: string, backupFile: string): Copy[] {
  const here = glanceAt(backupsIn(folder.at('fairs')))
    .filter(({ position }) => position.fair === fair)
    .map(({ file }) => file);
  return copiesOf(fair, folder, here, backupsIn(path.dirname(backupFile)));
}

/** A file that cannot be read is the best of reasons to restore, so it must not stand in the way. */
const cannotCompare = (): Undoing => ({
  words: t`All that happened after this backup is undone. The present file is too damaged to list it.`,
  isGrave: true,
});

const decisionCount = (store: Store): number => store.value('SELECT count(*) FROM journal');

export async function previewRestore(app: AppContext, file: string): Promise<RestorePreview> {
  const { folder, jobs } = app;
  const inspection = await jobs.run('checkBackup', { file });
  const { fair } = Store.reading(file, positionOf);
  const { store } = app.fair;
  const replacesCurrent = fair === positionOf(store).fair;
  const decisions = decisionCount(store);
  const undoes = replacesCurrent
    ? await jobs
        .run('listUndoing', { present: store.file, backup: file })
        .catch(() => [cannotCompare()])
    : await undoingBy(jobs, file, otherCopies(folder, fair, file));
  return { ...inspection, at: statSync(file).mtimeMs, replacesCurrent, undoes, decisions };
}

/**
 * A backup of the current fair takes its place, and the replaced file is kept. A backup of any
 * other, such as one from a computer that died, comes in beside it.
 */
export async function restore(
  app: AppContext,
  { file, ifUnchangedSince }: ParsedInputOf<'restore-backup'>,
): Promise<string | null> {
  const { folder, jobs, clock } = app;
  const draft = draftIn(folder);
  let keptAt: string | null = null;
  try {
    await jobs.run('checkBackup', { file, draft });
    // Nothing below waits, so no play comes between the record and the restore.
    const { fair } = Store.reading(draft, positionOf);
    const { store } = app.fair;
    const isSameFair = fair === positionOf(store).fair;
    if (isSameFair && decisionCount(store) !== (ifUnchangedSince ?? decisionCount(store))) {
      throw new Refusal('stale', msg`More has happened since that list was made. Read it again.`);
    }
    if (!isSameFair) leaveFair(app);
    const target = isSameFair ? store.file : homeForBackup(folder, file);
    const copies = otherCopies(folder, fair, file);
    stampDraft(folder, { how: 'restored', at: clock.wallMs(), target, copies });
    moveDeskTo(app, () => {
      const kept = replaceFair(folder, target, draft);
      if (isSameFair) keptAt = kept;
      return openFair(folder, target, clock);
    });
    offerBooths(app, file);
    return keptAt;
  } finally {
    if (existsSync(draft)) removeWithJournals(draft);
  }
}
