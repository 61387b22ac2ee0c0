import path from 'node:path';
import { InvalidArgumentError } from 'commander';
import type { Command } from 'commander';
import { writeAtomically } from '../files/write-atomic';
import { HOMEWORK_GUIDE } from '../lesson/homework-columns';
import { ledgerFileOf } from './data-option';
import type { Platform } from './platform';
import { ProgressBar } from './progress-bar';

interface ReportOptions {
  out?: string;
  homework?: string;
  names: boolean;
  class?: string;
}

function endsIn(file: string, extension: string): boolean {
  return path.extname(file).toLowerCase() === extension;
}

function fileEndingIn(...extensions: string[]): (file: string) => string {
  return (file) => {
    if (extensions.some((extension) => endsIn(file, extension))) return file;
    throw new InvalidArgumentError(`The name must end in ${extensions.join(' or ')}.`);
  };
}

async function withBar<Result>(
  work: (report: (share: number) => void) => Promise<Result>,
): Promise<Result> {
  const bar = new ProgressBar();
  return work((share) => bar.show(share)).finally(() => bar.clear());
}

async function save(file: string, data: string | Uint8Array): Promise<void> {
  await writeAtomically(file, data);
  console.log(`Saved ${file}`);
}

export function addReportCommand(program: Command, platform: Platform): void {
  program
    .command('report')
    .description("write the current fair's debrief for the class, or its data for homework")
    .option('--out <file>', 'the debrief, as .html or .pdf', fileEndingIn('.html', '.pdf'))
    .option('--no-names', "leave the players' names out of the debrief")
    .option('--homework <file>', 'an anonymous .csv, with a guide beside it', fileEndingIn('.csv'))
    .option('--class <name>', 'only the players of this class, team or table')
    .action(async ({ out, homework, names, class: className }: ReportOptions, command: Command) => {
      if (!out && !homework) command.error("error: give '--out <file>' or '--homework <file>'");
      const printPdf = out && endsIn(out, '.pdf') ? platform.pdfPrinter() : null;
      const file = ledgerFileOf(command);
      const { LESSON_TASKS: tasks } = await import('../jobs/lesson-tasks');
      if (out) {
        const html = await withBar((report) => tasks.debrief({ file, names, className }, report));
        await save(out, printPdf ? await printPdf(html) : html);
      }
      if (homework) {
        await save(
          homework,
          await withBar((report) => tasks.homework({ file, className }, report)),
        );
        await save(`${homework.slice(0, -'.csv'.length)}-guide.txt`, HOMEWORK_GUIDE);
      }
    });
}
