import { existsSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const NAME = 'Chance Fair';

/** Where the data goes unless `--data` says otherwise. */
export function defaultDataPath(
  platform = process.platform,
  env = process.env,
  home = os.homedir(),
): string {
  if (platform === 'darwin') return path.join(home, 'Library', 'Application Support', NAME);
  if (platform !== 'win32')
    return path.join(env.XDG_CONFIG_HOME || path.join(home, '.config'), NAME);
  // Schools redirect the roaming folder to a network share, where SQLite's journal does not work.
  const local = path.join(env.LOCALAPPDATA || path.join(home, 'AppData', 'Local'), NAME);
  const roaming = path.join(env.APPDATA || path.join(home, 'AppData', 'Roaming'), NAME);
  // Electron may make an empty folder of this name for itself, which is not one in use.
  return [local, roaming].find((folder) => existsSync(path.join(folder, 'fairs'))) ?? local;
}
