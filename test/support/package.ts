import { execFileSync } from 'node:child_process';
import { flipFuses, FuseV1Options, FuseVersion } from '@electron/fuses';

export function buildPackage(target, out, ...options) {
  execFileSync(process.execPath, ['scripts/run.js', 'dist', target, '--out', out, ...options], {
    stdio: 'pipe',
  });
}

/** Playwright drives an app through its debugger, which one fuse shuts off. */
export function letPlaywrightIn(executablePath) {
  return flipFuses(executablePath, {
    version: FuseVersion.V1,
    [FuseV1Options.EnableNodeCliInspectArguments]: true,
  });
}
