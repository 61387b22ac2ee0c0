import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test as base } from './kiosk';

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
    return Number(id) ? this.run('xprop', '-id', id, '_NET_WM_NAME', '_NET_WM_STATE') : '';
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
