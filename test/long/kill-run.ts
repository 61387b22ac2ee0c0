// Kills a playing app with SIGKILL, again and again. After each kill, every command that was
// answered must be in the file, and the file must pass the check that `verify` runs.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { verifyFair } from '../../main/fair/audit/verify';
import { DataFolder } from '../../main/storage/data-folder';
import { Store } from '../../main/storage/store';

const KILLS = Number(process.argv[2] ?? 1000);
/** Few enough that the fair still keeps the reply to every command, and is quick to verify. */
const KILLS_A_FAIR = 25;
const LONGEST_PLAY_MS = 60;
/** The others come in mid-play. These may come while the file is being created or recovered. */
const ONE_AT_START_IN = 8;

let startMs = 200;

async function playAndKill(folder) {
  const victim = path.join(import.meta.dirname, 'kill-victim.js');
  const env = { ...process.env, NODE_COMPILE_CACHE: path.join(import.meta.dirname, 'cache') };
  const child = spawn(process.execPath, [victim, folder.path], { env, stdio: [0, 'pipe', 2] });
  const spawnedMs = performance.now();
  const killIn = (ms) => setTimeout(() => child.kill('SIGKILL'), ms);
  if (randomInt(ONE_AT_START_IN) === 0) killIn(startMs * (0.7 + 0.3 * Math.random()));
  let output = '';
  child.stdout.on('data', (data) => (output += data));
  child.stdout.once('data', () => {
    startMs = performance.now() - spawnedMs;
    killIn(randomInt(LONGEST_PLAY_MS));
  });
  const [, signal] = await once(child, 'close');
  assert.equal(signal, 'SIGKILL', 'The app stopped by itself.');
  return output.split('\n').slice(0, -1);
}

function check(folder, answered) {
  if (answered.length === 0 && !folder.currentFairFile()) return 0;
  const store = Store.openToRead(folder.existingFairFile());
  const kept = new Set(store.all('SELECT request_id AS id FROM replies').map(({ id }) => id));
  const lost = answered.filter((id) => !kept.has(id));
  const { problems, settledRounds } = verifyFair(store);
  store.close();
  assert.deepEqual({ lost, problems }, { lost: [], problems: [] }, `See ${folder.path}`);
  return settledRounds;
}

const total = { kills: 0, commands: 0, rounds: 0 };
while (total.kills < KILLS) {
  const folder = new DataFolder(mkdtempSync(path.join(os.tmpdir(), 'chance-fair-kills-')));
  const answered = [];
  let rounds;
  do {
    answered.push(...(await playAndKill(folder)));
    rounds = check(folder, answered);
  } while (++total.kills % KILLS_A_FAIR > 0 && total.kills < KILLS);
  total.commands += answered.length;
  total.rounds += rounds;
  rmSync(folder.path, { recursive: true });
  console.log(
    `${total.kills} kills, ${total.commands} commands answered, ${total.rounds} rounds: none lost.`,
  );
}
