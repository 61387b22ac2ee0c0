import type { Command } from 'commander';
import { DataFolder } from '../storage/data-folder';
import { Store } from '../storage/store';

/** `--data` belongs to the program, so it may stand before or after the command. */
export function dataFolderOf(command: Command): DataFolder {
  return new DataFolder(command.optsWithGlobals<{ data?: string }>().data);
}

/** Safe while the kiosk runs. */
export async function readingFair<Result>(
  command: Command,
  read: (store: Store) => Result | Promise<Result>,
): Promise<Result> {
  const store = Store.openToRead(dataFolderOf(command).existingFairFile());
  try {
    return await read(store);
  } finally {
    store.close();
  }
}
