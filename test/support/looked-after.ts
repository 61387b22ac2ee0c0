import fs from 'node:fs';
import path from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { onTestFinished } from 'vitest';
import { Supervisor } from '../../main/app/recovery/supervisor';
import { route } from '../../main/app/router';
import { sayAll } from '../../main/contract/refusal';
import { KIOSK } from '../../main/fair/caller';
import { Jobs } from '../../main/jobs/jobs';
import { backupFolderOf } from '../../main/storage/backups/backups';
import { DataFolder } from '../../main/storage/data-folder';
import { temporaryFolder } from './test-fair';

/** Starts on a data folder as the kiosk does. */
export function lookAfter({ folder }) {
  const calls = [];
  let app;
  const supervisor = new Supervisor({
    folder,
    jobs: new Jobs(path.resolve('dist/main/worker.js')),
    shell: { quit: () => calls.push('quit'), logError: () => undefined },
    logNews: () => undefined,
    onChange: () => undefined,
    serve(opened) {
      app = opened;
    },
  });
  onTestFinished(() => supervisor.close());
  const ask = (type, input = {}) =>
    route(supervisor.current, KIOSK, { id: crypto.randomUUID(), type, input });
  const view = async () => (await ask('view')).update?.view;
  return {
    ask,
    view,
    calls,
    store: () => app.fair.store,
    close: () => supervisor.close(),
    /** With its cause in words, as a screen shows it. */
    outage: async () => {
      const { result } = await ask('outage');
      return result && { ...result, cause: sayAll(...result.cause) };
    },
    names: async () => (await view())?.table.seats.filter(Boolean).map(({ name }) => name),
    wait: () => Array.from({ length: 8 }, () => supervisor.tick()),
  };
}

export function change(file, sql) {
  const database = new DatabaseSync(file);
  database.exec(sql);
  database.close();
}

export function filesIn(folder) {
  return fs
    .readdirSync(folder, { recursive: true })
    .filter((name) => fs.statSync(path.join(folder, name)).isFile())
    .sort();
}

/** The bytes of every file, by name. Windows will not let the two that are locks be read. */
export function imageOf(folder) {
  const bytesOf = (name) =>
    /^lock$|-shm$/.test(name) && process.platform === 'win32'
      ? Buffer.alloc(0)
      : fs.readFileSync(folder.at(name));
  return new Map(filesIn(folder.path).map((name) => [name, bytesOf(name)]));
}

export function putBack(folder, image) {
  for (const name of fs.readdirSync(folder.path)) fs.rmSync(folder.at(name), { recursive: true });
  for (const [name, bytes] of image) {
    fs.mkdirSync(path.dirname(folder.at(name)), { recursive: true });
    fs.writeFileSync(folder.at(name), bytes);
  }
}

/** Stops a test fair, and leaves its files as a kill would: the newest commits in the journal. */
export function pullThePlug(fair) {
  const image = imageOf(fair.folder);
  fair.stop();
  putBack(fair.folder, image);
}

/** Signs a player up at roulette, if need be, and spins for them. */
export function spin(fair, rounds) {
  if (!fair.table.seats[0]) fair.signUp('Spinner', 0);
  if (fair.table.game !== 'roulette') fair.do('choose-game', { game: 'roulette' });
  for (let round = 0; round < rounds; round++) fair.bet({ 0: 100 }, 'red');
}

/** A data folder as the first release left it, around the format-1 fixture. */
export function firstReleaseFolder() {
  const folder = new DataFolder(temporaryFolder());
  const file = folder.at('fairs', '2026-01-01-0123abcd.sqlite');
  const backups = backupFolderOf(folder, file);
  for (const each of [path.dirname(file), backups, folder.at('set-aside')]) {
    fs.mkdirSync(each, { recursive: true });
  }
  fs.copyFileSync('test/fixtures/format-1.sqlite', file);
  for (const name of ['staff.json', 'staff-spare.json']) {
    fs.copyFileSync('test/fixtures/format-1-staff.json', folder.at(name));
  }
  folder.makeCurrent(file);
  return { folder, file, backups };
}
