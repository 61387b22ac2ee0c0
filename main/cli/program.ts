import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { Refusal } from '../contract/refusal';
import { storageFailure } from '../storage/failure';
import { addAnalyseCommand } from './analyse';
import { addDemoCommand } from './demo';
import { addDeskCommands } from './desk-commands';
import { addOddsCommand } from './odds';
import type { Platform } from './platform';
import { addReplayCommand } from './replay';
import { addReportCommand } from './report';
import { addSimulateCommand } from './simulate';
import { addVerifyCommand } from './verify';

const COMMANDS: ((program: Command, platform: Platform) => void)[] = [
  addDemoCommand,
  addVerifyCommand,
  addDeskCommands,
  addReportCommand,
  addReplayCommand,
  addOddsCommand,
  addSimulateCommand,
  addAnalyseCommand,
];

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'permission was refused',
};

function explain(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  const { code = '', path = 'the file', message } = error as NodeJS.ErrnoException;
  if (FILE_FAULTS[code]) return `Cannot use ${path}: ${FILE_FAULTS[code]}.`;
  const cause = storageFailure(error);
  return cause ? `Stopped because ${cause} (${message}).` : message;
}

function buildProgram(platform: Platform): Command {
  const program = new Command('chance-fair')
    .description(`${description}. With no command, it opens the kiosk.`)
    .version(version)
    .option('--data <folder>', 'the folder that holds all fairs, settings and logs')
    .option('--windowed', 'open the kiosk in an ordinary window')
    .option('--phones', 'let phones join, and print the address that they join at')
    .option('--keep-running', 'start the kiosk again whenever it dies, until the organiser quits')
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError('Add --help to see the commands and their options.')
    .helpCommand(true)
    .exitOverride();
  for (const add of COMMANDS) add(program, platform);
  return program.allowExcessArguments().action(() => {
    if (program.args.length > 0) program.error(`error: unknown command '${program.args[0]}'`);
    platform.openKiosk();
  });
}

/** Returns the exit code: 0 for success, 1 for a failed check or refused input, 2 for wrong usage. */
export async function runCommandLine(args: string[], platform: Platform): Promise<number> {
  // A reader such as `head` may stop listening, which is no fault.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') console.error(`Cannot write the output: ${error.message}`);
    process.exit(error.code === 'EPIPE' ? 0 : 1);
  });
  try {
    await buildProgram(platform).parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    console.error(explain(error));
    return 1;
  }
}
