import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { z } from 'zod';
import { currentFairFile, missingFair } from '../app/fairs/current-fair';
import { lossIn } from '../app/recovery/ledger-check';
import { setLocale } from '../contract/language';
import { Refusal } from '../contract/refusal';
import { loadFair } from '../fair/fair-record';
import { DataFolder } from '../storage/data-folder';
import { readJsonFile } from '../storage/json-file';
import { Store } from '../storage/store';

/** `--data` belongs to the program, so it may stand before or after the command. */
export function dataFolderOf(command: Command): DataFolder {
  return new DataFolder(command.optsWithGlobals<{ data?: string }>().data);
}

/** A joined computer's own fair is not the one that people are playing at it. */
function refuseIfJoined(folder: DataFolder): void {
  const joined = readJsonFile(
    folder.at('joined.json'),
    z.object({ address: z.string() }).nullable(),
  );
  if (!joined) return;
  throw new Refusal(
    'not-now',
    `This computer has joined a fair, and the ledger is on its host, at ${joined.address}. ` +
      "Run the command there. To use this computer's own fair, leave the host's first.",
  );
}

/** The current fair's file, if it is the real ledger and has all that happened. */
export function ledgerFileOf(command: Command): string {
  const folder = dataFolderOf(command);
  refuseIfJoined(folder);
  const file = currentFairFile(folder) ?? folder.existingFairFile();
  if (!existsSync(file)) throw missingFair(folder, file);
  const loss = lossIn(folder, file);
  if (!loss) return file;
  const advice = 'Start Chance Fair, where the organiser can restore a backup or carry on.';
  throw new Refusal('storage', `${loss.words}\n${advice}`);
}

/** Safe while the kiosk runs. */
export async function readingFair<Result>(
  command: Command,
  read: (store: Store) => Result | Promise<Result>,
): Promise<Result> {
  const store = Store.openToRead(ledgerFileOf(command));
  try {
    return await read(store);
  } finally {
    store.close();
  }
}

/** The command line speaks English, but the sheets and lessons that it writes are the fair's. */
export async function takeFairsLocale(command: Command): Promise<void> {
  const { settings } = await readingFair(command, loadFair);
  if (settings.language !== 'en') (await import('../jobs/catalogues')).addEveryCatalogue();
  setLocale(settings);
}
