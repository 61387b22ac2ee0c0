import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { cli } from '../support/command-line';
import { test } from '../support/desktop';
import { expect, ORGANISER_PIN } from '../support/kiosk';
import {
  dealAda,
  expectAdasHand,
  inWindow,
  kill,
  logOf,
  loudnessOf,
} from '../support/kiosk-process';
import { launchOnFullReadOnlyDisk } from '../support/small-disk';

test.skip(process.platform !== 'linux', 'These use signals and mount namespaces.');

const startedPids = (kiosk) =>
  [...logOf(kiosk).matchAll(/started as pid-(\d+)/g)].map(([, pid]) => Number(pid));
const timesOpened = (kiosk) => logOf(kiosk).split('Opened ').length - 1;

test('a killed GPU, a killed screen and a hung screen all come back to the same hand', async ({
  kiosk,
  desktop,
}) => {
  await kiosk.launch({ args: [], env: desktop.env });
  await dealAda(kiosk);
  const frame = 'new Promise((done) => requestAnimationFrame(() => done(true)))';

  await kill(kiosk, 'GPU');
  await expect.poll(() => logOf(kiosk)).toContain('The GPU process ended (killed)');
  await expect.poll(() => inWindow(kiosk, frame)).toBe(true);
  await expectAdasHand(kiosk);

  await kill(kiosk, 'Tab');
  await expect.poll(() => logOf(kiosk)).toContain('Reloading in 0 s');
  await expectAdasHand(kiosk);

  await inWindow(kiosk, 'setTimeout(() => { for (;;); })');
  await expect.poll(() => logOf(kiosk)).toContain('The screen stopped answering');
  await expectAdasHand(kiosk);
  expect(logOf(kiosk)).not.toContain(ORGANISER_PIN);
  await kiosk.app.close();
});

test('an exception in main is logged, and the app starts again @slow', async ({ kiosk }) => {
  await kiosk.launch();
  await kiosk.app.evaluate((_, pin) => {
    setTimeout(() => {
      throw new Error(`A fault that quotes ${pin}`);
    });
  }, ORGANISER_PIN);
  await expect.poll(() => timesOpened(kiosk)).toBe(2);
  process.kill(startedPids(kiosk)[1]);
  await expect.poll(() => logOf(kiosk)).toContain('Quit.');
  expect(logOf(kiosk)).toContain('Error: A fault that quotes [number]');
});

test('--keep-running brings back a killed kiosk, and ends when it quits @slow', async ({
  kiosk,
}) => {
  const args = [
    path.resolve('.'),
    '--no-sandbox',
    '--data',
    kiosk.data,
    '--keep-running',
    '--windowed',
  ];
  const keeper = spawn(process.env.CHANCE_FAIR_ELECTRON, args, { stdio: 'ignore' });
  const exited = once(keeper, 'exit');
  try {
    await expect.poll(() => timesOpened(kiosk)).toBe(1);
    process.kill(startedPids(kiosk)[0], 'SIGKILL');
    await expect.poll(() => timesOpened(kiosk)).toBe(2);
    process.kill(startedPids(kiosk)[1]);
    expect(await exited).toEqual([0, null]);
  } finally {
    keeper.kill();
  }
});

test('a read-only disk and a full one stop play, which then goes on @slow', async ({ kiosk }) => {
  await kiosk.launch();
  await dealAda(kiosk);
  await kiosk.kill();
  const onItsDisk = await launchOnFullReadOnlyDisk(kiosk);
  await expect(kiosk.page.getByRole('main')).toContainText('Cannot write to');
  await kiosk.capture('read-only-disk');
  await onItsDisk('mount -o remount,rw "$PWD"');
  await expect(kiosk.page.getByText(/the disk is full/)).toBeVisible();
  await onItsDisk('rm filler');
  await expect(kiosk.page.getByText(/the disk is full/)).toBeHidden();
  await expectAdasHand(kiosk);

  await onItsDisk('cat /dev/zero > filler');
  await kiosk.tap('Hit');
  await expect(kiosk.page.getByRole('alert')).toContainText('the disk is full');
  await kiosk.capture('full-disk');
  await kiosk.tap(kiosk.button('Staff', kiosk.page.getByRole('alert')));
  await kiosk.typePin(ORGANISER_PIN);
  await kiosk.tap('Computer');
  await expect(kiosk.page.getByRole('group', { name: 'Disk' })).toContainText('ENOSPC');
  await kiosk.capture('full-disk-desk');
  await kiosk.tap('Lock');

  await onItsDisk('rm filler');
  await expect(kiosk.page.getByRole('alert')).toBeHidden();
  await expectAdasHand(kiosk);
  await kiosk.tap('Stand');
  await expect(kiosk.cardsAt(1)).toContainText('$5');
  const verify = `ELECTRON_RUN_AS_NODE=1 "${process.env.CHANCE_FAIR_ELECTRON}" "${path.resolve('dist/main/cli.js')}" verify --data .`;
  expect(await onItsDisk(verify)).toContain('Rounds settled again: 1.');
});

