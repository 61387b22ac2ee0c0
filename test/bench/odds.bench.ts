import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from '@playwright/test';
import { bundle } from '../support/bundle';

const ELECTRON = process.env.CHANCE_FAIR_ELECTRON;
const RIVAL = [
  'node_modules/@blackjacktrainer/blackjack-simulator/bin/cli.js',
  ...'simulate --player-strategy basic-strategy --deck-count 8 --hit-soft17 false'.split(' '),
  ...'--max-hands-allowed 2 --penetration 0.75 --hands'.split(' '),
];
/** The rival counts each split hand. */
const HANDS_PER_ROUND = 1.025;
const ROUNDS = 4_000_000;
const REPEATS = 3;
const FRAME_MS = 1000 / 60;

/** One machine gave these for the rival and for Eric Farmer's C++ analyser. */
const YARDSTICK = { rivalRoundsPerSecond: 830_000, 'chance-fair': 0.07, 'las-vegas': 0.33 };

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const thousands = (value) => Math.round(value).toLocaleString('en-US');

function runScript(runtime, args) {
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1', CORES: '1' };
  const result = spawnSync(runtime, args, { env, encoding: 'utf8' });
  expect(result.status, result.stderr).toBe(0);
  return result;
}

/** By the CPU time of the whole process, start-up included, so other work disturbs it less. */
function roundsPerCpuSecond(runtime, args) {
  const meter = test.info().outputPath('cpu-meter.cjs');
  const report = 'console.error(JSON.stringify(process.cpuUsage()))';
  fs.writeFileSync(meter, `process.on('exit', () => ${report});`);
  const { stderr } = runScript(runtime, ['--require', meter, ...args]);
  const { user, system } = JSON.parse(stderr.trim().split('\n').at(-1));
  return ROUNDS / ((user + system) / 1e6);
}

/** The rival runs on whichever Node suits it better. */
function rivalRate() {
  const args = [...RIVAL, String(Math.round(ROUNDS * HANDS_PER_ROUND))];
  return Math.max(...[ELECTRON, process.execPath].map((node) => roundsPerCpuSecond(node, args)));
}

function ourRate(strategy) {
  const line = `simulate --rules chance-fair --rounds ${ROUNDS} --strategy ${strategy} --json`;
  return roundsPerCpuSecond(ELECTRON, ['dist/main/cli.js', ...line.split(' ')]);
}

test('simulate, beside @blackjacktrainer/blackjack-simulator', () => {
  const runs = Array.from({ length: REPEATS }, () => {
    return { rival: rivalRate(), gaffney: ourRate('gaffney'), optimal: ourRate('optimal') };
  });
  console.log(`rival: ${thousands(median(runs.map((run) => run.rival)))} rounds a CPU second`);
  for (const strategy of ['gaffney', 'optimal']) {
    const rate = thousands(median(runs.map((run) => run[strategy])));
    const ratio = median(runs.map((run) => run[strategy] / run.rival));
    console.log(`${strategy}: ${rate} rounds a CPU second, ${ratio.toFixed(2)} times the rival`);
    expect.soft(ratio).toBeGreaterThan(1);
  }
});

test('a whole analysis from cold, and a hint once warm', async () => {
  const probe = await bundle('test/bench/odds-probe.ts', test.info().outputPath('probe'));
  // The C++ analyser is not at hand, so the rival's speed scales its times to this machine.
  // That speed drifts, so it is taken afresh for each few runs.
  const runsOf = { 'chance-fair': [], 'las-vegas': [] };
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    const slowness = YARDSTICK.rivalRoundsPerSecond / rivalRate();
    for (const [preset, runs] of Object.entries(runsOf)) {
      for (let again = 0; again < REPEATS; again++) {
        const run = JSON.parse(runScript(ELECTRON, [probe, preset]).stdout);
        runs.push({
          ...run,
          slowness,
          ratio: run.analysisCpuSeconds / YARDSTICK[preset] / slowness,
        });
      }
    }
  }
  for (const [preset, runs] of Object.entries(runsOf)) {
    const typical = (name) => median(runs.map((run) => run[name]));
    const [ratio, slowness] = [typical('ratio'), typical('slowness')];
    console.log(
      `${preset}: analysis ${typical('analysisSeconds').toFixed(3)} s, ` +
        `${typical('analysisCpuSeconds').toFixed(3)} CPU s on all threads, ` +
        `${ratio.toFixed(2)} times the C++ analyser's (scaled by ${slowness.toFixed(2)}); ` +
        `copy between threads ${typical('cloneMs').toFixed(1)} ms; ` +
        `hint with odds ${typical('medianHintMs').toFixed(3)} ms, ` +
        `slowest ${typical('slowestHintMs').toFixed(1)} ms`,
    );
    expect.soft(ratio).toBeLessThan(3);
    expect.soft(typical('slowestHintMs')).toBeLessThan(FRAME_MS);
  }
});
