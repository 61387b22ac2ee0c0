// Where phones find the fair, and the names under which it agrees to be reached.
import os from 'node:os';
import type { Adapter } from '../../contract/commands/phones';
import { computerName, EVERY_INTERFACE } from '../address';
import type { NetworkSettings } from '../network-settings';

const LOOPBACK = '127.0.0.1';

export interface Site {
  /** The start of every link. */
  origin: string;
  /** Those to choose from, and the one in `origin`. */
  adapters: Adapter[];
  adapter: Adapter | null;
  isOffline: boolean;
  /** Any other `Host` may be a stranger's name that has been pointed at this computer. */
  hosts: Set<string>;
  origins: Set<string>;
}

/** The adapter is chosen by name, so that the link follows it to a new address. */
export function siteOf(
  { listen, phonePort, publicUrl }: NetworkSettings,
  allAdapters: Adapter[],
  chosenName: string | null,
): Site {
  const isFixed = publicUrl !== undefined || listen !== EVERY_INTERFACE;
  const adapters = isFixed ? [] : allAdapters;
  const adapter = adapters.find(({ name }) => name === chosenName) ?? adapters[0] ?? null;
  const address = listen === EVERY_INTERFACE ? (adapter?.address ?? LOOPBACK) : listen;
  const ownNames = [
    LOOPBACK,
    'localhost',
    os.hostname(),
    computerName(),
    `${computerName()}.local`,
  ];
  const urls = [address, ...allAdapters.map((each) => each.address), ...ownNames]
    .map((name) => `http://${name}:${phonePort}`)
    .concat(publicUrl ?? [])
    .filter((url) => URL.canParse(url))
    .map((url) => new URL(url));
  return {
    origin: new URL(publicUrl ?? `http://${address}:${phonePort}`).origin,
    adapters,
    adapter,
    isOffline: !isFixed && adapter === null,
    hosts: new Set(urls.map(({ host }) => host)),
    origins: new Set(urls.map(({ origin }) => origin)),
  };
}
