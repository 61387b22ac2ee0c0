import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { inputSource } from '../../main/cli/standard-input';
import { displaySwitches, loginEntryFor, menuFor } from '../../main/kiosk/system-choices';
import { defaultDataPath } from '../../main/storage/default-folder';
import { sandboxAdvice } from '../../scripts/setup/sandbox.js';
import { cli } from '../support/command-line';
import { ORGANISER_PIN, temporaryFolder, TestFair } from '../support/test-fair';

/** In the order Windows, macOS, Linux. */
const onEach = (decide) => ['win32', 'darwin', 'linux'].map((platform) => decide(platform));

test('only macOS has a menu, which can paste and cannot quit, hide or close', () => {
  const [windows, mac, linux] = onEach(menuFor);
  expect([windows, linux]).toEqual([null, null]);
  const roles = mac.flatMap((menu) => [menu, ...menu.submenu]).flatMap(({ role }) => role ?? []);
  expect(roles).toEqual(['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll']);
});

test('start at login gives Windows bare arguments, and the others a file', () => {
  const args = ['--data', 'D:\\Year 9\\', '--keep-running'];
  const [windows, mac, linux] = onEach((system) => loginEntryFor(system, ['fair.exe', ...args]));
  expect(windows).toEqual({ path: 'fair.exe', args });
  expect(mac.file).toContain(path.join('Library', 'LaunchAgents', 'app.chance-fair.plist'));
  expect(linux.file).toContain(path.join('autostart', 'chance-fair.desktop'));
  for (const { text } of [mac, linux]) expect(text).toContain('--keep-running');
});

test('only a locked kiosk under Wayland asks for X11, once, and where there is an X server', () => {
  const env = { XDG_SESSION_TYPE: 'wayland', DISPLAY: ':0' };
  const x11 = ['--ozone-platform=x11'];
  expect(onEach((platform) => displaySwitches(platform, env, []))).toEqual([[], [], x11]);
  for (const argv of [x11, ['--ozone-platform=wayland'], ['--windowed']])
    expect(displaySwitches('linux', env, argv)).toEqual([]);
  for (const change of [{ XDG_SESSION_TYPE: 'x11' }, { DISPLAY: undefined }])
    expect(displaySwitches('linux', { ...env, ...change }, [])).toEqual([]);
});

test('new data goes on a local disk, and a Windows folder in use stays in use', () => {
  const home = temporaryFolder();
  const at = (...parts) => path.join(home, ...parts, 'Chance Fair');
  expect(onEach((platform) => defaultDataPath(platform, {}, home))).toEqual([
    at('AppData', 'Local'),
    at('Library', 'Application Support'),
    at('.config'),
  ]);
  expect(defaultDataPath('linux', { XDG_CONFIG_HOME: home }, 'elsewhere')).toBe(at());

  const env = { APPDATA: path.join(home, 'share'), LOCALAPPDATA: path.join(home, 'disk') };
  const afterMaking = (...parts) => {
    mkdirSync(path.join(...parts), { recursive: true });
    return defaultDataPath('win32', env, home);
  };
  expect(afterMaking(at('share'))).toBe(at('disk'));
  expect(afterMaking(at('share'), 'fairs')).toBe(at('share'));
  expect(afterMaking(at('disk'), 'fairs')).toBe(at('disk'));
});

test('only the packaged Windows program cannot use its standard input stream', () => {
  const sources = (...facts) => onEach((platform) => inputSource(platform, ...facts));
  expect(sources(true, true)).toEqual(['descriptor', 'stream', 'stream']);
  expect(sources(true, false)).toEqual(['none', 'stream', 'stream']);
  expect(sources(false, false)).toEqual(['stream', 'stream', 'stream']);
});

test('a lost PIN is reset with no standard input', () => {
  const fair = TestFair.open();
  const reset = (...args) =>
    cli(['reset-pin', '--data', fair.folder.path, ...args], { stdio: ['ignore', 'pipe', 'pipe'] });
  expect(reset()).toMatchObject({ status: 1, stderr: expect.stringContaining('--pin') });
  for (const pin of ['', '12', 'abcdef']) expect(reset('--pin', pin).status).toBe(1);
  expect(reset('--pin', '007531').status).toBe(0);
  expect(fair.try('unlock', { role: 'organiser', pin: ORGANISER_PIN }).code).toBe('wrong-pin');
  expect(fair.try('unlock', { role: 'organiser', pin: '007531' }).ok).toBe(true);
});

test('a sandbox that AppArmor stops is explained, and never switched off', () => {
  const ubuntu = {
    isRoot: false,
    isRestricted: true,
    signal: 'SIGTRAP',
    binary: "/kim's/electron",
  };
  const [windows, mac, linux] = onEach((platform) => sandboxAdvice({ ...ubuntu, platform }));
  expect([windows, mac]).toEqual([null, null]);
  expect(linux).toContain(String.raw`sudo chmod 4755 '/kim'\''s/chrome-sandbox'`);
  expect(linux).not.toContain('--no-sandbox');
  for (const change of [{ isRoot: true }, { isRestricted: false }, { signal: null }])
    expect(sandboxAdvice({ ...ubuntu, platform: 'linux', ...change })).toBeNull();
});
