import { readdirSync } from 'node:fs';
import { msg, t } from '@lingui/core/macro';
import type { FairLine, FairSummary } from '../../contract/commands/fairs';
import { errorText, Refusal } from '../../contract/refusal';
import { summaryOf } from '../../fair/life-cycle/next-fair';
import { stemOf } from '../../storage/backups/backups';
import type { DataFolder } from '../../storage/data-folder';
import { storageFault } from '../../storage/failure';
import { Store } from '../../storage/store';
import { readNotes } from '../desk-notes';
import type { AppContext } from '../service';

/** Anything that was done in a fair after its erasing may have brought names back. */
const IS_STILL_ERASED = `
  SELECT (SELECT kind FROM journal ORDER BY seq DESC LIMIT 1) IS 'erased'
    AND NOT EXISTS (SELECT 1 FROM names WHERE name <> 'Player ' || player_id)
    AND NOT EXISTS (SELECT 1 FROM notes WHERE text <> '(erased)')
    AND NOT EXISTS (SELECT 1 FROM stalls WHERE name <> 'Stall ' || id)`;

export function fairFiles(folder: DataFolder): string[] {
  const names = readdirSync(folder.at('fairs')).filter((name) => name.endsWith('.sqlite'));
  return names.map((name) => folder.at('fairs', name));
}

export function fairFileOf(folder: DataFolder, fairId: string): string {
  const file = fairFiles(folder).find((file) => stemOf(file) === fairId);
  if (!file) throw new Refusal('not-found', msg`There is no such fair on this computer.`);
  return file;
}

export function readFair<Result>(file: string, read: (store: Store) => Result): Result {
  try {
    return Store.reading(file, read);
  } catch (error) {
    const cause = storageFault(error)?.cause;
    throw cause ? new Refusal('storage', msg`It cannot be read.`, cause) : error;
  }
}

function presentSummary(store: Store): FairSummary {
  return { ...summaryOf(store), isErased: store.value(IS_STILL_ERASED) === 1 };
}

export const summaryAt = (file: string): FairSummary => readFair(file, presentSummary);

/** The current fair, then the others from the newest. */
export function listFairs({ folder, fair }: AppContext): FairLine[] {
  const notes = readNotes(folder);
  const lines = fairFiles(folder).map((file): FairLine => {
    const fairId = stemOf(file);
    const isCurrent = file === fair.store.file;
    const isWaiting = fair.record.rehearsal && fairId === notes.waitingFair;
    const line = { fairId, isCurrent, isWaiting, unerased: notes.unerased[fairId] ?? [] };
    try {
      const summary = isCurrent ? presentSummary(fair.store) : summaryAt(file);
      if (!summary.isErased || line.unerased.length > 0) {
        return { ...line, summary: { ...summary, isErased: false } };
      }
      // A folder of second copies is struck from the notes once it has been erased.
      const unerased = (notes.copies[fairId] ?? []).map(
        (place) => t`Names may remain in ${place}. Plug it in and erase again.`,
      );
      return { ...line, unerased, summary: { ...summary, isErased: unerased.length === 0 } };
    } catch (error) {
      if (error instanceof Refusal) return { ...line, summary: errorText(error) };
      throw error;
    }
  });
  const bornAt = ({ summary }: FairLine): number =>
    typeof summary === 'string' ? 0 : summary.createdAt;
  return lines
    .filter(({ summary }) => typeof summary === 'string' || summary.name !== '')
    .sort((a, b) => Number(b.isCurrent) - Number(a.isCurrent) || bornAt(b) - bornAt(a));
}
