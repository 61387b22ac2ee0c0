import { cpSync, readdirSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { keepToLoopback } from '../network/booths/loopback';
import { homeFor, turnTo } from '../support/desk';
import { expect, Kiosk, ORGANISER_PIN, PLAYER_PIN, test } from '../support/kiosk';

test('a kept backup is deleted, and erasing says what it has not reached @slow', async ({
  kiosk,
}) => {
  const { desktop, env } = homeFor(kiosk);
  await kiosk.launch({ env });
  const { page } = kiosk;
  await kiosk.arrange(
    ['set-up', { name: 'Year 9 Fair', pin: ORGANISER_PIN, open: false }],
    ['add-player', { name: 'Quintessa' }],
    ['choose-backup-folder', { folder: desktop }],
    ['open-fair'],
    ['pause-fair'],
  );

  await turnTo(kiosk, 'Backups');
  await kiosk.tap('Back up now');
  const byHand = page.getByRole('listitem').filter({ hasText: 'Made by hand' });
  await expect(byHand).toBeVisible();
  await expect(page.getByRole('list', { name: 'Backups' })).toContainText('just before opening');
  await kiosk.capture('backups-kept');
  await kiosk.tap(kiosk.button('Delete', byHand));
  await kiosk.capture('backups-delete');
  await kiosk.tap('Delete it');
  await expect(byHand).toBeHidden();
  expect(readdirSync(desktop, { recursive: true }).join()).not.toContain('manual');

  await kiosk.arrange(
    ['start-rehearsal'],
    ['add-player', { name: 'Quintessa' }],
    ['change-settings', { changes: { prizeCount: 5 } }],
  );
  await turnTo(kiosk, 'Past fairs');
  await kiosk.tap('Start a new fair');
  await expect(kiosk.button("The rehearsal's")).toBeVisible();
  await kiosk.capture('fairs-settings-question');
  await kiosk.tap("The last real fair's", /^Start$/);
  await expect(page.getByText('A new fair is ready.')).toBeVisible();
  expect((await kiosk.view()).fair.settings.prizeCount).toBe(2);

  renameSync(desktop, `${desktop}-out`);
  await turnTo(kiosk, 'Past fairs');
  const fairs = page.getByRole('group', { name: 'Fairs' }).getByRole('button');
  await kiosk.tap(fairs.nth(2), 'Erase names');
  await expect(page.getByRole('dialog')).toContainText('It is a rehearsal');
  await kiosk.capture('fairs-erase');
  await kiosk.tap('Erase them there too');
  await expect(fairs.nth(2)).toContainText('Names remain');
  await kiosk.capture('fairs-names-remain');
  renameSync(`${desktop}-out`, desktop);
  await kiosk.tap('Erase again', /^Erase them/);
  await expect(page.getByText('The names in Year 9 Fair are erased.')).toBeVisible();
  await expect(fairs).toContainText(['Current', 'Erased', 'Erased']);
  await kiosk.tap(fairs.first());
  await expect(page.getByText('are erased.')).toBeHidden();
});

test('@booths a booth refuses a host that has gone back, and both say why @slow', async ({
  kiosk: host,
}, { outputDir }) => {
  const booth = new Kiosk();
  try {
    const [address] = await Promise.all([host, booth].map(({ data }) => keepToLoopback(data)));
    await Promise.all([host.launch(), booth.launch()]);
    await host.openFair();
    await host.arrange(
      ['unlock', { role: 'organiser', pin: ORGANISER_PIN }],
      ['host-booths', { on: true }],
    );
    await booth.request('join-fair', { address, station: 'table', pin: ORGANISER_PIN });
    await expect.poll(async () => (await booth.request('confirm-code')).ok).toBe(true);
    const applicants = async () => (await host.request('booths')).result.applicants;
    await expect.poll(applicants).toHaveLength(1);
    await host.request('answer-booth', { id: (await applicants())[0].id, approve: true });
    await expect(booth.button('Touch to play')).toBeVisible();

    const parts = ['fairs', 'progress'];
    const copy = (from, to) => {
      for (const part of parts) {
        rmSync(path.join(to, part), { recursive: true, force: true });
        cpSync(path.join(from, part), path.join(to, part), { recursive: true });
      }
    };
    // While it is paused, nothing writes to the fair.
    await host.request('pause-fair');
    copy(host.data, outputDir);
    await host.request('open-fair');
    await booth.arrange(['sign-up', { name: 'Ada', pin: PLAYER_PIN }]);
    await host.kill();
    copy(outputDir, host.data);
    await host.launch();

    const notice = booth.page.getByRole('dialog', { name: 'The host is missing some play' });
    await expect(notice).toContainText('lacks play');
    await booth.capture('booths-host-behind');
    await host.unlock();
    await turnTo(host, 'Booths');
    await expect(host.page.getByRole('alert')).toContainText('play that Table 1 has seen');
    await host.capture('booths-refused');
    await host.tap('Carry on with this copy');
    await host.capture('booths-carry-on');
    await host.tap('Carry on here');
    await expect(notice).toBeHidden();
    expect(booth.pageErrors).toEqual([]);
  } finally {
    await booth.dispose();
  }
});
