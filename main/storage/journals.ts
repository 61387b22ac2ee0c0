import { rmSync } from 'node:fs';

/** Deletes a SQLite file, and whatever SQLite keeps beside it. */
export function removeWithJournals(file: string): void {
  for (const ending of ['-shm', '-wal', '-journal', '']) rmSync(file + ending, { force: true });
}
