import { once } from 'node:events';
import fs from 'node:fs';
import { createServer } from 'node:https';
import path from 'node:path';
import { Server } from 'socket.io';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { DataFolder } from '../../../main/storage/data-folder';
import { served, wait } from '../../support/desk-fair';
import { stickFor } from '../../support/stick';
import { ORGANISER_PIN, PLAYER_PIN, temporaryFolder, TestFair } from '../../support/test-fair';
import { BOOTH_PIN, cableTo, Computer, until } from './computer';
import { keepToLoopback, LOOPBACK, portOf } from './loopback';

const SETTINGS = { deskLockMinutes: 60 };
const names = (host) => host.fair.store.all('SELECT name FROM names').map(({ name }) => name);
const signUp = (booth, name) => booth.do('sign-up', { name, pin: PLAYER_PIN });
const isListening = (host) =>
  until(async () => expect((await host.do('booths')).addresses).toEqual([host.address]));

/** A host, and a booth on a cable that can be plugged into another, where Ada has signed up. */
async function fairUnderWay() {
  const host = await Computer.host(SETTINGS);
  const cable = await cableTo(host.address);
  const booth = await host.addBooth({ address: cable.address });
  await signUp(booth, 'Ada');
  const plugInto = async (other, state = 'connected') => {
    cable.cut();
    await booth.linkIs('lost');
    cable.mend(other.address);
    return booth.linkIs(state);
  };
  return { host, booth, cable, plugInto };
}

/** Quits, and gives a copy of the data folder. */
function quitAndCopy(host) {
  host.fair.stop();
  const copy = temporaryFolder();
  fs.cpSync(host.fair.folder.path, copy, { recursive: true });
  return copy;
}

async function start(host) {
  host.restart();
  await host.unlock();
  await isListening(host);
}

async function hostFrom(folder) {
  const fair = new TestFair();
  fair.stop();
  Object.assign(fair, { folder: new DataFolder(folder), nowMs: 60_000 });
  const address = await keepToLoopback(folder);
  fair.start();
  const host = Object.assign(new Computer(fair), { address });
  await host.unlock();
  await isListening(host);
  return host;
}

/** As a disk image would: the same folder in the same place, as it once was. */
async function rollBack(host, copy) {
  host.fair.stop();
  const { folder } = host.fair;
  for (const name of fs.readdirSync(folder.path)) fs.rmSync(folder.at(name), { recursive: true });
  fs.cpSync(copy, folder.path, { recursive: true });
  await start(host);
}

async function moved() {
  const { host: old, ...rest } = await fairUnderWay();
  const host = await hostFrom(quitAndCopy(old));
  await rest.plugInto(host);
  await signUp(rest.booth, 'Ben');
  return { old, host, ...rest };
}

/** Calls as the first release's booth does, and gives the reason if it is refused. */
async function callAsReleased(host, booth) {
  const { boothId, token } = booth.saved('joined.json');
  const socket = io(`wss://${host.address}/booth`, {
    auth: { protocol: 1, boothId, token },
    transports: ['websocket'],
    rejectUnauthorized: false,
    forceNew: true,
  });
  const answer = await Promise.race([once(socket, 'connect'), once(socket, 'connect_error')]);
  socket.close();
  return answer[0]?.data ?? null;
}

test('two hosts from one folder: the booth follows the move, and never goes back', async () => {
  const { old, host, booth, plugInto } = await moved();
  await start(old);
  for (const name of ['Cy', 'Di', 'Ed']) await old.do('add-player', { name });
  expect(await callAsReleased(old, booth)).toBeNull();

  expect((await plugInto(old, 'older-generation')).message).toContain('moved or restored');
  booth.restart();
  await booth.linkIs('older-generation');
  expect(await booth.try('sign-up', { name: 'Flo', pin: PLAYER_PIN })).toMatchObject({
    code: 'offline',
  });

  // Now that it knows, it stops its own table and takes no other booth, even after a restart.
  await start(old);
  expect(old.fair.view().fair.state).toBe('paused');
  expect((await old.do('booths')).refusedBy).toEqual({
    reason: 'older-generation',
    boothName: 'Table 1',
  });
  expect(await callAsReleased(old, booth)).toEqual({ reason: 'older-generation', protocol: 1 });

  await old.do('start-rehearsal');
  await plugInto(old, 'older-generation');

  await plugInto(host);
  await signUp(booth, 'Flo');
  expect(names(host)).toEqual(['Ada', 'Ben', 'Flo']);
});

test('a booth finds out an old host that is on at the same time', async () => {
  const { host: old, booth } = await fairUnderWay();
  const host = await hostFrom(quitAndCopy(old));
  await start(old);
  await booth.linkIs('connected');
  await booth.do('unlock-computer', { pin: BOOTH_PIN });
  await booth.do('set-host-address', { address: host.address });
  await host.listsBooth({ connected: true });
  await until(async () => expect((await old.do('booths')).refusedBy).not.toBeNull());
});

test('a booth leaves a host that still answers for the one that has taken over', async () => {
  const { host: old, booth, cable } = await fairUnderWay();
  const host = await hostFrom(quitAndCopy(old));
  cable.cut();
  await start(old);
  await booth.do('unlock-computer', { pin: BOOTH_PIN });
  await booth.do('set-host-address', { address: old.address });
  await old.listsBooth({ connected: true });
  cable.mend(host.address);
  booth.restart();
  await host.listsBooth({ connected: true });
  await until(async () => expect((await old.do('booths')).refusedBy).not.toBeNull());
});

