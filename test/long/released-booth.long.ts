// The first release, built from the repository's history, joins this version as a booth.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { keepToLoopback } from '../network/booths/loopback';
import { cli } from '../support/command-line';
import { keepPicture } from '../support/keeping';
import { expect, Kiosk, ORGANISER_PIN, PLAYER_PIN, test as base } from '../support/kiosk';
import { asOrganiser } from '../support/phone';
import { HIGH_SIX } from '../support/stall-games';

const FIRST_RELEASE = '8d386c7';
const BOOTH_PIN = '135790';

const toolsOf = (folder) =>
  JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8')).devDependencies;

function buildRelease(cwd) {
  const archive = execFileSync('git', ['archive', FIRST_RELEASE], { maxBuffer: 2 ** 28 });
  execFileSync('tar', ['x'], { cwd, input: archive });
  // It installs its own packages, unless ours are the very same.
  const ours = toolsOf('.');
  if (Object.entries(toolsOf(cwd)).every(([name, version]) => ours[name] === version))
    symlinkSync(path.resolve('node_modules'), path.join(cwd, 'node_modules'));
  execFileSync(process.execPath, ['scripts/run.js', 'build'], { cwd, stdio: 'pipe' });
}

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  booth: async ({}, use) => {
    const [release, here] = [mkdtempSync(path.join(os.tmpdir(), 'chance-fair-1-')), process.cwd()];
    const booth = new Kiosk();
    try {
      buildRelease(release);
      await keepToLoopback(booth.data);
      // A kiosk is launched from the working folder.
      process.chdir(release);
      await booth.launch().finally(() => process.chdir(here));
      expect(await booth.app.evaluate(({ app }) => app.getAppPath())).toBe(release);
      const { spotsOnScreen } = await import(path.join(release, 'test/support/roulette.ts'));
      await use(Object.assign(booth, { spotsOnScreen }));
    } finally {
      await booth.dispose();
      rmSync(release, { recursive: true, force: true });
    }
    expect(booth.pageErrors).toEqual([]);
  },
});

test.use({ actionTimeout: 30_000 });

test('a booth of the first release plays its two games, and is shown no other', async ({
  kiosk: host,
  booth,
}) => {
  const address = await keepToLoopback(host.data);
  await host.launch();
  await host.openFair({ players: ['Ben'], settings: { designing: 'always' } });

  await test.step("Ben wins at a stall, and the room's table opens", async () => {
    await asOrganiser(host, 'import-design', { game: HIGH_SIX });
    const [{ stallId, revision }] = await asOrganiser(host, 'stall-desk');
    await asOrganiser(host, 'approve-stall', { stallId, revision, floatCents: 20_000 });
    await host.queueDraws([5]);
    await host.arrange(
      ['choose-game', { game: 'stall:1' }],
      ['add-chip', { seat: 0, cents: 200, spot: '0' }],
      ['ready', { seat: 0 }],
    );
    await expect(host.seat(1)).toContainText('$58');
    await asOrganiser(host, 'room-set', { game: 'roulette', betSeconds: 180, loops: true });
    await asOrganiser(host, 'room-start');
  });

  await test.step('the booth joins', async () => {
    await host.unlock();
    await host.tap('Booths');
    await host.tap(host.button('On', host.page.getByRole('group', { name: 'Host other booths' })));
    await booth.tap('Join a fair', 'Table');
    await booth.typeNewPin(BOOTH_PIN);
    await booth.tap('Type its address');
    await booth.page.getByRole('textbox', { name: "The host's address" }).fill(address);
    await booth.tap('Connect');
    const listed = host.page.getByRole('list', { name: 'Other booths' });
    await expect(listed).toContainText(await booth.page.getByText(/^\d{3} \d{3}$/).textContent());
    await booth.tap('Yes, the same');
    await host.tap('Approve');
    await expect(listed).toContainText('Connected');
  });
  const { boothId } = JSON.parse(readFileSync(path.join(booth.data, 'joined.json'), 'utf8'));

  await test.step('blackjack', async () => {
    await booth.tap('Touch to play', "I'm back");
    await booth.type('b');
    await booth.tap('Ben');
    await booth.typePin(PLAYER_PIN);
    await booth.tap('Blackjack');
    await expect(booth.seat(4)).toContainText('Ben $58');
    await host.stackCards('5s 9h 6d Jh Td', boothId);
    await booth.tap('$5 chip', 'Ready', 'Double');
    await expect(booth.seat(4)).toContainText('Ben $68');
    await keepPicture(booth.page, 'released-blackjack');
  });

  await test.step("neither the stall nor the room's table is on offer", async () => {
    await booth.tap('Change game');
    await expect(booth.button('Roulette')).toBeVisible();
    await keepPicture(booth.page, 'released-lobby');
    await expect(booth.page.locator('body')).not.toContainText(/High six|room|Join in/i);
    expect((await booth.view()).table.games).toEqual(['blackjack', 'roulette']);
    expect((await booth.request('choose-game', { game: 'stall:1' })).ok).toBe(false);
    expect((await host.request('fix-game', { game: 'stall:1', boothId })).code).toBe('forbidden');
  });

  await test.step('roulette, on its own wheel while the room is betting', async () => {
    await booth.tap('Roulette', '$5 chip');
    await booth.tapAt((await booth.spotsOnScreen(booth))['17']);
    await expect(booth.seat(4)).toContainText('Bet $5');
    expect((await host.view()).room.progress.phase).toBe('betting');
    await host.stackPocket('17');
    await booth.tap('Ready');
    await expect(booth.seat(4)).toContainText('Ben $243');
    await keepPicture(booth.page, 'released-roulette');
  });

  await test.step("its history gives the stall's play by name, and its desk opens", async () => {
    await booth.tap('History');
    await expect(booth.page.getByRole('dialog')).toContainText('High six');
    await keepPicture(booth.page, 'released-history');
    await booth.tap(booth.button(/^Close$/));
    await booth.unlock('organiser', ORGANISER_PIN);
    await booth.tap('Players');
    await expect(booth.page.getByRole('main')).toContainText(/Ben.*\$243/);
  });
  expect(cli(['verify', '--data', host.data]).stdout).toContain('Rounds settled again: 3.');
});
