import path from 'node:path';
import { InvalidArgumentError } from 'commander';
import type { Command } from 'commander';
import type { Paper } from '../contract/lesson/pages';
import { writeAtomically } from '../files/write-atomic';
import { ledgerFileOf, takeFairsLocale } from './data-option';
import type { Platform } from './platform';
import { ProgressBar } from './progress-bar';

interface ReportOptions {
  out?: string;
  slides?: string;
  key?: string;
  slips?: string;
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

async function report(options: ReportOptions, command: Command, platform: Platform): Promise<void> {
  const { out, slides, key, slips, homework, names, class: className } = options;
  const named = Object.entries({ handout: out, slides, key, slips });
  const papers = named.filter(([, target]) => target) as [Paper, string][];
  if (papers.length === 0 && !homework) {
    command.error(
      "error: give '--out <file>', '--slides <file>', '--key <file>', '--slips <file>' or '--homework <file>'",
    );
  }
  if (new Set(papers.map(([, target]) => path.resolve(target))).size < papers.length) {
    command.error('error: two of the files have the same name');
  }
  const printPdf = papers.some(([, target]) => endsIn(target, '.pdf'))
    ? platform.pdfPrinter()
    : null;
  const file = ledgerFileOf(command);
  await takeFairsLocale(command);
  const { LESSON_TASKS: tasks } = await import('../jobs/lesson-tasks');
  if (papers.length > 0) {
    const input = { file, names, className, papers: papers.map(([paper]) => paper) };
    const pages = await withBar((progress) => tasks.papers(input, progress));
    for (const [index, [, target]] of papers.entries()) {
      const html = pages[index]!;
      await save(target, printPdf && endsIn(target, '.pdf') ? await printPdf(html) : html);
    }
  }
  if (homework) {
    const { homeworkGuide } = await import('../lesson/homework');
    await save(
      homework,
      await withBar((progress) => tasks.homework({ file, className }, progress)),
    );
    await save(`${homework.slice(0, -'.csv'.length)}-guide.txt`, homeworkGuide());
  }
}

export function addReportCommand(program: Command, platform: Platform): void {
  const page = fileEndingIn('.html', '.pdf');
  program
    .command('report')
    .description("write three lessons from the current fair's play, or its data for homework")
    .option('--out <file>', 'the handout, as .html or .pdf', page)
    .option('--slides <file>', 'the slides, as .html or .pdf', page)
    .option('--key <file>', "the teacher's answer key, as .html or .pdf", page)
    .option('--slips <file>', 'a slip for each pupil, as .html or .pdf', page)
    .option('--no-names', "leave the players' names out")
    .option('--homework <file>', 'an anonymous .csv, with a guide beside it', fileEndingIn('.csv'))
    .option('--class <name>', 'only the players of this class, team or table')
    .action((options: ReportOptions, command: Command) => report(options, command, platform));
}
