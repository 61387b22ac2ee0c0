import fs from 'node:fs';
import path from 'node:path';
import { served } from './desk-fair';
import { temporaryFolder } from './test-fair';

export const filesIn = (folder) =>
  fs
    .readdirSync(folder, { recursive: true })
    .map((name) => path.join(folder, name))
    .filter((file) => fs.statSync(file).isFile())
    .sort();

export const currentId = (fair) => path.basename(fair.store.file, '.sqlite');

/** A folder that stands for a USB stick, chosen for the fair's second copies. */
export async function stickFor(fair, mount = temporaryFolder()) {
  await served(fair, 'choose-backup-folder', { folder: mount });
  const root = path.join(mount, 'Chance Fair backups');
  const pocket = path.join(temporaryFolder(), 'stick');
  return {
    mount,
    root,
    pocket,
    unplug: () => fs.renameSync(root, pocket),
    plugIn: () => fs.renameSync(pocket, root),
    backups: () => filesIn(root).filter((file) => file.endsWith('.sqlite')),
  };
}
