import { randomUUID } from 'node:crypto';
import { Option } from 'commander';
import type { Command } from 'commander';
import { openFair } from '../app/fairs/current-fair';
import { Refusal } from '../contract/refusal';
import { NAME_ORDERS, peopleToSend } from '../contract/roster';
import type { Roster, RosterChoices, RosterPlan } from '../contract/roster';
import { COMMAND_LINE } from '../fair/caller';
import { systemClock } from '../fair/clock';
import { Fair } from '../fair/fair';
import { planRoster } from '../fair/players/roster-plan';
import { secureRandom } from '../fair/secure-random';
import { StaffPins } from '../fair/staff/staff-pins';
import type { DataFolder } from '../storage/data-folder';
import type { Store } from '../storage/store';
import { dataFolderOf, ledgerFileOf, readingFair } from './data-option';
import { doubtLines, encodingLine, JOINING_NOTES, planNotes, report } from './import-words';
import { wholeNumber } from './options';

interface ImportOptions extends RosterChoices {
  dryRun?: boolean;
  json?: boolean;
  onePerCell?: boolean;
  ticketsOnly?: boolean;
  classColumn?: number;
  /** False for `--no-class`. */
  class?: string | false;
}

function columnFrom(text: string): number {
  return wholeNumber(1, 2000)(text.trim()) - 1;
}

function choicesOf(options: ImportOptions): RosterChoices {
  const { sheet, encoding, headingRow, nameColumns, nameOrder, onePerCell } = options;
  const classFrom = options.class === false ? null : (options.class ?? options.classColumn);
  return {
    sheet,
    encoding,
    headingRow,
    nameColumns,
    nameOrder,
    isOnePerCell: onePerCell,
    classFrom,
  };
}

function addToFair(
  folder: DataFolder,
  file: string,
  roster: Roster,
  { ticketsOnly, json }: ImportOptions,
): RosterPlan {
  const unlock = folder.lock();
  let store: Store | undefined;
  try {
    store = openFair(folder, file);
    const plan = planRoster(store, roster);
    // The countdown stands still while the kiosk is down.
    const clock = { ...systemClock, steadyMs: () => 0 };
    const pins = new StaffPins(folder);
    const fair = new Fair({ store, pins, clock, random: secureRandom, push: () => undefined });
    const send = (type: string, input: object, failure: string): void => {
      const reply = fair.handle(COMMAND_LINE, { id: randomUUID(), type, input });
      if (!reply.ok) throw new Refusal(reply.code, `${failure} ${reply.message}`);
    };
    send('add-roster', { people: peopleToSend(plan) }, 'Nothing was imported.');
    if (ticketsOnly) {
      const failure = 'The list was imported, but anyone may still join.';
      send('change-settings', { changes: { joining: 'tickets' } }, failure);
    }
    if (!json) console.error(JOINING_NOTES[fair.record.settings.joining]);
    return plan;
  } finally {
    store?.close();
    unlock();
  }
}

async function importRoster(file: string, options: ImportOptions, command: Command): Promise<void> {
  const { dryRun = false, json } = options;
  const { loadChosenRoster } = await import('../files/roster/load-roster');
  const { noNames } = await import('../files/roster/read-roster');
  const roster = await loadChosenRoster({ source: { file }, ...choicesOf(options) });
  if (roster.encoding?.isAssumed) console.error(encodingLine(roster.encoding.label));
  const isGarbled = roster.doubts.some(({ about }) => about === 'encoding');
  // Symbols are not even a guess at who would be added.
  if (isGarbled) roster.people = [];
  else if (roster.people.length === 0) {
    throw options.nameColumns
      ? new Refusal('invalid', 'Those columns hold no names.')
      : noNames(roster);
  }
  if (roster.isUnclear && !dryRun) {
    throw new Refusal('invalid', `Nothing was imported. ${doubtLines(roster).join('\n')}`);
  }
  for (const line of doubtLines(roster)) console.error(line);

  const folder = dataFolderOf(command);
  let plan: RosterPlan;
  if (!dryRun) plan = addToFair(folder, ledgerFileOf(command), roster, options);
  else if (!folder.currentFairFile()) plan = planRoster(null, roster);
  else plan = await readingFair(command, (store) => planRoster(store, roster));

  for (const line of planNotes(plan)) console.error(line);
  const published = {
    players: plan.added.map(({ name, className }) => ({
      name,
      ...(className && { class: className }),
    })),
    skipped: plan.skipped.map(({ row, reason }) => ({ row, reason })),
    unclear: roster.isUnclear,
  };
  console.log(json ? JSON.stringify(published, null, 2) : report(plan, dryRun));
}

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description('add a roster to the current fair')
    .argument('<file>', 'a CSV, TSV or xlsx file, or a plain list of names')
    .option('--dry-run', 'only show who would be added and who skipped')
    .option('--sheet <name>', "a workbook's sheet, by its name or number")
    .option('--encoding <label>', 'the text encoding, such as windows-1250, gbk or shift_jis')
    .option('--heading-row <number>', 'the row of headings, or 0 for none', wholeNumber(0, 2 ** 20))
    .option('--name-columns <numbers>', 'where the names are, given name first: 3,2', (text) =>
      text.split(',').map(columnFrom),
    )
    .option('--one-per-cell', 'each of those columns holds a different person')
    .addOption(new Option('--name-order <order>', 'the order within one cell').choices(NAME_ORDERS))
    .addOption(
      new Option('--class-column <number>', 'where the classes are')
        .argParser(columnFrom)
        .conflicts('class'),
    )
    .option('--class <name>', 'the class of the whole list')
    .option('--no-class', 'keep no classes')
    .option('--tickets-only', 'from now on, nobody joins without a ticket (recommended)')
    .option('--json', 'print JSON')
    .action(importRoster);
}
