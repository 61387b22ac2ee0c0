// Booths trust only their host's certificate. So it goes with the second copies, and a computer
// that is restored from one can be that host.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';
import { writeAtomically } from '../../files/write-atomic';
import type { DataFolder } from '../../storage/data-folder';
import { readJsonFile, writeJsonFile } from '../../storage/json-file';
import type { AppContext } from '../service';

export const HOSTING_FILE = 'hosting.json';
/** The hosting of the computer that a restored backup came from, until this one takes it over. */
export const OFFERED_HOSTING_FILE = 'hosting-offered.json';

const anyHosting = z.looseObject({ booths: z.array(z.unknown()) });

function readOwnHosting(folder: DataFolder): z.output<typeof anyHosting> | null {
  try {
    return readJsonFile(folder.at(HOSTING_FILE), anyHosting);
  } catch {
    // The Booths page tells of the damage, and the good spare stays.
    return null;
  }
}

/** A computer that has never had a booth leaves no key on the stick, and replaces none. */
export async function copyHosting(folder: DataFolder, place: string): Promise<void> {
  const hosting = readOwnHosting(folder);
  if (!hosting) return;
  const file = path.join(place, HOSTING_FILE);
  const text = JSON.stringify(hosting);
  const spare = await readFile(file, 'utf8').catch(() => null);
  const isNeeded = hosting.booths.length > 0 || spare?.includes(JSON.stringify(hosting.identity));
  if (isNeeded && spare !== text) await writeAtomically(file, text);
}

/** Call it after a restore. The fair is restored whatever becomes of this. */
export function offerBooths({ folder, shell }: AppContext, backupFile: string): void {
  try {
    const spare = readJsonFile(path.join(path.dirname(backupFile), HOSTING_FILE), anyHosting);
    const isNews =
      spare && JSON.stringify(spare.booths) !== JSON.stringify(readOwnHosting(folder)?.booths);
    if (isNews) writeJsonFile(folder.at(OFFERED_HOSTING_FILE), spare);
  } catch (error) {
    shell.logError(error);
  }
}
