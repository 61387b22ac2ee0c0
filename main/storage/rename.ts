// On Windows, a virus scanner holds a new file for a moment, and renaming it meanwhile fails.
import stubborn from 'stubborn-fs';

/** Short, because every table waits for a rename that is not asynchronous. */
const BLOCKING_PATIENCE_MS = 1000;
const PATIENCE_MS = 3000;

export function renameWithRetrySync(from: string, to: string): void {
  stubborn.retry.renameSync({ timeout: BLOCKING_PATIENCE_MS })(from, to);
}

export function renameWithRetry(from: string, to: string): Promise<void> {
  return stubborn.retry.rename({ timeout: PATIENCE_MS })(from, to);
}