test('a stale copy is refused, until its organiser chooses to carry on with it', async () => {
  const { host, booth, plugInto } = await fairUnderWay();
  const copy = quitAndCopy(host);
  await start(host);
  await plugInto(host);
  await signUp(booth, 'Ben');
  expect(await host.try('carry-on-hosting')).toMatchObject({ code: 'not-now' });

  const stale = await hostFrom(copy);
  expect((await plugInto(stale, 'behind')).message).toContain('lacks play');
  await stale.do('carry-on-hosting');
  await booth.linkIs('connected');
  expect(stale.fair.store.value("SELECT count(*) FROM journal WHERE kind = 'restored'")).toBe(1);
  expect(stale.fair.problems()).toEqual([]);
  await plugInto(host, 'older-generation');
});

test.each([0, 5])(
  'a host that has gone back is refused, with %i other players since',
  async (count) => {
    const { host, booth, cable, plugInto } = await fairUnderWay();
    await host.do('back-up');
    const copy = quitAndCopy(host);
    await start(host);
    await plugInto(host);
    await signUp(booth, 'Ben');
    cable.cut();
    booth.restart();

    await rollBack(host, copy);
    host.pass(1);
    for (let each = 0; each < count; each++) host.fair.signUp(`Other ${'abcde'[each]}`);
    await plugInto(host, 'behind');

    const { file } = (await host.do('list-backups')).backups.at(-1);
    await host.do('restore-backup', { file });
    await booth.linkIs('connected');
    expect((await host.do('booths')).refusedBy).toBeNull();
  },
);

test("a booth follows its host's rehearsal, restore and new fair, and keeps each in mind", async () => {
  const { host, booth, plugInto } = await moved();
  await host.do('pause-fair');
  await host.do('back-up');
  const [{ file }] = (await host.do('list-backups')).backups;
  for (const [type, input, fair] of [
    ['start-rehearsal', {}, { rehearsal: true }],
    ['end-rehearsal', {}, { rehearsal: false }],
    ['rename-fair', { name: 'Renamed' }, { name: 'Renamed' }],
    ['restore-backup', { file }, { name: 'Test Fair' }],
    ['new-fair', { name: 'Next year' }, { name: 'Next year' }],
  ]) {
    host.fair.nowMs += 1000;
    await host.do(type, input);
    await until(() => expect(booth.view.fair).toMatchObject(fair));
    await plugInto(host);
  }
  booth.restart();
  await booth.linkIs('connected');
  expect(booth.saved('joined.json').seen.fairs).toHaveLength(3);
});

async function lostHost() {
  const under = await fairUnderWay();
  const stick = await stickFor(under.host.fair);
  await signUp(under.booth, 'Ben');
  await wait(under.host.fair, 31);
  await signUp(under.booth, 'Too Late');
  under.host.fair.stop();
  const spare = await Computer.fresh();
  spare.fair.nowMs = 600_000;
  await spare.do('set-up', { name: 'Spare', pin: ORGANISER_PIN, open: false });
  await spare.do('new-fair', { name: 'Spare' });
  return { ...under, spare, file: stick.backups().at(-1) };
}

test('booths follow a host that is restored from the stick on another computer', async () => {
  const { host, spare, file, booth, plugInto } = await lostHost();
  await served(spare.fair, 'restore-backup', { file });
  spare.pass(1);
  await plugInto(spare);
  await signUp(booth, 'Cy');
  expect(names(spare)).toEqual(['Ada', 'Ben', 'Cy']);
  await start(host);
  await plugInto(host, 'older-generation');
});

test('a computer with booths of its own takes those of the stick only when asked', async () => {
  const { spare, file, plugInto } = await lostHost();
  await spare.do('host-booths', { on: true });
  const own = await spare.addBooth({ station: 'leaderboard' });
  await spare.do('restore-backup', { file });
  expect(await spare.do('booths')).toMatchObject({
    offeredBooths: ['Table 1'],
    booths: [{ connected: true }],
  });
  await spare.do('take-over-booths');
  await plugInto(spare);
  await own.linkIs('wrong-certificate');
  expect(fs.existsSync(path.join(spare.fair.folder.path, 'hosting-offered.json'))).toBe(false);
});

test('a host of the first release is played on, unless the booth has seen its successor', async () => {
  const { host, booth } = await fairUnderWay();
  const view = booth.view;
  host.fair.stop();
  booth.fair.stop();
  // It greets with `role` alone, and knows no other namespace.
  const server = createServer(host.saved('hosting.json').identity);
  const released = new Server(server, { transports: ['websocket'] });
  onTestFinished(() => released.close());
  const requests = [];
  released.of('/booth').on('connection', (socket) => {
    socket.on('request', ({ type }, answer) => {
      requests.push(type);
      answer({ ok: true, update: { events: [], view } });
    });
    socket.emit('role', { name: 'Table 1', station: 'table' });
  });
  await once(server.listen(portOf(host.address), LOOPBACK), 'listening');

  booth.restart();
  await booth.linkIs('older-generation');
  expect(requests).toEqual([]);

  booth.fair.stop();
  const neverSeen = { ...booth.saved('joined.json'), seen: undefined };
  fs.writeFileSync(booth.fair.folder.at('joined.json'), JSON.stringify(neverSeen));
  booth.restart();
  await booth.linkIs('connected');
  expect(requests).toEqual(['view']);
});
