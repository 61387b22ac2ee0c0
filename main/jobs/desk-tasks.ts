import { msg } from '@lingui/core/macro';
import type { Message } from '../contract/language';
import { errorText, Refusal } from '../contract/refusal';
import type { ExportFormat } from '../contract/results';
import type { Roster } from '../contract/roster';
import type { RosterRequest } from '../files/roster/load-roster';
import type { RulesSheet } from '../files/sheets/rules-sheet';
import type { TicketBatch } from '../files/sheets/tickets';
import { causeOf } from '../files/write-atomic';
import { backUp, copyBackups } from '../storage/backups/snapshots';
import { eraseNames, eraseNamesInCopy } from '../storage/erasure';
import { storageFault } from '../storage/failure';
import { Store } from '../storage/store';
import type { FinalFilesOrder, FinalFilesOutcome } from './final-files';
import type { SharedPeopleOrder } from './shared-people';

/** Turns a fault of the disk or the file into a refusal that says what failed, and why. */
async function explaining<Result>(
  failure: Message,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Refusal) throw new Refusal(error.code, failure, ...error.sentences);
    const isOfTheDisk = 'syscall' in (error as object);
    const cause = storageFault(error)?.cause ?? (isOfTheDisk ? causeOf(error) : null);
    throw cause ? new Refusal('storage', failure, cause) : error;
  }
}

async function reading<Result>(
  file: string,
  read: (store: Store) => Result | Promise<Result>,
): Promise<Result> {
  const store = Store.openToRead(file);
  try {
    return await read(store);
  } finally {
    store.close();
  }
}

interface BackupOrder {
  file: string;
  place: string;
  label: string;
  at: number;
}

export const DESK_TASKS = {
  async roster(request: RosterRequest): Promise<Roster> {
    return (await import('../files/roster/load-roster')).loadChosenRoster(request);
  },

  async results(input: {
    file: string;
    format: ExportFormat;
    className?: string;
  }): Promise<string | Uint8Array> {
    const { resultsFile } = await import('./results-file');
    return explaining(msg`The results could not be read.`, () =>
      reading(input.file, (store) => resultsFile(store, input.format, input.className)),
    );
  },

  async treasurer(input: { file: string; format: 'pdf' | 'xlsx' }): Promise<string | Uint8Array> {
    const { treasurerFile } = await import('./treasurer-file');
    return explaining(msg`The results could not be read.`, () =>
      reading(input.file, (store) => treasurerFile(store, input.format)),
    );
  },

  async ticketsPage(batch: TicketBatch): Promise<string> {
    return (await import('../files/sheets/tickets')).ticketsHtml(batch);
  },

  async rulesPage(sheet: RulesSheet): Promise<string> {
    return (await import('../files/sheets/rules-sheet')).rulesSheetHtml(sheet);
  },

  async finalFiles(order: FinalFilesOrder): Promise<FinalFilesOutcome> {
    const { correctFinalFiles } = await import('./final-files');
    return explaining(msg`The final results could not be saved.`, () =>
      reading(order.file, (store) => correctFinalFiles(store, order)),
    );
  },

  async sharedPeople(order: SharedPeopleOrder): Promise<number[]> {
    return (await import('./shared-people')).countSharedPeople(order);
  },

  backUp: ({ file, place, label, at }: BackupOrder): Promise<string> =>
    explaining(msg`The backup failed.`, () => backUp(file, place, label, at)),

  copyBackups: ({ files, place }: { files: string[]; place: string }): Promise<void> =>
    explaining(msg`The second copy failed.`, () => copyBackups(files, place)),

  /** Goes on past a file that fails, and returns why each did. */
  async erase({ file, copies }: { file: string; copies: string[] }): Promise<string[]> {
    const missed: string[] = [];
    for (const place of [file, ...copies]) {
      const erase = place === file ? eraseNames : eraseNamesInCopy;
      await explaining(msg`Names remain in ${place}.`, () => erase(place)).catch((error: unknown) =>
        missed.push(errorText(error)),
      );
    }
    return missed;
  },
};
