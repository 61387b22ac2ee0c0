import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test as base } from './kiosk';

/** What stock Openbox binds, but for the keys that start other programs. */
export const WINDOW_MANAGER_KEYS = [
  ...['ctrl+alt', 'shift+alt'].flatMap((held) => [`${held}+Left`, `${held}+Right`]),
  ...'super+F1 super+F3 super+d alt+F4 alt+Escape alt+Tab shift+alt+Tab ctrl+alt+Tab'.split(' '),
  ...['super+shift+Right', 'ctrl+alt+Down', 'shift+alt+Down'],
];

/** A display of the test's own, with a window manager, where keys go through the system. */
export class Desktop {
  static async start(size = '1366x768') {
    const desktop = new Desktop();
    const args = ['-displayfd', '1', '-screen', '0', `${size}x24`, '-nolisten', 'tcp', '-noreset'];
    desktop.server = spawn('Xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] });
    const [number] = await once(desktop.server.stdout, 'data');
    desktop.env = { DISPLAY: `:${String(number).trim()}` };
    const env = { ...process.env, ...desktop.env };
    desktop.manager = spawn('openbox', { env, stdio: 'ignore' });
    await expect
      .poll(() => desktop.run('xprop', '-root', '_NET_SUPPORTING_WM_CHECK'))
      .toContain('window id');
    return desktop;
  }

  run(program, ...args) {
    return execFileSync(program, args, { env: { ...process.env, ...this.env }, encoding: 'utf8' });
  }

  /** The window manager's own account of the window that has the keyboard. */
  activeWindow() {
    const [id] = /0x\w+/.exec(this.run('xprop', '-root', '_NET_ACTIVE_WINDOW')) ?? ['0x0'];
    return Number(id)
      ? this.run('xprop', '-id', id, 'WM_NAME', '_NET_WM_NAME', '_NET_WM_STATE')
      : '';
  }

  /** Locked: on top, filling the screen, and with the keyboard. */
  expectKiosk(after) {
    return expect
      .poll(() => this.activeWindow(), { message: after, intervals: [100] })
      .toMatch(/"Chance Fair"(?!.*HIDDEN)(?=.*ABOVE).*FULLSCREEN/s);
  }

  /** The keys follow each other at once, before the kiosk has undone the first. */
  async expectKioskBackAfter(...keys) {
    this.run('xdotool', 'key', ...keys, 'sleep', '0.1');
    await this.expectKiosk(keys.join(', '));
  }

  stop() {
    this.manager.kill();
    this.server.kill();
  }
}

export const test = base.extend({
  desktop: async ({ kiosk }, use) => {
    const desktop = await Desktop.start();
    await use(desktop);
    await kiosk.kill();
    desktop.stop();
  },
});
