// Where exports go and what they are called. `papers.ts` makes the ones that the organiser asks for,
// and `final-results.ts` the ones that are saved by themselves.
import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { msg } from '@lingui/core/macro';
import { Refusal } from '../../contract/refusal';
import { safeFileName } from '../../files/file-name';
import { causeOf, writeNewFile } from '../../files/write-atomic';
import { exportFolderOf } from '../../storage/backups/backups';
import type { DataFolder } from '../../storage/data-folder';
import type { AppContext } from '../service';

/** The fair that an export is of. */
export interface Subject {
  file: string;
  name: string;
  rehearsal: boolean;
}

export function currentSubject({ fair }: AppContext): Subject {
  return { file: fair.store.file, name: fair.record.name, rehearsal: fair.record.rehearsal };
}

/** Each fair has a folder of its own among the exports, so that erasing its names can reach them. */
export async function ownExportFolder(folder: DataFolder, fairFile: string): Promise<string> {
  const place = exportFolderOf(folder, fairFile);
  await mkdir(place, { recursive: true }).catch((error: unknown) => {
    throw new Refusal('storage', msg`Could not save in ${place}.`, causeOf(error));
  });
  return place;
}

export async function saveExportOf(
  folder: DataFolder,
  { file, name, rehearsal }: Subject,
  chosenFolder: string | undefined,
  ending: string,
  data: string | Uint8Array,
): Promise<{ path: string }> {
  const place = chosenFolder ?? (await ownExportFolder(folder, file));
  const fileName = `${safeFileName(name)} ${rehearsal ? 'rehearsal ' : ''}${ending}`;
  return { path: await writeNewFile(path.join(place, fileName), data) };
}

/**
 * Saves "<fair's name> <ending>" in the chosen folder, or else among the data folder's exports.
 * It never replaces a file.
 */
export function saveExport(
  app: AppContext,
  chosenFolder: string | undefined,
  ending: string,
  data: string | Uint8Array,
): Promise<{ path: string }> {
  return saveExportOf(app.folder, currentSubject(app), chosenFolder, ending, data);
}
