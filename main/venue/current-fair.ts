import { statSync } from 'node:fs';
import type { Clock } from '../fair/clock';
import { createFair } from '../fair/fair-record';
import { StaffPins } from '../fair/staff/staff-pins';
import type { DataFolder } from '../storage/data-folder';
import { Damage } from '../storage/failure';
import { Store } from '../storage/store';

/** A larger file would hold up the start. Damage in one is met when a statement reaches it. */
const LARGEST_CHECKED_BYTES = 64 * 2 ** 20;

function openExisting(file: string): Store {
  if (statSync(file).size <= LARGEST_CHECKED_BYTES) {
    const reader = Store.openToRead(file);
    try {
      reader.checkPages();
    } finally {
      reader.close();
    }
  }
  return Store.openToWrite(file);
}

/** An empty folder gets a fair with no name, which first start then fills in. */
export function openCurrentFair(folder: DataFolder, clock: Clock): Store {
  if (folder.currentFairFile()) return openExisting(folder.existingFairFile());
  // Without a PIN, a fair that is not current is only what an interrupted first start left.
  if (folder.latestFairFile() && new StaffPins(folder).areSet) {
    throw new Damage(`${folder.at('current.json')}, which names the current fair, is missing.`);
  }
  const store = createFair(folder.newFairFile(), {}, clock.wallMs());
  try {
    folder.makeCurrent(store.file);
    return store;
  } catch (error) {
    store.close();
    throw error;
  }
}
