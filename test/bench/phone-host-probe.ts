// A host of phones without its window, or with `bare` in its folder's name, the least that one
// could be: Socket.IO, and one committed row for each message. `Headless` runs it.
import { mkdtempSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Server } from 'socket.io';
import { App } from '../../main/app/app';
import { route } from '../../main/app/router';
import { KIOSK, SECOND_DISPLAY } from '../../main/fair/caller';
import { Jobs } from '../../main/jobs/jobs';
import { openNetwork } from '../../main/network/network';
import { DataFolder } from '../../main/storage/data-folder';

const data = process.argv[2];
/** Comparable between processes. */
const nowMs = () => performance.timeOrigin + performance.now();
/** When the host began the work that ended in the latest result for every phone. */
let toldAtMs = 0;
let projectedBytes = 0;

function bareHost() {
  const database = new DatabaseSync(path.join(data, 'bare.sqlite'));
  database.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
    CREATE TABLE messages (text TEXT)`);
  const insert = database.prepare('INSERT INTO messages VALUES (?)');
  const { listen, phonePort } = JSON.parse(readFileSync(path.join(data, 'network.json'), 'utf8'));
  const server = createServer().listen(phonePort, listen);
  const io = new Server(server, { transports: ['websocket'] });
  io.on('connection', (socket) => {
    socket.emit('push', { update: {} });
    socket.on('request', (request, answer) => {
      insert.run(JSON.stringify(request));
      answer({ ok: true });
    });
  });
  return ({ type, input }) => {
    if (type === 'tell-each') {
      toldAtMs = nowMs();
      for (const socket of io.sockets.sockets.values()) socket.emit('push', input);
    }
    return { ok: true, result: { link: `http://${listen}:${phonePort}/` } };
  };
}

function realHost() {
  const app = new App({
    folder: new DataFolder(data),
    jobs: new Jobs('./dist/main/worker.js'),
    shell: { quit: process.exit, logError: console.error },
  });
  openNetwork(app, { pageFolder: mkdtempSync(path.join(data, 'no-page-')) });
  let tickMs, phase;
  setInterval(() => {
    tickMs = nowMs();
    app.tick();
  }, 250);
  function project(push) {
    projectedBytes += JSON.stringify(push).length;
    const before = phase;
    phase = push.update.view.room?.progress.phase;
    if (phase === 'result' && before !== 'result') toldAtMs = tickMs;
  }
  return (request) =>
    request.type === 'plug-in-projector'
      ? { ok: true, result: void app.watch(SECOND_DISPLAY, project) }
      : route(app, KIOSK, request);
}

function memory() {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  return { ok: true, result: process.memoryUsage() };
}

function usage() {
  const { user, system } = process.cpuUsage();
  return { ok: true, result: { cpuMs: (user + system) / 1000, projectedBytes, toldAtMs } };
}

const serve = path.basename(data).includes('bare') ? bareHost() : realHost();
process.on('message', async (request) =>
  process.send({
    id: request.id,
    reply: await ({ memory, usage }[request.type] ?? serve)(request),
  }),
);
process.on('disconnect', process.exit);
