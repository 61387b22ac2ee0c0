import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { test } from '../support/desktop';
import { keepPicture } from '../support/keeping';
import { expect, Kiosk, ORGANISER_PIN } from '../support/kiosk';

test.skip(process.platform !== 'linux', 'These use X.');

test('another window comes in front only while the desk is unlocked @slow', async ({
  kiosk,
  desktop,
}) => {
  await kiosk.launch({ args: [], env: desktop.env });
  await kiosk.openFair();
  await kiosk.request('unlock', { role: 'organiser', pin: ORGANISER_PIN });
  await expect.poll(() => desktop.activeWindow()).toMatch(/"Chance Fair"(?!.*ABOVE)/s);
  const prompt = spawn('xev', ['-name', 'Firewall'], {
    env: { ...process.env, ...desktop.env },
    stdio: 'ignore',
  });
  try {
    desktop.run(
      'xdotool',
      'search',
      '--sync',
      '--onlyvisible',
      '--name',
      'Firewall',
      'windowactivate',
    );
    // Longer than the kiosk ever waits to take the focus back.
    desktop.run('xdotool', 'sleep', '1.5');
    await expect.poll(() => desktop.activeWindow()).toContain('"Firewall"');
    await kiosk.request('lock');
    await desktop.expectKiosk('locking the desk');
  } finally {
    prompt.kill();
  }
});

test('a second kiosk on the folder says why over the first, and goes at a tap @slow', async ({
  kiosk,
  desktop,
}) => {
  await kiosk.launch({ args: [], env: desktop.env });
  await kiosk.openFair();
  const second = new Kiosk();
  await second.dispose();
  second.data = kiosk.data;
  try {
    await second.launch({ args: [], env: desktop.env });
    await expect(second.page.getByRole('heading')).toHaveText('Chance Fair is already running');
    await expect(second.page.getByText(kiosk.data)).toBeVisible();
    await keepPicture(second.page, 'already-running');
    const exited = once(second.process, 'exit');
    // A real click, which reaches only the window that is in front.
    desktop.run('xdotool', 'mousemove', '683', '384');
    const [, id] = /window:(\d+)/.exec(desktop.run('xdotool', 'getmouselocation'));
    expect(desktop.run('xprop', '-id', id, '_NET_WM_PID')).toContain(`= ${second.process.pid}`);
    desktop.run('xdotool', 'click', '1');
    expect(await exited).toEqual([1, null]);
  } finally {
    await second.kill();
  }
  await desktop.expectKiosk('the second has gone');
});

test('in a Wayland session the locked kiosk opens on the X server', async ({ kiosk, desktop }) => {
  const env = { ...process.env, ...desktop.env, XDG_SESSION_TYPE: 'wayland' };
  const args = [path.resolve('.'), '--no-sandbox', '--data', kiosk.data];
  const app = spawn(process.env.CHANCE_FAIR_ELECTRON, args, { env, stdio: 'ignore' });
  const exited = once(app, 'exit');
  try {
    await desktop.expectKiosk('the start');
  } finally {
    app.kill();
    await exited;
  }
});
