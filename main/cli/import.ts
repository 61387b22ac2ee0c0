import { randomUUID } from 'node:crypto';
import type { Command } from 'commander';
import { Refusal } from '../contract/refusal';
import type { Roster, RosterPlan } from '../contract/roster';
import { CONSOLE } from '../fair/access';
import { systemClock } from '../fair/clock';
import { Fair } from '../fair/fair';
import { planRoster } from '../fair/players/roster-plan';
import { secureRandom } from '../fair/secure-random';
import { StaffPins } from '../fair/staff/staff-pins';
import type { DataFolder } from '../storage/data-folder';
import { Store } from '../storage/store';
import { dataFolderOf, readingFair } from './data-option';
import { wholeNumber } from './options';

interface ImportOptions {
  dryRun?: boolean;
  json?: boolean;
  nameColumns?: number[];
}

const MOST_COLUMNS_SHOWN = 20;

/** A file's text must not be able to steer the terminal. */
const printable = (text: string): string => text.replace(/\p{Cc}/gu, ' ');

function columnsFrom(text: string): number[] {
  return text.split(',').map((number) => wholeNumber(1, 2000)(number.trim()) - 1);
}

function unclearWords({ columns, nameColumns }: Roster): string {
  const guess = nameColumns.map((column) => column + 1).join(',');
  return [
    `It is unclear where the names are. Choose with --name-columns; the best guess is ${guess}.`,
    ...columns
      .slice(0, MOST_COLUMNS_SHOWN)
      .map(({ heading, samples }, at) => `  ${at + 1}  ${heading}: ${samples.join(', ')}`)
      .map((line) => printable(line).slice(0, 120)),
  ].join('\n');
}

function addToFair(folder: DataFolder, roster: Roster): RosterPlan {
  const file = folder.existingFairFile();
  const unlock = folder.lock();
  let store: Store | undefined;
  try {
    store = Store.openToWrite(file);
    const plan = planRoster(store, roster);
    // The countdown stands still while the kiosk is down.
    const clock = { ...systemClock, steadyMs: () => 0 };
    const pins = new StaffPins(folder);
    const fair = new Fair({ store, pins, clock, random: secureRandom, push: () => undefined });
    const input = { people: roster.people };
    const reply = fair.handle(CONSOLE, { id: randomUUID(), type: 'add-roster', input });
    if (!reply.ok) throw new Refusal(reply.code, `Nothing was imported. ${reply.message}`);
    return plan;
  } finally {
    store?.close();
    unlock();
  }
}

function report({ added, skipped }: RosterPlan, isDryRun: boolean): string {
  return [
    ...added.map(({ name }) => `+ ${name}`),
    ...skipped.map(({ row, reason }) => `- ${row > 0 ? `Row ${row}: ` : ''}${printable(reason)}`),
    `${isDryRun ? 'Would add' : 'Added'}: ${added.length}. Skipped: ${skipped.length}.`,
  ].join('\n');
}

async function importRoster(file: string, options: ImportOptions, command: Command): Promise<void> {
  const { dryRun = false, json, nameColumns } = options;
  const { loadRoster } = await import('../files/roster/load-roster');
  const roster = await loadRoster({ file }, nameColumns);
  if (roster.people.length === 0) throw new Refusal('invalid', 'Those columns hold no names.');
  if (roster.isUnclear) {
    if (!dryRun) throw new Refusal('invalid', `Nothing was imported. ${unclearWords(roster)}`);
    console.error(unclearWords(roster));
  }

  const folder = dataFolderOf(command);
  let plan: RosterPlan;
  if (!dryRun) plan = addToFair(folder, roster);
  else if (!folder.currentFairFile()) plan = planRoster(null, roster);
  else plan = await readingFair(command, (store) => planRoster(store, roster));

  const players = plan.added.map(({ name }) => ({ name }));
  const published = { players, skipped: plan.skipped, unclear: roster.isUnclear };
  console.log(json ? JSON.stringify(published, null, 2) : report(plan, dryRun));
}

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description('add a roster to the current fair')
    .argument('<file>', 'a CSV, TSV or xlsx file, or a plain list of names')
    .option('--dry-run', 'only show who would be added and who skipped')
    .option('--name-columns <numbers>', 'where the names are, given name first: 3,2', columnsFrom)
    .option('--json', 'print JSON')
    .action(importRoster);
}
