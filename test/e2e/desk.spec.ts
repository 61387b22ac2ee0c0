import { execFileSync } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { readSheet } from 'read-excel-file/node';
import { accessibilityFaults } from '../support/accessibility';
import { cli } from '../support/command-line';
import { choose, homeFor, saveIn, turnTo } from '../support/desk';
import { keepFile } from '../support/keeping';
import { expect, ORGANISER_PIN, test } from '../support/kiosk';
import { textOfPdf } from '../support/pdf';

const textOf = (pdf) => textOfPdf(pdf, '-layout');

/** Renders the top left ticket as a printer would, and reads its QR code. */
function firstTicketCode(pdf) {
  const corner = '-r 150 -png -f 1 -l 1 -x 0 -y 0 -W 630 -H 370'.split(' ');
  const { data, width, height } = PNG.sync.read(execFileSync('pdftoppm', [...corner, pdf]));
  return jsQR(new Uint8ClampedArray(data), width, height).data;
}

async function openDesk(kiosk) {
  const home = homeFor(kiosk);
  await kiosk.launch({ env: home.env });
  await kiosk.arrange(['set-up', { name: 'Year 9 Fair', pin: ORGANISER_PIN, open: false }]);
  return home;
}

test('from the class list to the prizes, with a tie for second place', async ({ kiosk }) => {
  const { documents } = await openDesk(kiosk);
  const { page } = kiosk;
  copyFileSync('test/cases/rosters/canvas.csv', path.join(documents, 'class.csv'));
  writeFileSync(path.join(documents, 'photo.csv'), readFileSync('assets/icon.png'));
  await kiosk.capture('desk-preparing');

  await test.step('a bad file is refused, and a good one previewed and imported', async () => {
    await turnTo(kiosk, 'Prepare');
    await kiosk.tap('Choose a file', 'Documents', 'photo.csv');
    await expect(page.getByRole('alert')).toContainText('image');
    await kiosk.tap('Close', 'Choose a file');
    await kiosk.capture('desk-browser');
    await kiosk.tap('class.csv');
    const added = page.getByRole('group', { name: 'To be added' }).getByRole('button');
    await expect(added).toContainText(['Zoë Adler', 'José Núñez', "Maeve O'Brien"]);
    await expect(added).toHaveCount(3);
    await expect(page.getByRole('list', { name: 'Skipped' })).toContainText('Row 2');
    await kiosk.capture('desk-roster');
    await kiosk.tap('Add 3 people');
    await expect(kiosk.button('Tickets only')).toContainText('Recommended');
    await kiosk.capture('desk-tickets-only');
    await kiosk.tap('Tickets only');
    await expect.poll(async () => (await kiosk.view()).fair.settings.joining).toBe('tickets');
    await expect(page.getByText('3 people on the list')).toBeVisible();
  });

  await test.step('a pasted list adds only who is new, and not left out', async () => {
    await kiosk.tap('Paste a list');
    await kiosk.app.evaluate(({ clipboard }) =>
      clipboard.writeText('Zoë Adler\n<b>Bo</b> Li\nMr Teacher\n'),
    );
    await page.keyboard.press('ControlOrMeta+V');
    await kiosk.capture('desk-paste');
    await kiosk.tap('Preview', 'Mr Teacher');
    await expect(page.getByText('Zoë Adler is already in the fair')).toBeVisible();
    await kiosk.tap('Add 1 person');
    await expect(page.getByText('4 people on the list')).toBeVisible();
  });

  await kiosk.tap('Save tickets as PDF');
  const tickets = await saveIn(kiosk, 'Documents', 'tickets.pdf');
  expect(textOf(tickets)).toContain('<b>Bo</b> Li');
  expect(textOf(tickets).match(/Scan or type/g)).toHaveLength(14);
  await kiosk.tap('Save rules as PDF');
  const rules = await saveIn(kiosk, 'Documents', 'rules.pdf');
  expect(textOf(rules)).toContain('You get $50 of Chance Money');
  await kiosk.capture('desk-prepare');

  await test.step('the printed QR code signs Zoë in, until her ticket is replaced', async () => {
    const code = firstTicketCode(tickets);
    await turnTo(kiosk, 'Fair');
    await kiosk.tap('Open the fair');
    await expect(kiosk.button('Pause')).toBeVisible();
    await kiosk.tap('Lock');
    await expect(kiosk.button('Touch to play')).toBeVisible();
    await kiosk.scan(code);
    await expect(kiosk.seat(4)).toContainText('Zoë A. $50');

    await kiosk.arrange(['unlock', { role: 'organiser', pin: ORGANISER_PIN }]);
    await turnTo(kiosk, 'Players');
    await kiosk.capture('desk-players');
    await kiosk.type('zoe');
    await expect(page.getByText('Showing 1 of 4 players.')).toBeVisible();
    await kiosk.tap('Zoë Adler', 'New ticket', 'Replace it');
    await expect(page.getByText('Print the new ticket')).toBeVisible();
    await kiosk.capture('desk-player');
    expect((await kiosk.request('use-ticket', { code })).message).toContain('was replaced');
    await kiosk.tap('Reset PIN');
    await kiosk.typeNewPin('7777');
    await expect(page.getByText('Zoë Adler has a new PIN.')).toBeVisible();
  });

  await test.step('one spin leaves two tied for second', async () => {
    const codes = await kiosk.query(
      'SELECT code FROM tickets WHERE player_id AND NOT cancelled ORDER BY player_id',
    );
    await kiosk.stackPocket('1');
    const bets = [
      [3, 'red', 2000],
      [0, 'red', 500],
      [1, 'red', 500],
      [2, 'black', 1000],
    ];
    await kiosk.arrange(
      ['choose-game', { game: 'roulette' }],
      ...codes.slice(1).map(({ code }, seat) => ['use-ticket', { code, seat }]),
      ...bets.map(([seat, spot, cents]) => ['add-chip', { seat, spot, cents }]),
      ...bets.map(([seat]) => ['ready', { seat }]),
    );
    await expect(page.getByRole('region', { name: 'Money in play' })).toContainText('$220');
    await expect(page.getByRole('region', { name: "The house's take" })).toContainText('−$20');
    await kiosk.tap('Pause', 'Add 15 min', 'Resume');
    await expect(page.getByRole('timer')).toContainText('2:1');
    await kiosk.capture('desk-dashboard');
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  await test.step('finalising, a play-off and the ceremony', async () => {
    await kiosk.tap('Close the fair', 'Close it', 'Give the prizes', 'Finalise');
    await kiosk.capture('desk-finalise');
    await kiosk.tap('Make them final');
    await expect(page.getByText('2 players are tied at $55 for second prize.')).toBeVisible();
    await expect(kiosk.button('Reopen')).toBeVisible();
    await kiosk.capture('desk-tied');
    await kiosk.tap('Settle the tie', "Maeve O'Brien");
    await kiosk.capture('desk-tie');
    await kiosk.tap('Record the play-off', 'Reveal the winners', 'Reveal second prize');
    await expect(page.getByRole('region', { name: 'Second prize' })).toContainText('Maeve O. $55');
    await expect(page.getByRole('region', { name: 'First prize' })).not.toContainText('Zoë');
    await kiosk.capture('ceremony-second');
    await kiosk.tap('Reveal first prize');
    await expect(page.getByRole('region', { name: 'First prize' })).toContainText('Zoë A. $70');
    await kiosk.capture('ceremony-first');
    await kiosk.tap('Finish');
    await expect(page.getByText("A play-off was won by Maeve O'Brien.")).toBeVisible();
    await expect(page.getByText(/^A copy is kept/)).toBeVisible();
  });

  await kiosk.tap('Excel');
  const rows = await readSheet(await saveIn(kiosk, 'Desktop', 'xlsx'));
  expect(rows.slice(1).map((row) => row.slice(0, 5))).toEqual([
    [1, 'Zoë Adler', 70, 1, 1],
    [2, "Maeve O'Brien", 55, 1, 2],
    [2, 'José Núñez', 55, 1, null],
    [4, '<b>Bo</b> Li', 40, 1, null],
  ]);
  await kiosk.tap('PDF');
  const sheet = await saveIn(kiosk, 'Desktop', 'pdf');
  expect(textOf(sheet)).toMatch(/Maeve O'Brien\s+Chance 01\s+Second prize, tied\s+1\s+\$55.00/);
  await kiosk.capture('desk-results');
  expect(await accessibilityFaults(page)).toEqual([]);

  const out = path.join(documents, 'from-the-terminal.pdf');
  expect(cli(['export', '--data', kiosk.data, '--format', 'pdf', '--out', out]).status).toBe(0);
  expect(textOf(out)).toBe(textOf(sheet));
  [tickets, rules, sheet].forEach(keepFile);
});

test('settings, a rehearsal, a backup on a stick, and next year @slow', async ({ kiosk }) => {
  const { desktop } = await openDesk(kiosk);
  const { page } = kiosk;
  const settings = async () => (await kiosk.view()).fair.settings;

  await test.step('the house edge follows the rules', async () => {
    await turnTo(kiosk, 'Settings');
    await choose(kiosk, 'Starting money', '$50');
    await kiosk.typePin('80');
    await kiosk.capture('settings-number');
    await kiosk.tap('OK', 'Remove 5 min');
    await kiosk.capture('settings-fair');
    await choose(kiosk, 'Settings for', 'Blackjack');
    const edge = page.getByRole('status', { name: 'House edge' });
    await expect(edge).toContainText('0.49%');
    await choose(kiosk, 'Blackjack pays', '6 to 5');
    await expect(edge).toContainText('1.84%');
    await kiosk.tap('Las Vegas');
    await expect(edge).toContainText('0.33%');
    await kiosk.capture('settings-blackjack');
    expect(await accessibilityFaults(page)).toEqual([]);
    await kiosk.tap('Roulette and limits', 'One zero');
    await expect(edge).toContainText('2.70%');
    await choose(kiosk, 'This booth plays', 'Roulette');
    await kiosk.capture('settings-roulette');
    await choose(kiosk, 'Settings for', 'Pace and help');
    await choose(kiosk, 'Stand for them after', 'More');
    await kiosk.capture('settings-pace');
    await kiosk.tap('Sound and staff');
    await choose(kiosk, 'Volume', 'Less');
    await kiosk.capture('settings-staff');
    await kiosk.tap("Set the dealer's PIN");
    await kiosk.typeNewPin('135790');
    await expect(page.getByText("The dealer's PIN is set.")).toBeVisible();
    expect(await settings()).toMatchObject({
      startingCents: 8000,
      warningMinutes: [15, 1],
      blackjack: { surrender: 'late', blackjackPays: '3:2' },
      turnSeconds: 35,
      volume: 0.6,
    });
  });

  await kiosk.arrange(['add-player', { name: 'Quintessa' }]);
  await turnTo(kiosk, 'Prepare');
  await kiosk.tap('Start a rehearsal', 'Rehearse');
  await expect(page.getByRole('banner')).toContainText('Rehearsal');
  await expect(page.getByRole('main', { name: 'Fair' })).toBeVisible();
  expect(await kiosk.query('SELECT name FROM names')).toEqual([]);
  await kiosk.capture('desk-rehearsal');
  await kiosk.tap('End the rehearsal', 'End it');
  await expect(page.getByText('This is the real fair.')).toBeVisible();

  await test.step('a missing stick is a warning, and a backup can be restored', async () => {
    await turnTo(kiosk, 'Backups');
    await kiosk.tap('Choose a folder', 'Desktop');
    await expect(page.locator('.file-browser-path')).toContainText('Desktop');
    await kiosk.tap('Use this folder');
    await expect(page.getByText('The folder is chosen.')).toBeVisible();
    expect(readdirSync(desktop, { recursive: true }).join()).toContain('000001-routine.sqlite');
    renameSync(desktop, `${desktop}-out`);
    await expect(page.getByRole('alert')).toContainText('Is the USB stick plugged in?');
    await kiosk.capture('desk-backups');
    renameSync(`${desktop}-out`, desktop);
    await kiosk.request('add-player', { name: 'Latecomer' });
    await kiosk.tap('Restore', 'Restore it');
    await expect(page.getByText(/^The backup is restored/).first()).toBeVisible();
    expect(await kiosk.query('SELECT name FROM names')).toEqual([{ name: 'Quintessa' }]);
  });

  await turnTo(kiosk, 'Past fairs');
  await kiosk.tap('Start a new fair');
  await kiosk.type(' 2');
  await kiosk.tap(/^Start$/);
  await expect(page.getByRole('heading', { name: 'Year 9 Fair 2' })).toBeVisible();
  await expect(page.getByRole('main', { name: 'Fair', exact: true })).toBeVisible();
  expect(await settings()).toMatchObject({ startingCents: 8000 });
  expect((await kiosk.view()).table.games).toEqual(['roulette']);
  await turnTo(kiosk, 'Past fairs');
  await kiosk.tap(/^Year 9 Fair .* 1 player/, 'Erase names', 'Erase them');
  await expect(page.getByText('The names in Year 9 Fair are erased.')).toBeVisible();
  await kiosk.capture('desk-fairs');
});
