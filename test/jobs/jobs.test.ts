import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { expect, test } from 'vitest';
import { Jobs } from '../../main/jobs/jobs';
import { temporaryFolder } from '../support/test-fair';

/** Counts the threads that are alive beside it, in memory that they share. */
const COUNTING_WORKER = `
  const { parentPort, workerData: { input } } = require('node:worker_threads');
  const alive = Atomics.add(input, 0, 1) + 1;
  setTimeout(() => { Atomics.sub(input, 0, 1); parentPort.postMessage({ result: alive }); }, 100);`;

test('however many jobs are asked for at once, few threads run', async () => {
  const worker = path.join(temporaryFolder(), 'worker.cjs');
  writeFileSync(worker, COUNTING_WORKER);
  const jobs = new Jobs(worker);
  const count = new Int32Array(new SharedArrayBuffer(4));
  const limit = Math.max(3, availableParallelism() - 1);
  const alive = await Promise.all(
    Array.from({ length: 4 * limit }, () => jobs.run('count', count)),
  );
  expect(Math.max(...alive)).toBeLessThanOrEqual(limit);
});
