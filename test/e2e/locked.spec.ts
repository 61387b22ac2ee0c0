import { once } from 'node:events';
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { test, WINDOW_MANAGER_KEYS } from '../support/desktop';
import { expect } from '../support/kiosk';
import { dealAda, logOf, processesOf } from '../support/kiosk-process';

const APP_KEYS =
  `Escape F1 F3 F5 F10 F11 F12 alt+F4 alt+Left alt+Home alt Menu shift+F10 ctrl+w ctrl+q
  ctrl+r ctrl+shift+r ctrl+shift+i ctrl+shift+j ctrl+n ctrl+t ctrl+o ctrl+p ctrl+s ctrl+u ctrl+m
  ctrl+F4 ctrl+plus ctrl+minus ctrl+equal BackSpace XF86Back XF86Reload`.split(/\s+/);
/** `npm run test:long` tries every pair. */
const KEY_PAIRS = [
  ['shift+alt+Right', 'ctrl+alt+Left'],
  ['shift+alt+Right', 'super+F3'],
  ['super+d', 'ctrl+alt+Right'],
  ['alt+Escape', 'super+d'],
  // Iconify, from the window's menu.
  ['alt+space', 'n'],
];

test.skip(process.platform !== 'linux', 'These use X and /proc.');

test('no key leaves the game, and only the organiser quits', async ({ kiosk, desktop }) => {
  await kiosk.launch({ args: [], env: desktop.env });
  await dealAda(kiosk);
  await desktop.expectKiosk('the start');
  await kiosk.page.evaluate(() => {
    window.keys = [];
    addEventListener('keydown', ({ key }) => window.keys.push(key), true);
  });

  desktop.run('xdotool', 'key', '--delay', '25', ...APP_KEYS);
  desktop.run('xdotool', ...'mousemove 683 200 keydown ctrl click 4 click 4 keyup ctrl'.split(' '));
  desktop.run('xdotool', ...'click 2 click 3 click 8'.split(' '));
  for (const key of WINDOW_MANAGER_KEYS) await desktop.expectKioskBackAfter(key);
  for (const pair of KEY_PAIRS) {
    await desktop.expectKioskBackAfter('super+F1');
    await desktop.expectKioskBackAfter(...pair);
  }
  await desktop.expectKioskBackAfter(
    ...'super+F1 shift+alt+Right sleep 2 key ctrl+alt+Left'.split(' '),
  );
  desktop.run('xdotool', 'getactivewindow', 'windowminimize', 'sleep', '0.1');
  await desktop.expectKiosk('being minimised');

  // The keys did arrive, and at the page that is still there.
  desktop.run('xdotool', 'key', 'z');
  await expect
    .poll(() => kiosk.page.evaluate(() => window.keys))
    .toEqual(expect.arrayContaining(['F11', 'F12', 'w', 'z']));
  const size = () => [innerWidth, innerHeight, devicePixelRatio, visualViewport.scale];
  await expect.poll(() => kiosk.page.evaluate(size)).toEqual([1366, 768, 1, 1]);
  expect(kiosk.app.windows()).toHaveLength(1);
  await expect(kiosk.seat(1)).toContainText('Ada $45');

  expect(await kiosk.request('quit')).toMatchObject({ code: 'forbidden' });
  await kiosk.unlock();
  const exited = once(kiosk.process, 'exit');
  await kiosk.request('quit').catch(() => undefined);
  expect(await exited).toEqual([0, null]);
});

function internetSocketsOf(pid) {
  const tables = ['tcp', 'tcp6', 'udp', 'udp6'].filter((name) =>
    readdirSync(`/proc/${pid}/net`).includes(name),
  );
  const rows = tables.flatMap((name) =>
    readFileSync(`/proc/${pid}/net/${name}`, 'utf8').split('\n'),
  );
  const inodes = rows.map((row) => `socket:[${row.trim().split(/\s+/)[9]}]`);
  return readdirSync(`/proc/${pid}/fd`).filter((fd) => {
    try {
      return inodes.includes(readlinkSync(`/proc/${pid}/fd/${fd}`));
    } catch {
      return false;
    }
  });
}

