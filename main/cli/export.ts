import { Option } from 'commander';
import type { Command } from 'commander';
import { EXPORT_FORMATS } from '../contract/results';
import type { ExportFormat } from '../contract/results';
import { writeAtomically } from '../files/write-atomic';
import { resultsFile } from '../jobs/results-file';
import { readingFair, takeFairsLocale } from './data-option';
import type { Platform } from './platform';

interface ExportOptions {
  format: ExportFormat;
  out?: string;
  class?: string;
}

export function addExportCommand(program: Command, platform: Platform): void {
  program
    .command('export')
    .description("write the current fair's standings")
    .addOption(new Option('--format <format>').choices(EXPORT_FORMATS).makeOptionMandatory())
    .option('--out <file>', 'write to this file; without it, csv and json go to standard output')
    .option('--class <name>', 'only the players of this class, team or table')
    .action(async ({ format, out, class: className }: ExportOptions, command: Command) => {
      if (out === undefined && (format === 'xlsx' || format === 'pdf')) {
        command.error(`error: --format ${format} needs --out <file>`);
      }
      const printPdf = format === 'pdf' ? platform.pdfPrinter() : null;
      if (format === 'xlsx' || format === 'pdf') await takeFairsLocale(command);
      let data = await readingFair(command, (store) => resultsFile(store, format, className));
      if (printPdf) data = await printPdf(data as string);
      if (out === undefined) process.stdout.write(data);
      else await writeAtomically(out, data);
    });
}
