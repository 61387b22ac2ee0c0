import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from '@playwright/test';
import { bundle } from '../support/bundle';
import { median } from './window-probes';

const PLAYERS = 5000;
const ROUNDS = 500_000;
/** The small fair has this many times less of both. */
const GROWTH = 10;
/** Allows for noise, and for the logarithm in a sort or an index. */
const MOST_GROWTH = GROWTH * 1.25;
/** A search of the names and the desk's totals read every player, so they are only reported. */
const SURVEYS = ['find-me', 'dashboard'];

function run(...args) {
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1', NODE_NO_WARNINGS: '1' };
  const options = { env, encoding: 'utf8', maxBuffer: 2 ** 28 };
  const result = spawnSync(process.env.CHANCE_FAIR_ELECTRON, args.map(String), options);
  expect(result.status, result.stderr).toBe(0);
  return result;
}

test('a fair of 5,000 players and 500,000 rounds, beside an empty one and a tenth of it', async () => {
  const at = (name) => test.info().outputPath(name);
  const probe = await bundle('test/bench/scale-probe.ts', at('probe'));
  const sizes = { small: 1 / GROWTH, big: 1 };
  run(probe, 'build', at('empty'), 0, 0);
  for (const [name, share] of Object.entries(sizes)) {
    run(probe, 'build', at(name), PLAYERS * share, ROUNDS * share);
    const rows = Array.from(
      { length: 0.8 * PLAYERS * share },
      (_, row) =>
        `Pupil ${row.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])},S${row}`,
    );
    fs.writeFileSync(at(`${name}.csv`), ['Name,Student ID', ...rows].join('\n'));
  }

  const [empty, big] = JSON.parse(run(probe, 'time', at('empty'), at('big')).stdout);
  for (const type of Object.keys(big)) {
    const [emptyMs, bigMs] = [median(empty[type]), median(big[type])];
    const ratio = bigMs / emptyMs;
    console.log(
      `${type}: ${bigMs.toFixed(2)} ms, ${ratio.toFixed(2)} times the empty fair's ${emptyMs.toFixed(2)} ms`,
    );
    if (!SURVEYS.includes(type)) expect.soft(ratio, type).toBeLessThanOrEqual(1.5);
  }

  // By the CPU time of the whole process, so that other work disturbs it less.
  const meter = at('cpu-meter.cjs');
  fs.writeFileSync(
    meter,
    "process.on('exit', () => console.error(JSON.stringify(process.cpuUsage())));",
  );
  const cpuSeconds = (...args) => {
    const { stderr } = run('--require', meter, 'dist/main/cli.js', ...args);
    const { user, system } = JSON.parse(stderr.trim().split('\n').at(-1));
    return (user + system) / 1e6;
  };
  const startUp = cpuSeconds('--version');
  const commands = {
    verify: () => ['verify'],
    'export csv': () => ['export', '--format', 'csv'],
    'export xlsx': (name) => ['export', '--format', 'xlsx', '--out', at(`${name}.xlsx`)],
    import: (name) => ['import', at(`${name}.csv`)],
  };
  for (const [command, argsFor] of Object.entries(commands)) {
    const [small, big] = Object.keys(sizes).map((name) =>
      cpuSeconds(...argsFor(name), '--data', at(name)),
    );
    // Too little work to tell from starting up is compared with the start left in.
    const less = small > 2 * startUp ? startUp : 0;
    const growth = (big - less) / (small - less);
    console.log(
      `${command}: ${big.toFixed(2)} CPU s, against ${small.toFixed(2)}: ${growth.toFixed(1)} times for ${GROWTH} times the data`,
    );
    expect.soft(growth, command).toBeLessThanOrEqual(MOST_GROWTH);
  }
  fs.rmSync(at('big'), { recursive: true });
});
