import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer as createHttpsServer } from 'node:https';
import { connect, createServer } from 'node:net';
import * as tls from 'node:tls';
import { Server } from 'socket.io';
import { describe, expect, it, onTestFinished } from 'vitest';
import { parseAddress } from '../../../main/network/address';
import { dial } from '../../../main/network/booths/booth/dial';
import { newIdentity } from '../../../main/network/booths/host/identity';
import { commitmentTo, newSecret, pairingCode } from '../../../main/network/booths/pairing-code';
import { ORGANISER_PIN, TestFair } from '../../support/test-fair';
import { BOOTH_PIN, Computer, until } from './computer';
import { LOOPBACK, portOf } from './loopback';

async function serve(server) {
  await once(server.listen(0, LOOPBACK), 'listening');
  onTestFinished(() => void server.close());
  return `${LOOPBACK}:${server.address().port}`;
}

function isListening(address) {
  const socket = connect(portOf(address), LOOPBACK);
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

function applyByHand(host, nonce) {
  const stopper = new AbortController();
  onTestFinished(() => stopper.abort());
  return dial({
    address: host.address,
    namespace: '/pair',
    auth: { commitment: commitmentTo(nonce), computer: 'laptop', station: 'table' },
    signal: stopper.signal,
    prepare: () => undefined,
  });
}

describe('the code', () => {
  it('matches the worked example in the protocol', () => {
    const [fingerprint, booth, host] = ['a', 'b', 'c'].map((digit) => digit.repeat(64));
    expect(commitmentTo(booth)).toBe(
      '84e310366ad370f2afec28152baa2d11cdafecdcb377bf5d194e1e56b3ee18c7',
    );
    expect(pairingCode(fingerprint, booth, host)).toBe('528 500');
  });

  it('differs on the two screens when something relays with a certificate of its own', async () => {
    const host = await Computer.host();
    const relay = tls.createServer(await newIdentity(), (near) => {
      const far = tls.connect(portOf(host.address), LOOPBACK, { rejectUnauthorized: false });
      for (const socket of [near, far]) socket.on('error', () => undefined);
      near.pipe(far).pipe(near);
    });
    const booth = await Computer.fresh();
    const code = await booth.apply(await serve(relay));
    const [applicant] = await host.applicants();
    expect([code, applicant.code].join()).toMatch(/^\d{3} \d{3},\d{3} \d{3}$/);
    expect(applicant.code).not.toBe(code);
  });

  it('is never shown for a nonce other than the one committed to', async () => {
    const host = await Computer.host();
    const socket = await applyByHand(host, newSecret());
    socket.emit('reveal', newSecret());
    await until(() => expect(socket.connected).toBe(false));
    expect((await host.do('booths')).applicants).toEqual([]);
  });
});

describe('joining', () => {
  it('needs a yes at both screens, in either order', async () => {
    const host = await Computer.host();
    const booth = await Computer.fresh();
    await booth.apply(host.address);
    const [{ id }] = await host.applicants();
    await host.do('answer-booth', { id, approve: true });
    expect(await host.do('booths')).toMatchObject({ applicants: [{ approved: true }], booths: [] });
    await booth.do('confirm-code');
    expect(await booth.linkIs('connected')).toMatchObject({ name: 'Table 1', station: 'table' });
    expect(booth.view.fair.name).toBe('Test Fair');
    expect((await (await host.addBooth()).do('link')).joined.name).toBe('Table 2');
    const kept = readFileSync(host.fair.folder.at('hosting.json'), 'utf8');
    expect(kept).not.toContain(booth.saved('joined.json').token);
  });

  it('is refused to a booth that the organiser declines, which is left as it was', async () => {
    const host = await Computer.host();
    const booth = await Computer.fresh();
    await booth.apply(host.address);
    await booth.do('confirm-code');
    await host.do('answer-booth', { id: (await host.applicants())[0].id, approve: false });
    expect((await booth.pairingIs('failed')).message).toBe('The organiser said no at the host.');
    expect(await booth.do('link')).toMatchObject({ joined: null, hasPin: false });
    expect((await host.do('booths')).booths).toEqual([]);
  });

  it('does not trust a host that approves before anyone has compared codes', async () => {
    const server = createHttpsServer(await newIdentity());
    new Server(server).of('/pair').on('connection', (socket) => {
      const grant = { boothId: 'booth-000000000000', token: newSecret() };
      socket.emit('nonce', newSecret());
      socket.emit('granted', { ...grant, name: 'Table 1', station: 'table' });
    });
    const booth = await Computer.fresh();
    await booth.do('join-fair', { address: await serve(server), station: 'table', pin: BOOTH_PIN });
    await booth.pairingIs('failed');
    expect(existsSync(booth.fair.folder.at('joined.json'))).toBe(false);
  });

  it.each([
    [2, 'a newer Chance Fair (protocol 2; this computer has 1)'],
    [0, 'an older Chance Fair (protocol 0; this computer has 1)'],
  ])('says so when the host speaks protocol %i', async (protocol, words) => {
    const server = createHttpsServer(await newIdentity());
    const error = Object.assign(new Error(), { data: { reason: 'protocol', protocol } });
    new Server(server).of('/pair').use((_, next) => next(error));
    const booth = await Computer.fresh();
    await booth.do('join-fair', { address: await serve(server), station: 'table', pin: BOOTH_PIN });
    expect((await booth.pairingIs('failed')).message).toContain(words);
  });

  it('lets only a few computers wait at once', async () => {
    const host = await Computer.host();
    for (let count = 0; count < 6; count++) await applyByHand(host, newSecret());
    await expect(applyByHand(host, newSecret())).rejects.toThrow('Too many computers');
  });

  it("needs the organiser's PIN on a computer that has one, and pauses its own fair", async () => {
    const host = await Computer.host();
    const booth = await Computer.on(TestFair.open());
    const input = { address: host.address, station: 'table', pin: BOOTH_PIN };
    expect(await booth.try('join-fair', input)).toMatchObject({ code: 'forbidden' });
    await booth.unlock();
    await host.addBooth({ booth });
    expect(await booth.try('unlock-computer', { pin: BOOTH_PIN })).toMatchObject({ ok: false });
    await booth.do('unlock-computer', { pin: ORGANISER_PIN });
    await booth.do('leave-fair');
    expect(booth.view).toMatchObject({ fair: { state: 'paused' }, staff: null });
    expect((await host.do('booths')).booths).toEqual([]);
  });

  it('is refused to a host, and to a computer that would be left with no PIN', async () => {
    const host = await Computer.host();
    const input = { address: host.address, station: 'table' };
    expect((await host.try('join-fair', input)).message).toContain('Switch off');
    expect((await (await Computer.fresh()).try('join-fair', input)).message).toContain('a PIN');
  });

  it.each(['', '192.168.1', '300.1.1.1', 'https://host', 'host:0', 'host:70000', 'a b'])(
    'refuses the address "%s"',
    (text) => expect(() => parseAddress(text)).toThrow('That is not an address'),
  );
});

describe('hosting', () => {
  it('listens only while it is on', async () => {
    const host = await Computer.on(TestFair.open());
    expect(await host.try('host-booths', { on: true })).toMatchObject({ code: 'forbidden' });
    expect(await isListening(host.address)).toBe(false);
    await host.unlock();
    await host.do('host-booths', { on: true });
    expect((await host.do('booths')).addresses).toEqual([host.address]);
    const booth = await host.addBooth();

    await host.do('host-booths', { on: false });
    expect(await isListening(host.address)).toBe(false);
    await booth.linkIs('lost');
    await host.do('host-booths', { on: true });
    await booth.linkIs('connected');
  });

  it('names a port that is taken, and starts by itself once it is free', async () => {
    const host = await Computer.on(TestFair.open());
    const other = createServer().listen(portOf(host.address), LOOPBACK);
    await once(other, 'listening');
    await host.unlock();
    await host.do('host-booths', { on: true });
    expect((await host.do('booths')).trouble).toContain(`using port ${portOf(host.address)}`);
    await new Promise((done) => other.close(done));
    host.pass(2);
    await until(async () => expect((await host.do('booths')).trouble).toBeNull());
    expect(await isListening(host.address)).toBe(true);
  });

  it('names a wrong setting, and survives damaged files', async () => {
    const fair = TestFair.open();
    for (const file of ['hosting.json', 'joined.json']) writeFileSync(fair.folder.at(file), '{');
    const host = await Computer.on(fair);
    await host.unlock();
    expect((await host.do('booths')).trouble).toContain('hosting.json is damaged');
    expect((await host.do('link')).trouble).toContain('joined.json is damaged');
    const settings = { ...host.saved('network.json'), prot: 1 };
    writeFileSync(fair.folder.at('network.json'), JSON.stringify(settings));
    await host.do('host-booths', { on: true });
    expect((await host.do('booths')).trouble).toBe('Unknown key "prot" in network.json.');
  });
});
