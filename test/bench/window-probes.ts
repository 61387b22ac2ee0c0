import { readFileSync } from 'node:fs';
import path from 'node:path';
import { _electron, test } from '@playwright/test';

export const FULL_HD = [1920, 1080];
export const NAMES = ['Ada', 'Ben', 'Cy', 'Dee', 'Eli', 'Flo', 'Gus'];

export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
export const median = (values) => quantile(values, 0.5);

export function bareArguments(page) {
  const floors = path.resolve('test/bench/floors');
  return [
    path.join(floors, 'bare-app.js'),
    test.info().outputPath('bare'),
    path.join(floors, page),
  ];
}

export async function launchBare(page) {
  const app = await _electron.launch({
    executablePath: process.env.CHANCE_FAIR_ELECTRON,
    args: bareArguments(page),
  });
  return { app, page: await app.firstWindow() };
}

/** How many frames a second the page gets for the given time. */
export function frameRate(page, ms) {
  return page.evaluate(async (ms) => {
    const nextFrame = () => new Promise(requestAnimationFrame);
    const startMs = await nextFrame();
    for (let frames = 1; ; frames++) {
      const passedMs = (await nextFrame()) - startMs;
      if (passedMs >= ms) return (frames * 1000) / passedMs;
    }
  }, ms);
}

/** All of an app's processes. On Linux, pages that they share are counted once. */
export async function memoryMb(app) {
  const metrics = await app.evaluate(({ app }) => app.getAppMetrics());
  const kilobytes = metrics.map(({ pid, memory }) =>
    process.platform === 'linux'
      ? Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1])
      : memory.workingSetSize,
  );
  if (process.env.VERBOSE)
    console.log(metrics.map(({ type }, index) => `${type} ${kilobytes[index] >> 10}`).join(', '));
  return kilobytes.reduce((sum, size) => sum + size) / 1024;
}

export function report(what, ours, floor, unit) {
  const ratio = ours / floor;
  console.log(
    `${what}: ${ours.toPrecision(3)} ${unit}, floor ${floor.toPrecision(3)} ${unit}, ratio ${ratio.toFixed(2)}`,
  );
  return ratio;
}