test('the page reaches nothing', async ({ kiosk }) => {
  let connections = 0;
  const server = createServer((_, response) => response.end('hello'));
  await once(
    server
      .on('connection', () => connections++)
      .listen(0, '127.0.0.1')
      .unref(),
    'listening',
  );
  const url = `http://127.0.0.1:${server.address().port}/`;
  await kiosk.launch();
  await dealAda(kiosk);

  // Main holds the test's own debugging ports. All of Chromium's traffic is in the others.
  const others = (await processesOf(kiosk)).filter(({ type }) => type !== 'Browser');
  expect(others.flatMap(({ pid }) => internetSocketsOf(pid))).toEqual([]);

  const outcome = await kiosk.page.evaluate(async (url) => {
    document.head.append(Object.assign(new Image(), { src: url }));
    return {
      node: [typeof require, typeof process],
      fetched: await fetch(url).then(
        () => 'yes',
        () => 'no',
      ),
      opened: open(url),
      permission: await Notification.requestPermission(),
    };
  }, url);
  expect(outcome).toEqual({
    node: ['undefined', 'undefined'],
    fetched: 'no',
    opened: null,
    permission: 'denied',
  });
  const fromMain = await kiosk.app.evaluate(
    ({ net }, url) => net.fetch(url).then(() => 'fetched', String),
    url,
  );
  expect(fromMain).toContain('ERR_BLOCKED_BY_CLIENT');

  const landedAt = await kiosk.app.evaluate(async ({ BrowserWindow }, url) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const tried = new Promise((done) => webContents.once('will-frame-navigate', done));
    await webContents.executeJavaScript(`location.href = '${url}'`);
    return [(await tried).defaultPrevented, webContents.getURL()];
  }, url);
  expect(landedAt).toEqual([true, 'app://chance-fair/index.html#booth']);
  expect(connections).toBe(0);

  const exited = once(kiosk.process, 'exit');
  kiosk.process.kill('SIGTERM');
  expect(await exited).toEqual([0, null]);
  expect(logOf(kiosk)).toMatch(/Quit\.\n$/);
});

test('a storm of fingers doubles no action, and no gesture does anything @slow', async ({
  kiosk,
}) => {
  await kiosk.launch({ motion: true });
  await kiosk.openFair({ players: ['Ada'] });
  const fingersOn = (point, count) =>
    Array.from({ length: count }, (_, id) => ({ x: point.x + 4 * id, y: point.y, id }));
  const stormOn = async (name) => {
    const point = await kiosk.middleOf(kiosk.button(name));
    // Not awaited one by one, so that they all land before the table has answered.
    await Promise.all(
      [1, 1, 3, 2, 1].flatMap((count) => [
        kiosk.touchAtOnce('touchStart', ...fingersOn(point, count)),
        kiosk.touchAtOnce('touchEnd'),
      ]),
    );
  };

  const chip = await kiosk.middleOf(kiosk.button('$5 chip'));
  await kiosk.touch('touchStart', ...fingersOn(chip, 4));
  await kiosk.touch('touchEnd');
  await kiosk.stackCards('5s 9h 4d Jh 2c 3c 2d');
  await stormOn('Ready');
  await stormOn('Hit');
  await expect(
    kiosk.page.getByRole('img', { name: /^5 of spades, 4 of diamonds, 2 of clubs$/ }),
  ).toBeAttached();
  await stormOn('Stand');
  await expect(kiosk.cardsAt(1)).toContainText('$5');
  expect(await kiosk.query('SELECT status FROM rounds')).toEqual([{ status: 'settled' }]);
  expect((await kiosk.view()).table.seats[0].balanceCents).toBe(4500);

  const cursor = () =>
    kiosk.page.evaluate(() => getComputedStyle(document.querySelector('button')).cursor);
  expect(await cursor()).toBe('none');
  await kiosk.page.mouse.move(600, 200, { steps: 3 });
  expect(await cursor()).not.toBe('none');

  const felt = { x: 683, y: 250 };
  await kiosk.cdp.send('Input.synthesizePinchGesture', {
    ...felt,
    scaleFactor: 2,
    gestureSourceType: 'touch',
  });
  await kiosk.cdp.send('Input.synthesizeTapGesture', {
    ...felt,
    duration: 1200,
    gestureSourceType: 'touch',
  });
  const data = { items: [], files: [path.resolve('LICENSE')], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await kiosk.cdp.send('Input.dispatchDragEvent', { type, ...felt, data });
  }
  const state = () => [visualViewport.scale, String(getSelection()), location.hash];
  expect(await kiosk.page.evaluate(state)).toEqual([1, '', '#booth']);
});
