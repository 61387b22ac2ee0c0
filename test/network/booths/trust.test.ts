import { once } from 'node:events';
import { io } from 'socket.io-client';
import { describe, expect, it, onTestFinished } from 'vitest';
import { linkCommands } from '../../../main/contract/commands/booths';
import { thisComputersCommands } from '../../../main/contract/commands/computer';
import { COMMAND_TYPES } from '../../../main/contract/requests';
import { KIOSK } from '../../../main/fair/caller';
import { newIdentity } from '../../../main/network/booths/host/identity';
import { commitmentTo, newSecret } from '../../../main/network/booths/pairing-code';
import { ORGANISER_PIN, PLAYER_PIN } from '../../support/test-fair';
import { cableTo, Computer, until } from './computer';
import { LOOPBACK } from './loopback';
import * as tls from 'node:tls';

/** A client written from the protocol's description, with none of a booth's own checks. */
async function rawCall(host, namespace, auth) {
  const socket = io(`wss://${host.address}${namespace}`, {
    auth: { protocol: 1, ...auth },
    transports: ['websocket'],
    rejectUnauthorized: false,
    forceNew: true,
    reconnection: false,
  });
  onTestFinished(() => void socket.close());
  const heard = [];
  socket.onAny((event) => heard.push(event));
  const error = await new Promise((done) => socket.on('connect', done).on('connect_error', done));
  let count = 0;
  const send = (type, input = {}, more = {}) =>
    socket.emitWithAck('request', { id: `raw-${++count}`, type, input, ...more });
  return { socket, heard, send, rejection: error?.data };
}

/** A paired booth's credentials, with the booth itself switched off. */
async function credentialsFor(host, station = 'table') {
  const booth = await host.addBooth({ station });
  const { boothId, token } = booth.saved('joined.json');
  booth.fair.stop();
  return { boothId, token };
}

describe('a stranger', () => {
  it('is refused without the right id and token, and hears nothing', async () => {
    const host = await Computer.host();
    const { boothId, token } = await credentialsFor(host);
    const tries = [{}, { boothId }, { boothId, token: newSecret() }, { boothId, token: [token] }];
    for (const auth of [...tries, { boothId: 'home', token }, { boothId: 'console', token }]) {
      const { rejection, heard } = await rawCall(host, '/booth', auth);
      expect([rejection, heard]).toEqual([{ reason: 'unpaired', protocol: 1 }, []]);
    }
    expect((await rawCall(host, '/', {})).rejection.reason).toBe('invalid');
    expect((await rawCall(host, '/pair', {})).rejection.reason).toBe('invalid');
    const newer = await rawCall(host, '/booth', { boothId, token, protocol: 2 });
    expect(newer.rejection).toEqual({ reason: 'protocol', protocol: 1 });
  });

  it('can do and see nothing while it waits for approval', async () => {
    const host = await Computer.host();
    const nonce = newSecret();
    const application = { commitment: commitmentTo(nonce), computer: 'x', station: 'table' };
    const { socket, send, heard } = await rawCall(host, '/pair', application);
    const asked = send('sign-up', { name: 'Eve', pin: PLAYER_PIN }).catch(() => 'no answer');
    socket.emit('confirm');
    socket.emit('reveal', nonce);
    const [{ id }] = await host.applicants();
    await host.do('pause-fair');
    await host.do('answer-booth', { id, approve: false });
    expect(await asked).toBe('no answer');
    expect(heard).toEqual(['nonce', 'declined']);
    expect(host.fair.store.value('SELECT count(*) FROM players')).toBe(0);
  });

  it('is sent not a byte by a booth if it has the wrong certificate', async () => {
    const host = await Computer.host();
    const cable = await cableTo(host.address);
    const booth = await host.addBooth({ address: cable.address });
    await booth.do('sign-up', { name: 'Adalberta', pin: PLAYER_PIN });
    expect(Buffer.concat(cable.overheard).includes('Adalberta')).toBe(false);

    let [calls, bytes] = [0, 0];
    const impostor = tls.createServer(await newIdentity(), (socket) =>
      socket.on('data', (data) => (bytes += data.length)).on('error', () => undefined),
    );
    impostor.on('connection', () => calls++);
    await once(impostor.listen(0, LOOPBACK), 'listening');
    onTestFinished(() => void impostor.close());
    cable.cut();
    cable.mend(`${LOOPBACK}:${impostor.address().port}`);
    expect((await booth.linkIs('wrong-certificate')).message).toContain('is not the host');
    await until(() => expect(calls).toBeGreaterThan(1));
    expect(bytes).toBe(0);
    cable.mend(host.address);
    await booth.linkIs('connected');
  });
});

