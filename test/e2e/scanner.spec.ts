import { test } from '../support/desktop';
import { keepPicture } from '../support/keeping';
import { expect, ORGANISER_PIN } from '../support/kiosk';
import { giveTickets, scanOn } from '../support/scanner';

/** Between them they have every key that a French or German layout moves, and doubled keys. */
const TICKETS = {
  Ada: '7YZMQAW2100B',
  Ben: 'YY3456789ZZC',
  Cy: 'QWERTYAZM123',
  Di: '9DEFGHJKMNPY',
  Eve: 'ZRSTVWX45678',
  Flo: 'MAZY90QW12AB',
  Gus: '12YQWAZM34CD',
};

test.skip(process.platform !== 'linux', 'These use X.');

async function openWithTickets(kiosk, desktop) {
  await kiosk.launch({ args: [], env: desktop.env });
  await kiosk.openFair();
  const [, ...players] = await kiosk.arrange(
    ['unlock', { role: 'organiser', pin: ORGANISER_PIN }],
    ...Object.keys(TICKETS).map((name) => ['add-player', { name }]),
    ['lock'],
  );
  await giveTickets(
    kiosk,
    Object.values(TICKETS).map((code, index) => [players[index].playerId, code]),
  );
  await expect(kiosk.button('Touch to play')).toBeVisible();
  await expect.poll(() => desktop.activeWindow()).toContain('"Chance Fair"');
}

const seated = async (kiosk) =>
  (await kiosk.view()).table.seats.flatMap((seat) => seat?.name ?? []);

test('a scan signs in on any layout, with any ending, prefix or pace', async ({
  kiosk,
  desktop,
}) => {
  await openWithTickets(kiosk, desktop);
  await kiosk.page.evaluate(() => {
    window.typed = '';
    addEventListener('keydown', ({ key }) => (window.typed += key.length > 1 ? '' : key), true);
  });
  const capsLock = () => desktop.run('xdotool', 'key', '66');
  // Each has the layout, the scan, and part of what that layout makes of it.
  const cases = {
    Ada: ['fr', (code) => scanOn(desktop, `${code}\n`), 'èYW?AQZé&ààB'],
    Ben: ['de', (code) => scanOn(desktop, `${code}\t`), 'ZZ3456789YYC'],
    Cy: ['ru', (code) => scanOn(desktop, code), 'ЙЦУКЕН'],
    Di: ['de', (code) => scanOn(desktop, `]Q1${code}\n\n`, 150), '+Q19DEF'],
    Eve: ['us', (code) => [capsLock(), scanOn(desktop, `QR:${code}`), capsLock()], 'qr:zrst'],
    // These two scanners have been told the computer's layout.
    Flo: ['de', (code) => desktop.run('xdotool', 'type', `${code}\n`), 'MAZY'],
    Gus: ['fr', (code) => desktop.run('xdotool', 'type', `${code}\n`), '12YQ'],
  };
  for (const [name, [layout, scan, typed]] of Object.entries(cases)) {
    desktop.run('setxkbmap', layout);
    scan(TICKETS[name]);
    await expect.poll(() => seated(kiosk), `${name} on ${layout}`).toContain(name);
    expect(await kiosk.page.evaluate(() => window.typed)).toContain(typed);
  }
});

test('a bad scan says so, and typing is never taken for one @slow', async ({ kiosk, desktop }) => {
  await openWithTickets(kiosk, desktop);
  const { page } = kiosk;
  const notice = page.locator('.notice');
  scanOn(desktop, '40063813\n');
  await expect(notice).toContainText('could not be read');
  await keepPicture(page, 'scan-not-read');
  scanOn(desktop, 'ABCD2345EFGH\t');
  await expect(notice).toContainText('No ticket has that code');
  scanOn(desktop, 'AB 12 CD');
  await expect(notice).toContainText('could not be read');

  await test.step('a name in the alphabet of tickets is still a name', async () => {
    await kiosk.tap('Touch to play', "I'm new");
    await expect(page.getByRole('textbox')).toBeFocused();
    scanOn(desktop, 'MARGARETHAYES\n', 60);
    await expect(page.getByRole('dialog', { name: 'Choose a PIN' })).toBeVisible();
    await kiosk.tap('Close');
    await expect(page.getByRole('textbox')).toHaveValue('MARGARETHAYES');
    await kiosk.tap('Close', 'Close');
  });

  await test.step('a scan leaves nothing in a PIN pad, and a PIN is no scan', async () => {
    await kiosk.tap('Staff', "Organiser's desk");
    await expect(page.getByRole('img', { name: '0 digits typed' })).toBeVisible();
    scanOn(desktop, '24');
    // As a person would, between typing and reaching for a ticket.
    desktop.run('xdotool', 'sleep', '0.5');
    scanOn(desktop, '98ZZ2345EFGH\n');
    await expect(notice).toContainText('No ticket has that code');
    await expect(page.getByRole('img', { name: '2 digits typed' })).toBeVisible();
    scanOn(desktop, `${ORGANISER_PIN.slice(2)}\n`);
    await expect(page.getByRole('navigation', { name: "Organiser's desk" })).toBeVisible();
  });

  scanOn(desktop, `${TICKETS.Ada}\n`);
  await expect(notice).toContainText('This screen does not take tickets');
  expect(await seated(kiosk)).toEqual([]);
});
