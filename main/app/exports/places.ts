// The folders that the organiser can reach by touch.
import { readdir, realpath, stat } from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { msg, t } from '@lingui/core/macro';
import type { Listing, Place } from '../../contract/commands/desk-files';
import { i18n } from '../../contract/language';
import { Refusal } from '../../contract/refusal';
import type { UserFolders } from '../shell';

const MOST_ENTRIES = 300;
/** A network drive that has gone away can take half a minute to say so. */
const TIMEOUT_MS = 1500;

/** A roster is told by its content, so only what can never be one is left out. */
const SHOWN_FILES = {
  folder: /$^/,
  'backup-folder': /$^/,
  roster: /^(?!.*\.(jpe?g|png|gif|heic|mp[34]|mov|wav|exe|dmg|msi|lnk|ini|sqlite|pptx?)$)/i,
  backup: /\.sqlite$/,
  game: /\.json$/i,
  // With kinds that cannot be shown, so that choosing one says what to do.
  picture: /\.(png|jpe?g|jfif|webp|gif|svg|heic|avif|bmp|tiff?|eps|pdf)$/i,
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
  const gaveUp = new Promise<null>((resolve) => (timer = setTimeout(resolve, TIMEOUT_MS, null)));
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
      name: t`Drive ${letter}:`,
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

function ownFolders({ documents, desktop, downloads }: UserFolders, computer: Computer): Place[] {
  const { home, env } = computer;
  const usual = (answer: string | undefined, english: string): string =>
    // Linux answers with the home folder where no desktop has recorded these.
    answer && answer !== home ? answer : path.join(home, english);
  const places = [
    { name: t`Documents`, path: usual(documents, 'Documents') },
    { name: t`Desktop`, path: usual(desktop, 'Desktop') },
    { name: t`Downloads`, path: usual(downloads, 'Downloads') },
  ];
  if (env.OneDrive) places.push({ name: 'OneDrive', path: env.OneDrive });
  return [...places, { name: t`Home`, path: home }].map((place) => ({ ...place, kind: 'folder' }));
}

export async function findPlaces(
  userFolders: UserFolders = {},
  computer: Computer = thisComputer(),
): Promise<Place[]> {
  const places = [...(await drives(computer)), ...ownFolders(userFolders, computer)];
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
      throw new Refusal(
        'not-found',
        isLocked
          ? msg`Could not open ${folder}: looking in it is not allowed.`
          : msg`Could not open ${folder}: it is not there any more.`,
      );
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
  const { compare } = new Intl.Collator(i18n.locale, { numeric: true });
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
