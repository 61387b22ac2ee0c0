import { isIPv4 } from 'node:net';
import os from 'node:os';
import { msg } from '@lingui/core/macro';
import { Refusal } from '../contract/refusal';

export const DEFAULT_PORT = 27182;
export const DEFAULT_PHONE_PORT = 27183;
export const EVERY_INTERFACE = '0.0.0.0';

export interface Address {
  host: string;
  port: number;
}

export function parseAddress(text: string): Address {
  const [, host, digits] = /^([a-z\d][a-z\d.-]{0,252})(?::(\d{1,5}))?$/i.exec(text.trim()) ?? [];
  const port = Number(digits ?? DEFAULT_PORT);
  if (!host || (/^[\d.]+$/.test(host) && !isIPv4(host)) || port < 1 || port > 65_535) {
    throw new Refusal(
      'invalid',
      msg`That is not an address. Copy it from the Booths page of the host's desk.`,
    );
  }
  return { host, port };
}

export function addressText({ host, port }: Address): string {
  return port === DEFAULT_PORT ? host : `${host}:${port}`;
}

/** Where other computers can reach one that listens on `listen`. */
export function ownAddresses(listen: string): string[] {
  if (listen !== EVERY_INTERFACE) return [listen];
  return Object.values(os.networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}

export const computerName = (): string => os.hostname().replace(/\..*/, '').slice(0, 40);
