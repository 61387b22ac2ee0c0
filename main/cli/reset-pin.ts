import { appendFileSync, mkdirSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import type { Command } from 'commander';
import { lastPlayedFile } from '../app/fairs/current-fair';
import { staffPin } from '../contract/commands/fields';
import { parse } from '../contract/parse';
import { Refusal } from '../contract/refusal';
import { StaffPins } from '../fair/staff/staff-pins';
import { dataFolderOf } from './data-option';
import { standardInput } from './standard-input';

const NO_PIN = 'No PIN was given, so nothing has changed. You can give it with --pin DIGITS.';

/** At a terminal it asks twice, and shows nothing of what is typed. */
async function readNewPin(): Promise<string> {
  const input = standardInput();
  if (!input) throw new Refusal('invalid', NO_PIN);
  const terminal = input.isTTY === true;
  const output = new Writable({ write: (_chunk, _encoding, done) => done() });
  const reader = createInterface({ input, output, terminal, historySize: 0 });
  reader.on('SIGINT', () => reader.close());
  const lines = reader[Symbol.asyncIterator]();
  const ask = async (prompt: string): Promise<string> => {
    if (terminal) process.stderr.write(prompt);
    const line = await lines.next();
    if (terminal) process.stderr.write('\n');
    if (line.done) throw new Refusal('invalid', NO_PIN);
    return line.value.trim();
  };
  try {
    const pin = parse(staffPin, await ask('New organiser PIN (6 to 12 digits): '), 'the PIN');
    if (terminal && pin !== (await ask('The same again: '))) {
      throw new Refusal('invalid', 'Those two were not the same, so nothing has changed.');
    }
    return pin;
  } finally {
    reader.close();
  }
}

export function addResetPinCommand(program: Command): void {
  program
    .command('reset-pin')
    .description('set a new organiser PIN, from a prompt, standard input or --pin')
    .option('--pin <digits>', 'the new PIN, for Windows, where the program cannot prompt')
    .action(async ({ pin }: { pin?: string }, command: Command) => {
      const folder = dataFolderOf(command);
      const pins = new StaffPins(folder);
      // A mistyped folder must not look like success.
      if (!pins.areSet && !lastPlayedFile(folder)) folder.existingFairFile();
      pins.set(
        'organiser',
        pin === undefined ? await readNewPin() : parse(staffPin, pin, 'the PIN'),
      );
      mkdirSync(folder.at('logs'), { recursive: true });
      appendFileSync(
        folder.at('logs', 'pin-resets.log'),
        `${new Date().toISOString()} The organiser PIN was reset from the command line.\n`,
      );
      console.log('The organiser PIN is changed.');
    });
}
