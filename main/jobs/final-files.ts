// Makes the "final results" files in some folders say what the fair now says, or not be there.
import { readdir, readFile, rm } from 'node:fs/promises';
import path from 'node:path';
import { msg } from '@lingui/core/macro';
import { parse } from 'csv-parse/sync';
import { readSheet } from 'read-excel-file/node';
import { inEnglish, say } from '../contract/language';
import { errorText, Refusal, sayAll } from '../contract/refusal';
import { areFinal } from '../contract/results';
import type { Results } from '../contract/results';
import { ledgerLines } from '../fair/history/ledger-lines';
import { resultsOf } from '../fair/standings/standings';
import { safeFileName } from '../files/file-name';
import { FINAL_FILE, finalFileName } from '../files/final-file-name';
import { resultsCsv } from '../files/results-text';
import { resultsXlsx } from '../files/results-xlsx';
import { STANDINGS_COLUMNS } from '../files/standings-table';
import { causeOf, writeAtomically } from '../files/write-atomic';
import type { Store } from '../storage/store';

export interface FinalFilesOrder {
  file: string;
  /** `isFresh` saves the files whatever is there. Otherwise only wrong ones are replaced. */
  places: { place: string; isFresh: boolean }[];
}

/** For each place, the workbook that is now there, or what went wrong. */
export type FinalFilesOutcome = { saved: string | null; problem: string | null }[];

/** What the files should hold. */
interface Contents {
  csv: string;
  xlsx(): Promise<Uint8Array>;
}

async function fairNameIn(file: string): Promise<string | null> {
  try {
    const [headings, first]: unknown[][] = file.endsWith('.csv')
      ? parse(await readFile(file), { bom: true, to: 2 })
      : await readSheet(file);
    const labels: unknown[] = [inEnglish(STANDINGS_COLUMNS.fair), say(STANDINGS_COLUMNS.fair)];
    const name = first?.[headings?.findIndex((heading) => labels.includes(heading)) ?? -1];
    return typeof name === 'string' ? name : null;
  } catch {
    return null;
  }
}

/** What the organiser exports from a fair called "Grand final" has such a name too, and is theirs. */
async function selfSavedIn(place: string, fair: Results['fair']): Promise<string[]> {
  const found: string[] = [];
  for (const name of await readdir(place)) {
    const [, start] = FINAL_FILE.exec(name) ?? [];
    if (!start || name.startsWith('.')) continue;
    const isPresentName = name === finalFileName(fair, path.extname(name).slice(1));
    const isByHand =
      !isPresentName &&
      safeFileName((await fairNameIn(path.join(place, name))) ?? fair.name).endsWith(start);
    if (!isByHand) found.push(path.join(place, name));
  }
  return found;
}

async function correct(
  { place, isFresh }: FinalFilesOrder['places'][number],
  fair: Results['fair'],
  wanted: Contents | null,
): Promise<string | null> {
  const csv = path.join(place, finalFileName(fair, 'csv'));
  const xlsx = path.join(place, finalFileName(fair, 'xlsx'));
  const found = await selfSavedIn(place, fair);
  const isRight = wanted?.csv === (await readFile(csv, 'utf8').catch(() => null));
  // All that is wrong goes before anything is saved, so if the CSV is right, its workbook is too.
  const wrong = found.filter((file) => !isRight || (file !== csv && file !== xlsx));
  const stuck: Refusal[] = [];
  for (const file of wrong) {
    await rm(file, { force: true }).catch((error: unknown) =>
      stuck.push(
        new Refusal('storage', msg`${file} is out of date, and cannot be removed.`, causeOf(error)),
      ),
    );
  }
  if (stuck[0]) throw stuck[0];
  if (!wanted || (!isFresh && found.length === 0)) return null;
  if (!isRight) await writeAtomically(csv, wanted.csv);
  if (isFresh || wrong.length > 0 || !found.includes(xlsx)) {
    await writeAtomically(xlsx, await wanted.xlsx());
  }
  return xlsx;
}

export async function correctFinalFiles(
  store: Store,
  { places }: FinalFilesOrder,
): Promise<FinalFilesOutcome> {
  // All is read at one moment, which ends when the store is closed.
  store.run('BEGIN');
  const results = resultsOf(store);
  let workbook: Promise<Uint8Array> | undefined;
  const xlsx = (): Promise<Uint8Array> => (workbook ??= resultsXlsx(results, ledgerLines(store)));
  const wanted = areFinal(results) ? { csv: resultsCsv(results), xlsx } : null;
  const outcome: FinalFilesOutcome = [];
  for (const each of places) {
    try {
      outcome.push({ saved: await correct(each, results.fair, wanted), problem: null });
    } catch (error) {
      const { place } = each;
      const unchecked = sayAll(msg`The results in ${place} cannot be checked.`, causeOf(error));
      outcome.push({
        saved: null,
        problem: error instanceof Refusal ? errorText(error) : unchecked,
      });
    }
  }
  return outcome;
}
