import { trustedPins, writePins } from '../../fair/staff/pin-files';
import type { DataFolder } from '../../storage/data-folder';

/**
 * Puts back a copy of the staff's hashed PINs that is lost, damaged or out of date.
 * Returns whether there is an organiser's PIN to check.
 */
export function mendPins(folder: DataFolder): boolean {
  let hasPin = false;
  try {
    const copies = trustedPins(folder);
    hasPin = copies.some(({ organiser }) => organiser);
    if (hasPin) writePins(folder, copies);
  } catch {
    // The fair reports a full disk for itself.
  }
  return hasPin;
}
