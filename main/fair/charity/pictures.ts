import { createHash } from 'node:crypto';
import { msg } from '@lingui/core/macro';
import { raisesMoney } from '../../contract/charity';
import { MOST_SPONSORS } from '../../contract/pictures';
import type { Branding, Picture } from '../../contract/pictures';
import { Refusal } from '../../contract/refusal';
import type { ParsedInputOf } from '../../contract/requests';
import type { Store } from '../../storage/store';
import { loadFair } from '../fair-record';

export interface KeptPicture extends Picture {
  webp: Uint8Array;
}

export function listPictures(store: Store): Picture[] {
  return store.all('SELECT id, role, name FROM pictures ORDER BY place');
}

export function keptPictures(store: Store): KeptPicture[] {
  return store.all('SELECT id, role, name, webp FROM pictures ORDER BY place');
}

export function keepPicture(store: Store, { id, role, name, webp }: KeptPicture): void {
  store.run('INSERT INTO pictures VALUES (NULL, ?, ?, ?, ?)', id, role, name, webp);
}

function addressOf({ webp }: Pick<KeptPicture, 'webp'>): string {
  return `data:image/webp;base64,${Buffer.from(webp).toString('base64')}`;
}

export function pictureAddress(store: Store, id: string): string | null {
  const picture = store.get<KeptPicture>('SELECT webp FROM pictures WHERE id = ?', id);
  return picture ? addressOf(picture) : null;
}

/** A class fair may have inherited some from a charity night, and shows none of it. */
export function brandingOf(store: Store): Branding {
  const { settings } = loadFair(store);
  if (!raisesMoney(settings)) return { cause: '', logo: null, sponsors: [] };
  const { logo = [], sponsor = [] } = Object.groupBy(keptPictures(store), ({ role }) => role);
  const { cause } = settings;
  return { cause, logo: logo.map(addressOf)[0] ?? null, sponsors: sponsor.map(addressOf) };
}

/** The file opens with its own length, so one that is cut short does not pass. */
function isWholeWebp(bytes: Buffer): boolean {
  const isWebp = /^RIFF.{4}WEBPVP8/s.test(bytes.toString('latin1', 0, 15));
  return isWebp && bytes.readUInt32LE(4) === bytes.length - 8;
}

export function addPicture(store: Store, input: ParsedInputOf<'add-picture'>): void {
  const { role, name } = input;
  const webp = Buffer.from(input.webp, 'base64');
  if (!isWholeWebp(webp)) {
    throw new Refusal('invalid', msg`${name} is damaged, and cannot be shown. Try another copy.`);
  }
  const id = createHash('sha256').update(role).update(webp).digest('hex').slice(0, 24);
  if (role === 'logo') store.run("DELETE FROM pictures WHERE role = 'logo'");
  const others = listPictures(store).filter((picture) => picture.role === role);
  if (others.some((picture) => picture.id === id))
    throw new Refusal('invalid', msg`${name} is already among the sponsors.`);
  if (others.length >= MOST_SPONSORS) {
    throw new Refusal(
      'limit',
      msg`There is room for ${{ count: MOST_SPONSORS }} sponsors. Remove one to add ${name}.`,
    );
  }
  keepPicture(store, { id, role, name, webp });
}
