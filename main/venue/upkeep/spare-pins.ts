import { z } from 'zod';
import type { DataFolder } from '../../storage/data-folder';
import { readJsonFile, writeJsonFile } from '../../storage/json-file';

const pinsSchema = z.looseObject({ organiser: z.string() });

function readPins(file: string): object | null {
  try {
    return readJsonFile(file, pinsSchema);
  } catch {
    return null;
  }
}

/**
 * Keeps a spare copy of the staff's hashed PINs, and puts it back if the first is lost or damaged.
 * Returns whether there is an organiser's PIN to check.
 */
export function mendPins(folder: DataFolder): boolean {
  const [file, spareFile] = [folder.at('staff.json'), folder.at('staff-spare.json')];
  const [pins, spare] = [readPins(file), readPins(spareFile)];
  try {
    if (JSON.stringify(pins) !== JSON.stringify(spare)) {
      writeJsonFile(pins ? spareFile : file, pins ?? spare);
    }
    return (pins ?? spare) !== null;
  } catch {
    // The fair reports a full disk for itself.
    return pins !== null;
  }
}
