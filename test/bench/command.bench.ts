import { execFileSync } from 'node:child_process';
import { expect, test } from '@playwright/test';
import { bundle } from '../support/bundle';
import { median, report } from './window-probes';

test('a durable command, beside a bare commit', async () => {
  const probe = await bundle('test/bench/command-probe.ts', test.info().outputPath('probe'));
  for (const seats of [1, 7]) {
    const args = [probe, test.info().outputPath(`fair-${seats}`), String(seats)];
    const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1', NODE_NO_WARNINGS: '1' };
    const { command, commit } = JSON.parse(
      execFileSync(process.env.CHANCE_FAIR_ELECTRON, args, { env, encoding: 'utf8' }),
    );
    expect
      .soft(report(`A command at a table of ${seats}`, median(command), median(commit), 'ms'))
      .toBeLessThanOrEqual(2);
  }
});
