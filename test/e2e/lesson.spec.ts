import { readFileSync } from 'node:fs';
import path from 'node:path';
import { accessibilityFaults } from '../support/accessibility';
import { cli } from '../support/command-line';
import { homeFor } from '../support/desk';
import { expect, ORGANISER_PIN, test } from '../support/kiosk';
import { tapAtPlace } from '../support/places';
import { textOfPdf } from '../support/pdf';

test('a player who leaves learns if they were good or lucky, and holds nobody up @slow', async ({
  kiosk,
}) => {
  await kiosk.launch();
  await kiosk.openFair({ players: ['Ada', 'Ben', 'Cy'] });
  await kiosk.stackCards('Ts Th 9s 7c 6s Qh 9d Td');
  const bets = [0, 1, 2].map((seat) => ['add-chip', { seat, cents: 1000 }]);
  await kiosk.arrange(
    ...bets,
    ...[0, 1, 2].map((seat) => ['ready', { seat }]),
    ...[0, 1, 2].map((seat) => ['act', { seat, action: 'stand' }]),
  );
  const refusals = [];
  kiosk.page.on(
    'console',
    (message) => /Content Security/.test(message.text()) && refusals.push(message.text()),
  );
  const card = kiosk.page.getByRole('complementary', { name: 'Good or lucky?' });

  await tapAtPlace(kiosk, 1, 'Ada', 'History');
  await kiosk.tap(/^Good or lucky/);
  await expect(kiosk.page.getByRole('dialog')).toContainText('1 mistake. You were unlucky.');
  await kiosk.tap('Close');

  await tapAtPlace(kiosk, 1, 'Leave');
  await expect(card).toContainText('Ada leaves with $40');
  await expect(card).toContainText('House edge−$0.05Your choices−$0.66Luck−$9.29');
  await expect(card).toContainText('Standing on hard 16 against a 7 cost $0.66');
  await kiosk.capture('farewell-card');
  await tapAtPlace(kiosk, 2, '$5 chip');
  await expect(kiosk.button('Bet $5', kiosk.seat(2))).toBeVisible();
  await expect(card).toBeVisible();
  await tapAtPlace(kiosk, 2, 'Clear');
  await kiosk.tap('Change game', 'Roulette');
  await expect(kiosk.page.getByRole('main', { name: 'roulette table' })).toBeVisible();

  await tapAtPlace(kiosk, 2, 'Leave');
  await expect(card).toContainText('Ben leaves with $60');
  await kiosk.capture('farewell-card-roulette');

  await tapAtPlace(kiosk, 3, 'Leave');
  const dialog = kiosk.page.getByRole('dialog', { name: 'Good or lucky?' });
  await expect(dialog).toContainText('No mistakes. You were lucky.');
  await expect(dialog.getByRole('row', { name: 'Your result' })).toContainText('+$10');
  await expect(dialog).toContainText('freshly shuffled shoe');
  await expect(dialog.getByRole('img', { name: 'Your balance' })).toContainText('$60');
  await kiosk.capture('farewell');
  expect(refusals).toEqual([]);
  expect(await accessibilityFaults(kiosk.page)).toEqual([]);
  await kiosk.tap('Done');
  await expect(dialog).toBeHidden();
});

test('the organiser sees the live charts, and saves the debrief and the homework @slow', async ({
  kiosk,
}) => {
  cli([
    'demo',
    '--data',
    kiosk.data,
    ...'--players 12 --rounds 90 --seed 1 --no-stalls'.split(' '),
  ]);
  await kiosk.launch({ env: homeFor(kiosk).env });
  await kiosk.arrange(
    ['set-up', { name: 'Chance Fair', pin: ORGANISER_PIN, open: false }],
    ['unlock', { role: 'organiser', pin: ORGANISER_PIN }],
  );
  await kiosk.tap('Debrief');
  const take = kiosk.page.getByRole('region', { name: 'Does the house always win?' });
  await expect(take).toContainText('After 90 rounds');
  await expect(take.getByRole('img')).toContainText('$0');
  await expect(kiosk.page.getByRole('img', { name: 'each pocket' })).toContainText('00');
  await kiosk.capture('debrief-page');

  const save = async (button, ending) => {
    await kiosk.tap(button, 'Save here');
    if (ending === 'pdf') await kiosk.capture('debrief-making');
    const saved = kiosk.page.getByText(new RegExp(`^Saved .*\\.${ending}`));
    return (await saved.textContent()).replace(/^Saved |, with its guide.*/g, '');
  };
  expect(readFileSync(await save('Save web page', 'html'), 'utf8')).toMatch(/<bdi>1\. Bot \d/);
  await kiosk.tap(kiosk.button('Off', kiosk.page.getByRole('group', { name: 'Names' })));
  const text = textOfPdf(await save('Save PDF', 'pdf'));
  expect(text).toMatch(/Player 1[^]*Does bold play pay[^]*Dealer busts/);
  expect(text).not.toMatch(/Bot \d/);
  expect(readFileSync(await save('Save homework CSV', 'csv'), 'utf8')).toMatch(/^round,player,/);
  await kiosk.capture('debrief-saved');
});

test('report prints a PDF with no display', async ({ kiosk }) => {
  cli(['demo', '--data', kiosk.data, ...'--players 4 --rounds 10 --seed 1 --no-stalls'.split(' ')]);
  const out = path.join(kiosk.data, 'debrief.pdf');
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1', DISPLAY: undefined };
  expect(cli(['report', '--data', kiosk.data, '--out', out], { env }).status).toBe(0);
  expect(textOfPdf(out)).toMatch(/Bot \d[^]*Every player's path[^]*How this was worked out/);
});
