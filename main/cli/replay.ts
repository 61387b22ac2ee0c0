import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { Refusal } from '../contract/refusal';
import { settleWrittenRound } from '../games/written-round';
import { printable } from './printable';
import { standardInput } from './standard-input';

function answerTo(line: string): { net: number[] } | { error: string } {
  try {
    return { net: settleWrittenRound(JSON.parse(line)) };
  } catch (error) {
    if (error instanceof Refusal) return { error: error.message };
    if (!(error instanceof SyntaxError)) throw error;
    const cause = line.includes('\0') ? 'save the file as UTF-8' : error.message;
    return { error: `the line is not JSON: ${cause}` };
  }
}

async function replay(file: string): Promise<void> {
  const input = file === '-' ? standardInput() : createReadStream(file);
  if (!input) throw new Refusal('invalid', 'There is no standard input to read. Name a file.');
  let impossibleCount = 0;
  for await (const line of createInterface({ input, crlfDelay: Infinity })) {
    // Trimming also removes a byte order mark.
    if (line.trim() === '') continue;
    const answer = answerTo(line.trim());
    if ('error' in answer) impossibleCount++;
    process.stdout.write(`${printable(JSON.stringify(answer))}\n`);
  }
  if (impossibleCount > 0) {
    throw new Refusal('invalid', `${impossibleCount} of the rounds could not be settled.`);
  }
}

export function addReplayCommand(program: Command): void {
  program
    .command('replay')
    .description('settle written rounds: JSON Lines in, one line out for each')
    .argument('<file>', 'the rounds, or - for standard input')
    .action(replay);
}
