import { mkdir } from 'node:fs/promises';
import type { deskFileCommands } from '../contract/commands/desk';
import { resultsOf } from '../fair/standings';
import { safeFileName } from '../files/file-name';
import { resultsCsv, resultsJson } from '../files/results-text';
import { writeAtomically } from '../files/write-atomic';
import type { Department, Premises, Services } from './service';

export function deskDepartment(premises: Premises): Department {
  const services: Services<typeof deskFileCommands> = {
    export: {
      role: 'organiser',
      onlyAtHome: true,
      async run({ format }) {
        const results = resultsOf(premises.fair.store);
        const path = premises.folder.at('exports', `${safeFileName(results.fair.name)}.${format}`);
        await mkdir(premises.folder.at('exports'), { recursive: true });
        await writeAtomically(path, format === 'csv' ? resultsCsv(results) : resultsJson(results));
        return { path };
      },
    },
    quit: { role: 'organiser', onlyAtHome: true, run: () => premises.shell.quit() },
  };
  return { services };
}
