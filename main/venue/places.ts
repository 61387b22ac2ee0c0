// The folders that the organiser can reach by touch.
import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import type { Listing, Place } from '../contract/commands/desk-files';
import { Refusal } from '../contract/refusal';

const MOST_ENTRIES = 300;
/** A network drive that has gone away can take half a minute to say so. */
const PATIENCE_MS = 1500;

/** A roster is told by its content, so only what can never be one is left out. */
const SHOWN_FILES = {
  folder: /$^/,
  'backup-folder': /$^/,
  roster: /^(?!.*\.(jpe?g|png|gif|heic|mp[34]|mov|wav|exe|dmg|msi|lnk|ini|sqlite|pptx?)$)/i,
  backup: /\.sqlite$/,
};

export interface Computer {
  platform: NodeJS.Platform;
  home: string;
  env: NodeJS.ProcessEnv;
  /** Where `/media` and the like are. */
  root: string;
}

function thisComputer(): Computer {
  return { platform: process.platform, home: os.homedir(), env: process.env, root: '/' };
}

export async function isFolder(place: string): Promise<boolean> {
  let timer: NodeJS.Timeout | undefined;
  const gaveUp = new Promise<null>((resolve) => (timer = setTimeout(resolve, PATIENCE_MS, null)));
  const stats = await Promise.race([stat(place).catch(() => null), gaveUp]);
  clearTimeout(timer);
  return stats?.isDirectory() ?? false;
}

async function within(parent: string): Promise<string[]> {
  const names = await readdir(parent).catch(() => []);
  return names.filter((name) => !name.startsWith('.')).map((name) => path.join(parent, name));
}

async function drives({ platform, home, root }: Computer): Promise<Place[]> {
  if (platform === 'win32') {
    return [...'DEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => ({
      name: `Drive ${letter}:`,
      path: `${letter}:\\`,
      kind: 'drive',
    }));
  }
  const user = path.basename(home);
  const parents = (
    platform === 'darwin' ? ['Volumes'] : [`media/${user}`, `run/media/${user}`, 'media']
  ).map((parent) => path.join(root, parent));
  const found: Place[] = [];
  for (const mount of (await Promise.all(parents.map(within))).flat()) {
    // macOS lists its own disk among the volumes, as a link to the root.
    const isOwnDisk = (await realpath(mount).catch(() => mount)) === path.resolve(root);
    if (isOwnDisk || parents.includes(mount)) continue;
    found.push({ name: path.basename(mount), path: mount, kind: 'drive' });
  }
  return found;
}

/** Linux names these folders in the user's language, and Windows may move them into OneDrive. */
async function userFolders({ home, env }: Computer): Promise<Place[]> {
  const config = path.join(env.XDG_CONFIG_HOME ?? path.join(home, '.config'), 'user-dirs.dirs');
  const named = await readFile(config, 'utf8').catch(() => '');
  const keys = { Documents: 'DOCUMENTS', Desktop: 'DESKTOP', Downloads: 'DOWNLOAD' };
  const places = Object.entries(keys).flatMap(([name, key]) => {
    const own = new RegExp(`^XDG_${key}_DIR="(.+)"`, 'm').exec(named)?.[1];
    const usual = { name, path: own?.replace('$HOME', () => home) ?? path.join(home, name) };
    if (!env.OneDrive) return usual;
    return [usual, { name: `${name} (OneDrive)`, path: path.join(env.OneDrive, name) }];
  });
  return [...places, { name: 'Home', path: home }].map((place) => ({ ...place, kind: 'folder' }));
}

export async function findPlaces(computer: Computer = thisComputer()): Promise<Place[]> {
  const places = [...(await drives(computer)), ...(await userFolders(computer))];
  const exists = await Promise.all(places.map((place) => isFolder(place.path)));
  return places.filter((_, index) => exists[index]);
}

export async function listFolder(
  places: Place[],
  wanted: string,
  lookingFor: keyof typeof SHOWN_FILES,
): Promise<Listing> {
  const folder = path.resolve(wanted);
  const found = await readdir(folder, { withFileTypes: true }).catch(
    ({ code }: NodeJS.ErrnoException) => {
      const isLocked = code === 'EACCES' || code === 'EPERM';
      const cause = isLocked ? 'looking in it is not allowed' : 'it is not there any more';
      throw new Refusal('not-found', `Could not open ${folder}: ${cause}.`);
    },
  );
  const entries: Listing['entries'] = [];
  for (const entry of found) {
    const { name } = entry;
    if (/^([.$]|~\$|System Volume Information$)/.test(name)) continue;
    const file = path.join(folder, name);
    const leadsOn = entry.isSymbolicLink() ? await isFolder(file) : entry.isDirectory();
    if (leadsOn || SHOWN_FILES[lookingFor].test(name)) {
      entries.push({ name, path: file, isFolder: leadsOn });
    }
  }
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  entries.sort((a, b) => Number(b.isFolder) - Number(a.isFolder) || compare(a.name, b.name));
  const isTop = places.some((place) => path.resolve(place.path) === folder);
  return {
    places,
    folder,
    parent: isTop || path.dirname(folder) === folder ? null : path.dirname(folder),
    entries: entries.slice(0, MOST_ENTRIES),
    more: Math.max(0, entries.length - MOST_ENTRIES),
  };
}