test('a truncated fair is restored from its backup, by the organiser alone @slow', async ({
  kiosk,
}) => {
  await kiosk.launch();
  await dealAda(kiosk);
  const { file } = JSON.parse(readFileSync(path.join(kiosk.data, 'current.json'), 'utf8'));
  const backups = path.join(kiosk.data, 'backups', path.parse(file).name);
  await kiosk.app.close();
  const fairFile = path.join(kiosk.data, 'fairs', file);
  const whole = readFileSync(fairFile);
  rmSync(backups, { recursive: true, force: true });
  mkdirSync(backups, { recursive: true });
  writeFileSync(path.join(backups, '000001.sqlite'), whole);
  writeFileSync(fairFile, whole.subarray(0, 20_000));

  await kiosk.launch();
  await expect(kiosk.page.getByRole('main')).toContainText("the fair's file is damaged");
  await kiosk.capture('damaged');
  await kiosk.tap('Organiser');
  await kiosk.typePin('111111');
  await expect(kiosk.page.getByRole('alert')).toContainText("not the organiser's PIN");
  await kiosk.typePin(ORGANISER_PIN);
  await expect(kiosk.page.getByRole('main')).toContainText('Players: 1. Rounds: 0.');
  await kiosk.capture('backup-offered');
  await kiosk.tap('Restore this backup');
  await expectAdasHand(kiosk);
  expect(cli(['verify', '--data', kiosk.data]).status).toBe(0);
});

test('the booth check, and start at login @slow', async ({ kiosk }) => {
  await kiosk.launch({ env: { XDG_CONFIG_HOME: kiosk.data } });
  await kiosk.openFair();
  await kiosk.unlock();
  await kiosk.tap('Computer');
  const row = (name) => kiosk.page.getByRole('group', { name, exact: true });
  await expect(row('Disk')).toContainText('free.');
  await expect(row('Display')).toContainText('It is kept awake');

  await kiosk.tap('Test touch', 'Top left', 'Middle');
  await kiosk.capture('touch-test');
  await kiosk.tap('One does not answer');
  await expect(row('Touch')).toContainText('No touch at: top right, bottom left, bottom right.');
  await kiosk.tap('Test touch', 'Top left', 'Top right', 'Middle', 'Bottom left', 'Bottom right');
  await expect(row('Touch')).toContainText('All five targets answered');
  await expect
    .poll(await loudnessOf(kiosk, () => kiosk.tap('Ring the bell')))
    .toBeGreaterThan(0.05);
  await kiosk.tap('Yes');

  const entry = path.join(kiosk.data, 'autostart', 'chance-fair.desktop');
  await kiosk.tap('On');
  await expect(kiosk.button('On')).toHaveAttribute('aria-pressed', 'true');
  expect(readFileSync(entry, 'utf8')).toContain(`"--data" "${kiosk.data}" "--keep-running"`);
  await kiosk.capture('booth-check');
  await kiosk.tap('Off');
  await expect.poll(() => existsSync(entry)).toBe(false);
});

test("the leaderboard's window is locked and healed, and lets the app quit @slow", async ({
  kiosk,
  desktop,
}) => {
  await kiosk.launch({ args: [], env: desktop.env });
  // Chromium sees only one display on Xvfb, so it is told of a second.
  await kiosk.app.evaluate(({ screen }) => {
    const second = { bounds: { x: 766, y: 0, width: 600, height: 400 } };
    screen.getAllDisplays = () => [screen.getPrimaryDisplay(), second];
    screen.emit('display-added');
  });
  const onBoard = (act) =>
    kiosk.app.evaluate(({ BrowserWindow }, act) => {
      const board = BrowserWindow.getAllWindows().find(({ id }) => id === 2);
      if (!board) return 'closed';
      const { webContents } = board;
      if (act === 'close') board.close();
      if (act === 'kill') process.kill(webContents.getOSProcessId(), 'SIGKILL');
      return webContents.isLoading() || webContents.isCrashed() ? 'loading' : webContents.getURL();
    }, act);

  await expect.poll(() => onBoard()).toMatch(/#board$/);
  await onBoard('close');
  await onBoard('kill');
  await expect.poll(() => logOf(kiosk)).toContain("board: The screen's process ended");
  await expect.poll(() => onBoard()).toMatch(/#board$/);
  const exited = once(kiosk.process, 'exit');
  kiosk.process.kill('SIGTERM');
  expect(await exited).toEqual([0, null]);
});
