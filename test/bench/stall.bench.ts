import { spawnSync } from 'node:child_process';
import { expect, test } from '@playwright/test';
import { STALL_TEMPLATES } from '../../main/contract/games/stall';
import { bundle } from '../support/bundle';

const FRAME_MS = 1000 / 60;
const HEAVIEST_MS = 2000;
const REPEATS = 3;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function runProbe(probe, name) {
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  const result = spawnSync(process.env.CHANCE_FAIR_ELECTRON, [probe, name], {
    env,
    encoding: 'utf8',
  });
  expect(result.status, result.stderr).toBe(0);
  return JSON.parse(result.stdout);
}

test('the analysis of the templates, and of games at the limits', async () => {
  const probe = await bundle('test/bench/stall-probe.ts', test.info().outputPath('probe'));
  for (const [names, targetMs] of [
    [STALL_TEMPLATES, FRAME_MS],
    [['counts', 'totals', 'lists', 'dice', 'cards'], HEAVIEST_MS],
  ] as const) {
    for (const name of names) {
      const runs = Array.from({ length: REPEATS }, () => runProbe(probe, name));
      const [cold, warm, bust] = ['coldMs', 'warmMs', 'bustMs'].map((key) =>
        median(runs.map((run) => run[key])),
      );
      console.log(
        `${name}: ${cold.toFixed(1)} ms from cold, ${warm.toFixed(1)} ms again; ` +
          `going bust in 1,000 plays ${bust.toFixed(1)} ms`,
      );
      // From cold, most of a template's time is the compiler's, on a thread that no table waits for.
      expect.soft(warm, name).toBeLessThan(targetMs);
      expect.soft(cold, name).toBeLessThan(HEAVIEST_MS);
    }
  }
});
