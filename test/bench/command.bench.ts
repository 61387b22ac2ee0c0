import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { build } from 'vite';
import { median, report } from './window-probes';

test('a durable command, beside a bare commit', async () => {
  const outDir = test.info().outputPath('probe');
  await build({
    configFile: false,
    logLevel: 'warn',
    ssr: { noExternal: true },
    build: { ssr: 'test/bench/command-probe.ts', outDir },
  });
  for (const seats of [1, 7]) {
    const args = [
      path.join(outDir, 'command-probe.js'),
      test.info().outputPath(`fair-${seats}`),
      String(seats),
    ];
    const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1', NODE_NO_WARNINGS: '1' };
    const { command, commit } = JSON.parse(
      execFileSync(process.env.CHANCE_FAIR_ELECTRON, args, { env, encoding: 'utf8' }),
    );
    expect
      .soft(report(`A command at a table of ${seats}`, median(command), median(commit), 'ms'))
      .toBeLessThanOrEqual(2);
  }
});
