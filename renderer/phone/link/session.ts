// Who this browser is to the host: its secrets, and the key from the join link.
import { languageAmong } from '../../../main/contract/locale';
import type { Language } from '../../../main/contract/locale';
import { JOIN_KEY_LENGTH, PHONE_SECRET } from '../../../main/contract/phones';
import type { PhoneAuth, PhoneView } from '../../../main/contract/phones';
import { must } from '../../../main/contract/refusal';
import { view } from '../../link/booth';
import { recall, remember } from './storage';

/** Undefined if we have none of the owner's languages. The phone then reads the fair's. */
export function ownersLanguage(): Language | undefined {
  return languageAmong(navigator.languages);
}

function newSecret(name: 'browser' | 'token'): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const secret = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  remember(name, secret);
  return secret;
}

function keptSecret(name: 'browser' | 'token'): string {
  const kept = recall(name);
  return kept && PHONE_SECRET.test(kept) ? kept : newSecret(name);
}

export function currentAuth(): PhoneAuth {
  const inPath = location.pathname.split('/').at(-1) ?? '';
  if (inPath.length === JOIN_KEY_LENGTH) remember('key', inPath);
  const key = recall('key') ?? undefined;
  return {
    browser: keptSecret('browser'),
    token: keptSecret('token'),
    key,
    language: ownersLanguage(),
  };
}

/** Another tab may have replaced it already, and both must end up with the same one. */
export function replaceToken(dead: string): void {
  if (recall('token') === dead) newSecret('token');
}

export function keepTypedKey(key: string): void {
  history.replaceState(history.state, '', './');
  remember('key', key);
}

/** For components, which exist only once there is a view. */
export function phone(): PhoneView {
  return must(view().phone, 'view of this phone');
}
