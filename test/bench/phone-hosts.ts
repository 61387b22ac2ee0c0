import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Headless } from '../network/booths/headless';
import { freePort, LOOPBACK } from '../network/booths/loopback';
import { bundle } from '../support/bundle';
import { cli } from '../support/command-line';
import { expect, ORGANISER_PIN, test } from '../support/kiosk';

/** Some numbers spell rude words. */
export const SETTINGS = { startingCents: 100_000, profanityFilter: false };

export const times = (count, make) => Promise.all(Array.from({ length: count }, (_, n) => make(n)));

export async function keepToLoopback(data) {
  mkdirSync(data, { recursive: true });
  const settings = { listen: LOOPBACK, phonePort: await freePort(), discovery: false };
  writeFileSync(path.join(data, 'network.json'), JSON.stringify(settings));
}

/** Gives what the work gives. The work is handed the host and its join link. */
export async function withHost(kind, work) {
  const script = await bundle('test/bench/phone-host-probe.ts', test.info().outputPath('probe'));
  const data = test.info().outputPath(kind);
  await keepToLoopback(data);
  const host = new Headless(script, data);
  try {
    await host.do('set-up', { name: 'Bench', pin: ORGANISER_PIN, open: false });
    await host.do('change-settings', { changes: { ...SETTINGS, deskLockMinutes: 60 } });
    await host.do('open-fair');
    await host.do('host-phones', { on: true });
    return await work(host, (await host.do('phones')).link);
  } finally {
    await host.stop();
    if (!kind.startsWith('bare')) expect.soft(cli(['verify', '--data', data]).status).toBe(0);
  }
}
