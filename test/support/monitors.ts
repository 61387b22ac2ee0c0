import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const XORG = '/usr/lib/xorg/Xorg';
const PROJECTOR = { x: 1366, y: 0, width: 1920, height: 1080 };

const CONFIG = `
Section "ServerFlags"
  Option "AutoAddDevices" "false"
  Option "AutoAddGPU" "false"
EndSection
Section "Device"
  Identifier "card"
  Driver "dummy"
  VideoRam 64000
EndSection
Section "Screen"
  Identifier "screen"
  Device "card"
  DefaultDepth 24
EndSection`;

/** An X server of the test's own, whose outputs are really switched on and off. */
async function realMonitors(kiosk) {
  const [config, log] = ['xorg.conf', 'xorg.log'].map((name) => path.join(kiosk.data, name));
  writeFileSync(config, CONFIG);
  const args = [
    '-displayfd',
    '1',
    '-config',
    config,
    '-logfile',
    log,
    '-noreset',
    '-nolisten',
    'tcp',
  ];
  const server = spawn(XORG, args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const env = { DISPLAY: `:${String(await once(server.stdout, 'data')).trim()}` };
  const options = { env: { ...process.env, ...env } };
  const xrandr = (line) => execFileSync('xrandr', line.split(' '), options);
  for (const [output, width, height] of [
    ['DUMMY0', 1366, 768],
    ['DUMMY1', 1920, 1080],
  ]) {
    const timing = (size) => [0, 8, 16, 24].map((margin) => size + margin).join(' ');
    xrandr(`--newmode own-${output} 60 ${timing(width)} ${timing(height)}`);
    xrandr(`--addmode ${output} own-${output}`);
  }
  xrandr('--output DUMMY0 --mode own-DUMMY0 --primary');
  const manager = spawn('openbox', [], { ...options, stdio: 'ignore' });
  return {
    env,
    // The server sees that an output is connected only when it is next asked.
    plugIn: () =>
      ['--output DUMMY1 --mode own-DUMMY1 --right-of DUMMY0', '--query'].forEach(xrandr),
    unplug: () => xrandr('--output DUMMY1 --off'),
    stop: () => [manager, server].forEach((child) => child.kill()),
  };
}

/** Xvfb has one output only, so there the debugger adds to Electron's list of displays. */
function listedMonitors(kiosk) {
  const list = (bounds, event) =>
    kiosk.app.evaluate(
      ({ screen }, [bounds, event]) => {
        screen.getAllDisplays = () => [screen.getPrimaryDisplay(), ...(bounds ? [{ bounds }] : [])];
        screen.emit(event);
      },
      [bounds, event],
    );
  return {
    env: {},
    plugIn: () => list(PROJECTOR, 'display-added'),
    unplug: () => list(null, 'display-removed'),
    stop: () => undefined,
  };
}

/** Real ones need root, xrandr and Debian's xserver-xorg-video-dummy. */
export async function monitorsFor(kiosk) {
  const mayBeReal =
    existsSync('/usr/lib/xorg/modules/drivers/dummy_drv.so') &&
    process.getuid() === 0 &&
    !spawnSync('xrandr', ['--help']).error;
  return {
    projector: PROJECTOR,
    ...(mayBeReal ? await realMonitors(kiosk) : listedMonitors(kiosk)),
  };
}
