import { readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { turnTo } from '../support/desk';
import { expect, ORGANISER_PIN, test } from '../support/kiosk';

test('a restore lists what it undoes, and a fair that has gone back stops', async ({ kiosk }) => {
  await kiosk.launch();
  await kiosk.openFair({ players: ['Ada', 'Ben', 'Cy'] });
  await kiosk.unlock();
  const [ada, ben] = await kiosk.query('SELECT player_id AS playerId FROM names');
  await kiosk.request('reissue-ticket', ben);
  await kiosk.request('back-up', {});
  await kiosk.request('add-player', { name: 'Latecomer' });
  await kiosk.request('exclude-player', { ...ada, excluded: true });
  await kiosk.request('reissue-ticket', ben);
  await kiosk.request('adjust-balance', { ...ada, cents: 500, reason: 'A test' });
  await kiosk.request('pause-fair', {});
  await turnTo(kiosk, 'Backups');
  await kiosk.tap(kiosk.button(/^Restore$/).first());
  const list = kiosk.page.getByRole('list', { name: 'What restoring will undo' });
  await expect(list).toContainText('Excluded players who are let back in: Ada.');
  await expect(list).toContainText('Players whose cancelled ticket works again: Ben.');
  await kiosk.capture('restore-preview');
  await kiosk.tap('Restore it');
  await expect(kiosk.page.getByText(/^The backup is restored/).first()).toBeVisible();

  await kiosk.request('add-player', { name: 'Dee' });
  await kiosk.request('back-up', {});
  await kiosk.kill();
  const fairs = path.join(kiosk.data, 'fairs');
  rmSync(
    path.join(
      fairs,
      readdirSync(fairs).find((name) => name.endsWith('.sqlite-wal')),
    ),
  );
  await kiosk.launch();
  await expect(kiosk.page.getByRole('main')).toContainText("The fair's file has gone back");
  await kiosk.capture('gone-back');
  await kiosk.tap('Organiser');
  await kiosk.typePin(ORGANISER_PIN);
  await expect(kiosk.page.getByRole('main')).toContainText('Players: 4.');
  await expect(kiosk.page.getByRole('heading', { level: 1 })).toHaveText('Bring the fair back');
  await kiosk.capture('gone-back-offer');
  await kiosk.tap('Carry on as it is');
  await kiosk.capture('gone-back-carry-on');
  await kiosk.tap('Cancel', 'Restore this backup');
  await expect(kiosk.page.getByText('Bring the fair back')).toBeHidden();
  await expect.poll(() => kiosk.query('SELECT name FROM names')).toHaveLength(4);
});