describe('a paired booth', () => {
  it("still needs a player's or the staff's own PIN", async () => {
    const host = await Computer.host();
    const playerId = host.fair.signUp('Ada', 0);
    const booth = await host.addBooth();
    expect(await booth.try('sign-in', { playerId, pin: '0000' })).toMatchObject({
      code: 'wrong-pin',
    });
    expect(await booth.try('add-chip', { seat: 0, cents: 100 })).toMatchObject({ ok: false });
    expect(await booth.try('close-fair')).toMatchObject({ code: 'forbidden' });
    await booth.unlock();
    await booth.do('close-fair');
    expect(host.view.fair.state).toBe('closed');
  });

  it("cannot pass for another caller, or reach the host's computer even as organiser", async () => {
    const host = await Computer.host();
    const credentials = await credentialsFor(host);
    const { send } = await rawCall(host, '/booth', { ...credentials, isConsole: true });
    expect(await send('pause-fair')).toMatchObject({ code: 'forbidden' });
    expect(await send('pause-fair', {}, KIOSK)).toMatchObject({ code: 'invalid' });
    await send('unlock', { role: 'organiser', pin: ORGANISER_PIN });
    const atHome = [
      ['set-up', { name: 'Mine', pin: '999999', open: true }],
      ['quit'],
      ['export', { format: 'csv' }],
      ['host-booths', { on: false }],
      ['answer-booth', { id: 'any', approve: true }],
      ['change-booth', { boothId: credentials.boothId, station: 'dealer' }],
      ['revoke-booth', { boothId: credentials.boothId }],
      ...Object.keys({ ...linkCommands, ...thisComputersCommands }).map((type) => [type]),
    ];
    for (const [type, input] of atHome) {
      expect((await send(type, input)).message, type).toContain('only at the computer that hosts');
    }
  });

  it("hears of its own table, and of no other's", async () => {
    const host = await Computer.host();
    const [mine, other] = [await host.addBooth(), await host.addBooth()];
    mine.pushes = [];
    await other.dealAda(host, '9s 7h 9d');
    host.fair.signUp('Ben', 0);
    await host.do('host-booths', { on: true });
    await host.do('pause-fair');
    await until(() => expect(mine.view.fair.state).toBe('paused'));
    expect(mine.pushes.flatMap(({ update }) => update.events)).toEqual([]);
    expect(JSON.stringify(mine.pushes)).not.toMatch(/Ada|Ben/);
  });

  it('can only read if it is a leaderboard', async () => {
    const host = await Computer.host();
    host.fair.signUp('Ada', 0);
    const { send } = await rawCall(host, '/booth', await credentialsFor(host, 'leaderboard'));
    const before = host.fair.dump();
    // There are more commands than a booth may send at once.
    const patiently = (type, input) =>
      until(async () => {
        const reply = await send(type, input);
        expect(reply.code).not.toBe('slow-down');
        return reply;
      });
    const allowed = [];
    for (const type of COMMAND_TYPES) {
      const { message = '' } = await patiently(type);
      if (!/only shows the leaderboard|only at the computer/.test(message)) allowed.push(type);
    }
    expect(allowed.sort().join(' ')).toBe(
      'appeal chart house-edge join-link leaderboard live-figures lock outage picture raffle spots stall-board stalls touch view',
    );
    expect((await patiently('leaderboard', { count: 5 })).result.playerCount).toBe(1);
    expect(host.fair.dump()).toBe(before);
  });

  it("takes no players by itself if it is a dealer's station", async () => {
    const host = await Computer.host();
    const booth = await host.addBooth({ station: 'dealer' });
    const signUp = () => booth.try('sign-up', { name: 'Ada', pin: PLAYER_PIN });
    expect(await signUp()).toMatchObject({ code: 'forbidden' });
    await booth.unlock('dealer');
    await booth.do('add-player', { name: 'Ben' });

    await host.do('change-booth', { boothId: booth.boothId, station: 'table', name: ' Door ' });
    await until(() => expect(booth.view.staff).toBeNull());
    expect(booth.saved('joined.json')).toMatchObject({ station: 'table', name: 'Door' });
    expect(await signUp()).toMatchObject({ ok: true });
  });

  it('is cut off, locked and kept out once revoked, even after a restart', async () => {
    const host = await Computer.host();
    const booth = await host.addBooth();
    const { boothId, token } = booth.saved('joined.json');
    await booth.unlock();
    await host.do('revoke-booth', { boothId });
    expect(host.fair.view(boothId).staff).toBeNull();
    expect((await booth.linkIs('unpaired')).message).toContain('has removed this booth');
    expect(await booth.try('view')).toMatchObject({ code: 'offline' });
    host.restart();
    await host.unlock();
    await host.do('host-booths', { on: true });
    expect((await rawCall(host, '/booth', { boothId, token })).rejection.reason).toBe('unpaired');
  });

  it('has its messages capped in size and in rate, and rubbish does no harm', async () => {
    const host = await Computer.host();
    const booth = await host.addBooth();
    const huge = { name: 'x'.repeat(70_000) };
    expect(await booth.try('find-me', huge)).toMatchObject({ code: 'limit' });
    expect(await booth.try('view')).toMatchObject({ ok: true });

    const credentials = await credentialsFor(host);
    const large = await rawCall(host, '/booth', credentials);
    large.socket.emit('request');
    large.socket.emit('request', null, 7);
    for (const rubbish of [null, 'view', [], { type: '__proto__' }]) {
      expect(await large.socket.emitWithAck('request', rubbish)).toMatchObject({ code: 'invalid' });
    }
    await expect(large.send('find-me', huge)).rejects.toThrow('disconnected');

    const fast = await rawCall(host, '/booth', credentials);
    const burst = (length) => Promise.all(Array.from({ length }, () => fast.send('touch')));
    const codes = (await burst(350)).map(({ code }) => code ?? 'ok');
    expect(codes.slice(0, 120)).toEqual(Array(120).fill('ok'));
    expect(codes).toContain('slow-down');
    await expect(burst(3000)).rejects.toThrow('disconnected');
    expect(await booth.try('view')).toMatchObject({ ok: true });
  });
});
