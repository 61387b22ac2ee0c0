import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { safeFileName } from '../files/file-name';
import { writeAtomically } from '../files/write-atomic';
import type { Premises } from './service';

/** Saves "<fair's name> <ending>" in the chosen folder, or else among the data folder's exports. */
export async function saveExport(
  { folder, fair }: Premises,
  chosenFolder: string | undefined,
  ending: string,
  data: string | Uint8Array,
): Promise<{ path: string }> {
  if (chosenFolder === undefined) await mkdir(folder.at('exports'), { recursive: true });
  const name = `${safeFileName(fair.record.name)} ${ending}`;
  const file = path.join(chosenFolder ?? folder.at('exports'), name);
  await writeAtomically(file, data);
  return { path: file };
}
