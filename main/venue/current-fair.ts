import type { Clock } from '../fair/clock';
import { createFair } from '../fair/fair-record';
import type { DataFolder } from '../storage/data-folder';
import { Store } from '../storage/store';

/** An empty folder gets a fair with no name, which first start then fills in. */
export function openCurrentFair(folder: DataFolder, clock: Clock): Store {
  if (folder.currentFairFile()) return Store.openToWrite(folder.existingFairFile());
  const store = createFair(folder.newFairFile(), {}, clock.wallMs());
  folder.makeCurrent(store.file);
  return store;
}
