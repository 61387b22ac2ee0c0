import type { Command } from 'commander';
import { keepTrackOf, makeCurrent } from '../app/fairs/current-fair';
import { Refusal } from '../contract/refusal';
import { systemClock } from '../fair/clock';
import { Fair } from '../fair/fair';
import { createFair, loadFair } from '../fair/fair-record';
import { MOST_ROUNDS } from '../fair/history/rounds';
import { MOST_PLAYERS } from '../fair/players/players';
import { secureRandom } from '../fair/secure-random';
import { StaffPins } from '../fair/staff/staff-pins';
import { seededRandom } from '../games/random';
import type { DataFolder } from '../storage/data-folder';
import { Bots } from './bots';
import { dataFolderOf, readingFair } from './data-option';
import { wholeNumber } from './options';
import { ProgressBar } from './progress-bar';

interface DemoOptions {
  players: number;
  rounds: number;
  seed?: number;
  stalls: boolean;
}

function rehearse(folder: DataFolder, { players, rounds, seed, stalls }: DemoOptions): number {
  const rehearsal = { name: 'Chance Fair', rehearsal: true };
  const store = createFair(folder.newFairFile(), rehearsal, systemClock.wallMs());
  const bar = new ProgressBar();
  try {
    // Bots are owed nothing after a power cut, so they need not wait for the disk.
    store.database.exec('PRAGMA synchronous = NORMAL');
    makeCurrent(folder, store.file);
    const random = seed === undefined ? secureRandom : seededRandom(seed);
    // The countdown stands still, however long the bots take.
    const clock = { ...systemClock, steadyMs: () => 0 };
    const pins = new StaffPins(folder);
    const bots = new Bots(new Fair({ store, pins, clock, random, push: () => undefined }), random);
    bots.send('open-fair', {});
    bots.join(players);
    if (stalls) bots.openStalls();
    const played = bots.play(rounds, (count) => bar.show(count / rounds));
    // The mark of progress must never lead what is on disk.
    store.database.exec('PRAGMA synchronous = FULL; PRAGMA wal_checkpoint(FULL)');
    keepTrackOf(store, folder, systemClock);
    return played;
  } finally {
    bar.clear();
    store.close();
  }
}

async function demo(options: DemoOptions, command: Command): Promise<void> {
  const folder = dataFolderOf(command);
  const unlock = folder.lock();
  try {
    const current = folder.currentFairFile() && (await readingFair(command, loadFair));
    if (current && current.name && !current.rehearsal) {
      throw new Refusal(
        'forbidden',
        `${folder.path} holds a real fair, "${current.name}". Give the demo a folder of its own with --data.`,
      );
    }
    const played = rehearse(folder, options);
    const ending = played < options.rounds ? ' Then all were broke.' : '';
    console.log(
      `A rehearsal is in ${folder.path}. Bots: ${options.players}. Rounds: ${played}.${ending}`,
    );
  } finally {
    unlock();
  }
}

export function addDemoCommand(program: Command): void {
  program
    .command('demo')
    .description('start a rehearsal fair, and have bots play it')
    .requiredOption('--players <count>', 'how many bots', wholeNumber(1, MOST_PLAYERS))
    .requiredOption('--rounds <count>', 'how many table rounds', wholeNumber(0, MOST_ROUNDS))
    .option('--seed <number>', 'makes the run repeatable', wholeNumber(0, 2 ** 32 - 1))
    .option('--no-stalls', "leaves out pupils' games")
    .action(demo);
}
