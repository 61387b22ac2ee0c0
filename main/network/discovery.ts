import { setTimeout as sleep } from 'node:timers/promises';
import type { EventEmitter } from 'node:events';
import { Bonjour } from 'bonjour-service';
import type { FoundHost } from '../contract/booths';
import { addressText, computerName, EVERY_INTERFACE, ownAddresses } from './address';
import type { NetworkSettings } from './network-settings';

const SERVICE_TYPE = 'chance-fair';
const SEARCH_MS = 1200;
const WATCH_ADDRESSES_EVERY_MS = 2000;
const MOST_HOSTS = 8;

/** Only a hint of where to try: the certificate decides who is there. */
const idOf = (fingerprint: string): string => fingerprint.slice(0, 16);

/** A network that blocks mDNS is no fault: the typed address is the way out. */
const ignore = (): void => undefined;

/** One for each network, since a host may be on Wi-Fi and a cable, neither with a gateway. */
function openResponders(addresses: string[]): Bonjour[] {
  return addresses.map((address) => {
    const bonjour = new Bonjour({ interface: address, bind: EVERY_INTERFACE } as object, ignore);
    // The library leaves a port that cannot be opened to crash the process.
    (bonjour as unknown as { server: { mdns: EventEmitter } }).server.mdns.on('error', ignore);
    return bonjour;
  });
}

/** Returns the way to stop. */
export function advertise({ listen, port }: NetworkSettings, fingerprint: string): () => void {
  const id = idOf(fingerprint);
  const service = {
    name: `Chance Fair ${id}`,
    host: `chance-fair-${id}.local`,
    type: SERVICE_TYPE,
    port,
    txt: { id, computer: computerName() },
    probe: false,
    disableIPv6: true,
  };
  let responders: Bonjour[] = [];
  let advertisedOn = '';
  const withdraw = (): void =>
    responders.forEach((bonjour) => bonjour.unpublishAll(() => bonjour.destroy()));
  const follow = (): void => {
    const addresses = ownAddresses(listen);
    if (addresses.join() === advertisedOn) return;
    advertisedOn = addresses.join();
    withdraw();
    responders = openResponders(addresses);
    for (const bonjour of responders) bonjour.publish(service);
  };
  follow();
  const timer = setInterval(follow, WATCH_ADDRESSES_EVERY_MS);
  return () => {
    clearInterval(timer);
    withdraw();
  };
}

/** Any hosts that answer, or only those that claim the given certificate. */
export async function findHosts(listen: string, fingerprint?: string): Promise<FoundHost[]> {
  const found = new Map<string, FoundHost>();
  const responders = openResponders(ownAddresses(listen));
  for (const bonjour of responders) {
    bonjour.find({ type: SERVICE_TYPE }, ({ referer, port, txt }) => {
      const { id, computer } = (txt ?? {}) as Record<string, unknown>;
      if (!referer || found.size >= MOST_HOSTS || (fingerprint && id !== idOf(fingerprint))) return;
      const address = addressText({ host: referer.address, port });
      const name = typeof computer === 'string' ? computer.slice(0, 40) : address;
      found.set(address, { address, computer: name });
    });
  }
  await sleep(SEARCH_MS);
  for (const bonjour of responders) bonjour.destroy();
  return [...found.values()];
}
