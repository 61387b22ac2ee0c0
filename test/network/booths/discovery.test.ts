import { execFileSync, spawnSync } from 'node:child_process';
import { readlinkSync } from 'node:fs';
import { expect, it, onTestFinished, vi } from 'vitest';
import { ORGANISER_PIN, temporaryFolder } from '../../support/test-fair';
import { buildHeadless, Headless } from './headless';

const NEW_NAMESPACES = ['unshare', '--user', '--map-root-user', '--net'];
const ADD_CABLE = 'link add host0 type veth peer name booth0';

const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 50 });
const networkOf = (pid) => readlinkSync(`/proc/${pid}/ns/net`);
const asOwnerOf = ({ process }) => `nsenter -t ${process.pid} -U --preserve-credentials`.split(' ');

function canMakeNetworks() {
  const [program, ...args] = [...NEW_NAMESPACES, 'ip', ...ADD_CABLE.split(' ')];
  return spawnSync(program, args).status === 0 && spawnSync('nsenter', ['-V']).status === 0;
}

function ip(computer, line) {
  const [program, ...args] = [...asOwnerOf(computer), '--net', 'ip', ...line.split(' ')];
  execFileSync(program, args);
}

async function start(script, wrapper) {
  const computer = new Headless(script, temporaryFolder(), wrapper);
  onTestFinished(() => computer.stop());
  await computer.do('link');
  expect(networkOf(computer.process.pid)).not.toBe(networkOf('self'));
  return computer;
}

it('finds the host by mDNS, and again when its address changes', async ({ skip }) => {
  skip(!canMakeNetworks(), 'mDNS needs private networks: Linux with unshare, nsenter and ip.');
  const script = await buildHeadless(temporaryFolder());
  const host = await start(script, NEW_NAMESPACES);
  const booth = await start(script, [...asOwnerOf(host), 'unshare', '--net']);
  // One cable between the two, and no gateway.
  ip(host, `${ADD_CABLE} netns ${booth.process.pid}`);
  ip(host, 'address add 192.0.2.1/24 dev host0');
  ip(booth, 'address add 192.0.2.2/24 dev booth0');
  ip(host, 'link set host0 up');
  ip(booth, 'link set booth0 up');

  await host.do('set-up', { name: 'Test Fair', pin: ORGANISER_PIN, open: false });
  for (const { process } of [host, booth]) {
    const [program, ...args] = [...asOwnerOf({ process }), '--net', 'cat'];
    const tables = ['tcp', 'udp'].map((kind) => `/proc/net/${kind}`);
    const sockets = execFileSync(program, [...args, ...tables], { encoding: 'utf8' });
    expect(sockets, 'a computer on its own opens no socket').not.toMatch(/^\s*\d+:/m);
  }

  await host.do('host-booths', { on: true });
  const { computer } = await host.do('booths');
  const address = '192.0.2.1';
  await until(async () => expect(await booth.do('find-hosts')).toEqual([{ computer, address }]));
  await booth.do('join-fair', { address, station: 'table', pin: ORGANISER_PIN });
  await until(() => booth.do('confirm-code'));
  await until(async () => {
    const [{ id }] = (await host.do('booths')).applicants;
    await host.do('answer-booth', { id, approve: true });
  });
  const isLinkedTo = (address) =>
    until(async () =>
      expect((await booth.do('link')).joined).toMatchObject({ state: 'connected', address }),
    );
  await isLinkedTo(address);

  // Nothing tells the booth: the old connection just goes silent.
  ip(host, 'address flush dev host0');
  ip(host, 'address add 192.0.2.77/24 dev host0');
  await isLinkedTo('192.0.2.77');
  expect(await host.do('booths')).toMatchObject({
    addresses: ['192.0.2.77'],
    booths: [{ connected: true }],
  });
});
