// The desk's check of this computer before a fair, and starting at login.
import { rm, statfs, writeFile } from 'node:fs/promises';
import { msg, t } from '@lingui/core/macro';
import type { BoothCheck, computerCommands } from '../contract/commands/computer';
import { Refusal } from '../contract/refusal';
import { listBackups } from '../storage/backups/backups';
import type { Feature, AppContext, Services } from './service';

/** What only the program around an app knows of the computer. */
export interface Computer {
  describe(): Pick<BoothCheck, 'version' | 'displayCount' | 'staysAwake' | 'startsAtLogin'>;
  setStartAtLogin(on: boolean): void;
}

async function tryWriting({ folder }: AppContext): Promise<string | null> {
  const file = folder.at('booth-check');
  try {
    await writeFile(file, new Uint8Array(2 ** 16), { flush: true });
    return null;
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    return t`A trial file could not be saved (${code}).`;
  } finally {
    await rm(file, { force: true }).catch(() => undefined);
  }
}

async function checkBackup({ folder, fair, jobs }: AppContext): Promise<BoothCheck['backup']> {
  const [newest] = listBackups(folder, fair.store.file);
  return newest ? { at: newest.at, isGood: (await jobs.inspect(newest.file)) !== null } : null;
}

export function computerFeature(
  app: AppContext,
  computer: Computer,
): Feature<Services<typeof computerCommands>> {
  const services: Services<typeof computerCommands> = {
    'booth-check': {
      async run() {
        const { bavail, bsize } = await statfs(app.folder.path);
        return {
          ...computer.describe(),
          dataPath: app.folder.path,
          freeBytes: bavail * bsize,
          writeProblem: await tryWriting(app),
          backup: await checkBackup(app),
        };
      },
    },
    'start-at-login': {
      run({ on }) {
        try {
          computer.setStartAtLogin(on);
        } catch (error) {
          const { message } = error as Error;
          throw new Refusal('storage', msg`The login setting could not be changed (${message}).`);
        }
      },
    },
  };
  return { services };
}
