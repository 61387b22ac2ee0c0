import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { test } from '../support/desktop';
import { expect } from '../support/kiosk';
import { buildPackage } from '../support/package';

const PROGRAM = '/usr/bin/chance-fair';
const LAUNCHER = '/usr/share/applications/chance-fair.desktop';
const NOBODY = 65534;

test.skip(process.getuid?.() !== 0 || !existsSync('/usr/bin/apt-get'), 'It needs root, and apt.');
test.skip(existsSync(PROGRAM), 'It would remove the Chance Fair that is installed here.');

test('the deb installs, runs in its sandbox for an ordinary user, and goes again', async ({
  desktop,
}) => {
  const home = mkdtempSync(path.join(os.tmpdir(), 'chance-fair-deb-test-'));
  chmodSync(home, 0o777);
  const apt = (...args) =>
    execFileSync('apt-get', ['-y', '-o', 'DPkg::Lock::Timeout=300', ...args], { stdio: 'pipe' });
  const env = { PATH: process.env.PATH, HOME: home };
  const asUser = { uid: NOBODY, gid: NOBODY, cwd: home, env, encoding: 'utf8' };
  let app;
  try {
    const out = path.join(home, 'release');
    buildPackage('deb', out, '--homepage', 'https://example.org');
    const deb = readdirSync(out).find((name) => name.endsWith('.deb'));
    apt('install', path.join(out, deb));
    expect(readFileSync(LAUNCHER, 'utf8')).toContain('Exec="/opt/Chance Fair/chance-fair"');

    const demo = spawnSync(PROGRAM, ['demo', '--players', '5', '--rounds', '20'], asUser);
    expect(demo.status, demo.stderr).toBe(0);
    expect(spawnSync(PROGRAM, ['verify'], asUser).stdout).toContain('Rounds settled again');
    expect(existsSync(path.join(home, '.config', 'Chance Fair', 'fairs'))).toBe(true);

    app = spawn(PROGRAM, [], { ...asUser, env: { ...env, ...desktop.env }, stdio: 'ignore' });
    await desktop.expectKiosk('the start');
    const exited = once(app, 'exit');
    app.kill();
    expect(await exited).toEqual([0, null]);
  } finally {
    app?.kill('SIGKILL');
    if (spawnSync('dpkg', ['-s', 'chance-fair']).status === 0) apt('purge', 'chance-fair');
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  }
  expect([PROGRAM, LAUNCHER, '/opt/Chance Fair'].filter(existsSync)).toEqual([]);
});
