import { createReadStream } from 'node:fs';
import type { Command } from 'commander';
import { STALL_LIMITS } from '../contract/games/stall';
import type { BetAnalysis, OutcomeLine, StallGame } from '../contract/games/stall';
import { parseStallFile } from '../contract/games/stall-schema';
import { moneyText, signedMoneyText } from '../contract/money';
import { Refusal } from '../contract/refusal';
import { analyseStall } from '../games/stall/analysis';
import { printable } from './printable';
import { standardInput } from './standard-input';
import { percent, signed, textTable } from './text-table';

const NEVER_WON = {
  impossible: 'its tests never all hold',
  'earlier-prize': 'an earlier prize is always won first',
};

async function readGame(file: string): Promise<StallGame> {
  const input = file === '-' ? standardInput() : createReadStream(file);
  if (!input) throw new Error('There is no standard input to read. Name a file.');
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of input as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > STALL_LIMITS.fileBytes) break;
  }
  try {
    return parseStallFile(Buffer.concat(chunks));
  } catch (error) {
    // A refusal may quote the file.
    throw error instanceof Refusal ? new Error(printable(error.message)) : error;
  }
}

function lineCells(name: string, prizeCents: number, line: OutcomeLine): string[] {
  const { chance, probability, netCents, addsCents } = line;
  const share = probability > 0 && probability < 0.00005 ? '<0.01%' : percent(probability);
  return [
    printable(name),
    moneyText(prizeCents),
    chance,
    share,
    signedMoneyText(netCents),
    addsCents,
  ];
}

function betText(bet: BetAnalysis, costCents: number): string {
  const { prizes, houseEdge } = bet;
  return [
    `Bet: ${printable(bet.name)}`,
    textTable([
      ['Prize', 'Pays', 'Chance', '', 'Net', 'Chance × net, in cents'],
      ...prizes.map((prize) => lineCells(prize.name, prize.prizeCents, prize)),
      lineCells('No prize', 0, bet.noPrize),
    ]),
    `Expected net: ${bet.expectedNetCents} cents a play (${signed(-houseEdge * costCents, 2)})`,
    `House edge: ${percent(houseEdge)}${houseEdge < 0 ? '. This bet favours the player.' : ''}`,
    `Standard deviation: ${moneyText(bet.stdDevCents)}`,
    ...prizes.flatMap(({ name, neverWon }) =>
      neverWon ? [`"${printable(name)}" cannot be won: ${NEVER_WON[neverWon]}.`] : [],
    ),
  ].join('\n');
}

function betJson({ name, prizes, expectedNetCents, houseEdge, stdDevCents }: BetAnalysis): object {
  const chances = prizes.map((prize) => ({ name: prize.name, chance: prize.chance }));
  return { name, prizes: chances, expectedNetCents, houseEdge, stdDevCents };
}

async function analyse(file: string, { json }: { json?: true }): Promise<void> {
  const game = await readGame(file);
  const { bets } = analyseStall(game);
  const heading = `${printable(game.name)}: ${moneyText(game.costCents)} a play`;
  const text = json
    ? printable(JSON.stringify({ bets: bets.map(betJson) }))
    : [heading, ...bets.map((bet) => betText(bet, game.costCents))].join('\n\n');
  process.stdout.write(`${text}\n`);
}

export function addAnalyseCommand(program: Command): void {
  program
    .command('analyse')
    .description("work out a stall game's exact odds")
    .argument('<file>', 'the game as JSON, or - for standard input')
    .option('--json', 'print JSON')
    .action(analyse);
}
