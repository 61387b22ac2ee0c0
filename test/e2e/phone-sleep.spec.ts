import { once } from 'node:events';
import net from 'node:net';
import { PLAYER_PIN } from '../support/kiosk';
import {
  asOrganiser,
  expect,
  LARGE_PHONE,
  openFairForPhones,
  stackForPhone,
  test,
  WITH_PHONES,
} from '../support/phone';

/** Wi-Fi on loopback. Once `losesReplies` is set, the connections that are open then hear nothing more. */
async function unreliableWifi(port) {
  const open = new Set();
  const server = net.createServer((phone) => {
    const host = net.connect(port, '127.0.0.1');
    open.add(host);
    phone.pipe(host).pipe(phone);
    for (const end of [phone, host])
      end.on('error', () => {}).on('close', () => [phone, host].forEach((each) => each.destroy()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    port: server.address().port,
    loseReplies: () => open.forEach((host) => host.unpipe()),
    close: () => (open.forEach((host) => host.destroy()), server.close()),
  };
}

test(
  'every interruption ends at the same hand, with nothing done twice',
  { tag: '@phones' },
  async ({ kiosk, openPhone }) => {
    let wifi;
    const link = await openFairForPhones(kiosk, {
      settings: { lengthMinutes: 60, freezeMinutes: 60 },
      inFront: async (port) => (wifi = await unreliableWifi(port)).port,
    });
    await asOrganiser(kiosk, 'issue-tickets', { holders: 'nobody', spares: 1 });
    const [{ code }] = await kiosk.query('SELECT code FROM tickets');
    const phone = await openPhone(`${new URL(link).origin}/#t=${code}`, LARGE_PHONE);
    const { page } = phone;
    await phone.answer('Your name', 'Ada', 'Play');
    expect(page.url()).not.toContain(code);
    await phone.skipHelp();
    await stackForPhone(kiosk, '2s Kc 3h 7d 4s 5d');
    await phone.tap('$5 chip', 'Deal');
    const holds = (tab, total) => expect(tab.cards).toHaveText(total);
    await holds(phone, '5');

    await test.step('a reload, and Back', async () => {
      await page.reload();
      await phone.tap('Leaders');
      await expect(phone.sheet('Leaders')).toContainText('The board is frozen');
      await phone.capture('leaders');
      await page.goBack();
      await expect(phone.sheet('Leaders')).toBeHidden();
      await page.goBack();
      await page.goForward();
      await holds(phone, '5');
    });

    await test.step('a reply that is lost on a socket that died without a word', async () => {
      await expect(phone.button('Hit')).toBeEnabled();
      wifi.loseReplies();
      await phone.tap('Hit');
      await holds(phone, '9');
    });

    await test.step('a second tab', async () => {
      const second = await openPhone(link, phone);
      await holds(second, '9');
      await second.tap('Hit');
      await holds(second, '14');
      await second.page.close();
      await holds(phone, '14');
      await phone.captureIfKept('hand-large');
    });

    await test.step('a restart of the host', async () => {
      await kiosk.kill();
      await expect(phone.sheet('Reconnecting…')).toBeVisible();
      await phone.captureIfKept('reconnecting');
      await kiosk.launch({ args: WITH_PHONES });
      await expect(phone.sheet('Reconnecting…')).toBeHidden();
      await holds(phone, '14');
    });

    await test.step('a flat battery: signing in on a browser that refuses storage', async () => {
      await phone.tap('More', 'Set PIN');
      await phone.answer('The code on your ticket', code, 'Next');
      await phone.typeNewPin(PLAYER_PIN);
      await expect(page.getByText('Your PIN is set.')).toBeVisible();
      const other = await openPhone(link, LARGE_PHONE, () => {
        for (const name of ['localStorage', 'sessionStorage']) {
          Object.defineProperty(window, name, {
            get: () => {
              throw new DOMException('Refused', 'SecurityError');
            },
          });
        }
      });
      await other.tap("I'm back");
      await other.answer('Your name', 'Ad', 'Ada');
      await other.captureIfKept('pin');
      await other.typePin(PLAYER_PIN);
      await expect(page.getByText('You signed in somewhere else')).toBeVisible();
      await expect(other.bar).toContainText('Ada');
      await other.page.reload();
      await expect(other.bar).toContainText(/Ada.*\$45/);
    });
    expect(await kiosk.query(`SELECT cents FROM transfers WHERE kind = 'stake'`)).toEqual([
      { cents: 500 },
    ]);
    wifi.close();
  },
);
