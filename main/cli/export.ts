import { Option } from 'commander';
import type { Command } from 'commander';
import { resultsOf } from '../fair/standings';
import { resultsCsv, resultsJson } from '../files/results-text';
import { writeAtomically } from '../files/write-atomic';
import { readingFair } from './data-option';

export function addExportCommand(program: Command): void {
  program
    .command('export')
    .description("write the current fair's standings")
    .addOption(new Option('--format <format>').choices(['csv', 'json']).makeOptionMandatory())
    .option('--out <file>', 'write to this file, not to standard output')
    .action(async ({ format, out }: { format: string; out?: string }, command: Command) => {
      const results = await readingFair(command, (store) =>
        store.transaction(() => resultsOf(store)),
      );
      const text = format === 'csv' ? resultsCsv(results) : resultsJson(results);
      if (out === undefined) process.stdout.write(text);
      else await writeAtomically(out, text);
    });
}
