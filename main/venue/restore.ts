import { existsSync, renameSync } from 'node:fs';
import path from 'node:path';
import { writeJournal } from '../fair/journal';
import { restoreBackup, stemOf } from '../storage/backups';
import type { DataFolder } from '../storage/data-folder';
import { removeWithJournals } from '../storage/erasure';
import { Store } from '../storage/store';
import { leaveFair } from './changing-fairs';
import { noteCopy, SECOND_COPIES } from './desk-notes';
import { moveDeskTo } from './desk-work';
import type { DeskPremises } from './desk-work';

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

/**
 * A backup of the current fair takes its place, and the replaced file is kept. A backup of any
 * other, such as one from a computer that died, comes in beside it.
 */
export async function restore(premises: DeskPremises, file: string): Promise<string | null> {
  const { folder, jobs, clock } = premises;
  const draft = folder.at('fairs', 'backup.restoring');
  let keptAt: string | null = null;
  try {
    const { createdAt, rehearsal } = await jobs.run('stageBackup', { file, draft });
    const { store, record } = premises.fair;
    const isSameFair = createdAt === record.createdAt && rehearsal === record.rehearsal;
    if (!isSameFair) leaveFair(premises);
    const target = isSameFair ? store.file : homeForBackup(folder, file);
    moveDeskTo(premises, () => {
      if (isSameFair) keptAt = restoreBackup(folder, target, draft);
      else renameSync(draft, target);
      const restored = Store.openToWrite(target);
      writeJournal(restored, { role: 'organiser', at: clock.wallMs() }, { kind: 'restored' });
      return restored;
    });
    return keptAt;
  } finally {
    removeWithJournals(draft);
  }
}
