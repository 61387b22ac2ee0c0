import { execFileSync } from 'node:child_process';
import { expect, test } from '@playwright/test';
import { bundle } from '../support/bundle';
import { median, report } from './window-probes';

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

test('a durable command, beside a bare commit', async () => {
  const probe = await bundle('test/bench/command-probe.ts', test.info().outputPath('probe'));
  for (const seats of [1, 7]) {
    const args = [probe, test.info().outputPath(`fair-${seats}`), String(seats)];
    const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1', NODE_NO_WARNINGS: '1' };
    const { command, money, commit } = JSON.parse(
      execFileSync(process.env.CHANCE_FAIR_ELECTRON, args, { env, encoding: 'utf8' }),
    );
    expect
      .soft(report(`A command at a table of ${seats}`, median(command), median(commit), 'ms'))
      .toBeLessThanOrEqual(3.75);
    const share = Math.round((100 * money.length) / command.length);
    report(`  The ${share}% that move money`, median(money), median(commit), 'ms');
    report('  The mean of all', mean(command), mean(commit), 'ms');
  }
});
