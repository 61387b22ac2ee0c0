import { writeFileSync } from 'node:fs';
import path from 'node:path';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { freePort, LOOPBACK } from '../network/booths/loopback';
import { Phone } from '../network/phones/phone';
import { choose, turnTo } from '../support/desk';
import { keepPicture } from '../support/keeping';
import { expect, PLAYER_PIN, test } from '../support/kiosk';
import { monitorsFor } from '../support/monitors';

async function keepToLoopback(kiosk) {
  const settings = { listen: LOOPBACK, phonePort: await freePort(), discovery: false };
  writeFileSync(path.join(kiosk.data, 'network.json'), JSON.stringify(settings));
}

/** As a camera would, from the pixels on the screen. */
async function scan(page, name = 'QR code to join') {
  const { data, width, height } = PNG.sync.read(await page.getByRole('img', { name }).screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height).data;
}

test('the desk lets phones in, approves and signs out, and pairs a device @phones @slow', async ({
  kiosk,
}) => {
  await keepToLoopback(kiosk);
  await kiosk.launch();
  await kiosk.openFair();
  const { page } = kiosk;
  await kiosk.unlock();
  await turnTo(kiosk, 'Phones');
  await kiosk.capture('phones-off');
  await choose(kiosk, 'Let phones join', 'On');
  await expect(page.getByText('No phone has got through yet.')).toBeVisible();
  const link = await scan(page);
  await kiosk.capture('phones-untried');
  await choose(kiosk, 'Approve newcomers', 'On');
  await expect.poll(async () => (await kiosk.request('phones')).result.approval).toBe(true);

  const phones = [];
  try {
    for (const name of ['Ada', 'Bartholomew Featherstonehaugh-Cholmondel', 'Cy']) {
      const phone = new Phone(link);
      phones.push(phone);
      await phone.connect();
      await phone.do('phone-join', { by: 'sign-up', name, pin: PLAYER_PIN });
    }
    const [ada, , cy] = phones;
    await expect(page.getByText('3 phones are connected.')).toBeVisible();
    await expect(kiosk.button('Phones 3 are waiting')).toBeVisible();
    await kiosk.tap('Approve Ada');
    await expect.poll(() => ada.seat?.balanceCents).toBe(5000);

    await kiosk.tap('Add a device');
    await kiosk.type('Sam');
    await kiosk.tap('Show the code');
    const invitation = new URL(await scan(page, "QR code for a dealer's device"));
    await kiosk.capture('phones-invitation');
    const device = new Phone(invitation.href);
    phones.push(device);
    await device.connect();
    await device.do('pair-device', { code: invitation.hash.slice('#d='.length) });
    await expect(page.getByRole('dialog')).toBeHidden();
    await device.do('buy-chips', { playerId: ada.playerId, cents: 2000 });
    await device.do('cash-in', { playerId: ada.playerId, cents: 1200 });
    await expect(page.getByText('Paid out $12 of $1,000. Took in $20.')).toBeVisible();
    await kiosk.capture('phones-busy');

    const confirm = (name) => kiosk.tap(kiosk.button(name, page.getByRole('dialog')));
    await kiosk.tap('Revoke Sam');
    await confirm('Revoke');
    await kiosk.tap('Sign out Ada');
    await confirm('Sign out');
    await expect(page.getByText('No players on phones')).toBeVisible();
    await kiosk.tap('Decline Cy');
    await expect
      .poll(() => [device.ended, ada.ended, cy.ended])
      .toEqual(['by-organiser', 'by-organiser', 'not-approved']);
  } finally {
    for (const phone of phones) phone.close();
  }
});

test('--phones prints the link that the attract screen and the projector show @phones @slow', async ({
  kiosk,
}) => {
  await keepToLoopback(kiosk);
  const monitors = await monitorsFor(kiosk);
  try {
    await kiosk.launch({ args: ['--phones'], env: monitors.env });
    let printed = '';
    kiosk.process.stdout.on('data', (text) => (printed += text));
    const players = ['Ada', 'Bartholomew Featherstonehaugh-Cholmondel', 'Cy', 'Dee', 'Eve'];
    await kiosk.openFair({ players, settings: { minRounds: 0 } });
    await kiosk.arrange(...players.map((_, seat) => ['leave', { seat }]));
    const first = await scan(kiosk.page);
    const opened = kiosk.app.waitForEvent('window');
    await monitors.plugIn();
    const board = await opened;
    expect(await scan(board)).toBe(first);
    await keepPicture(kiosk.page, 'phones-attract');
    await keepPicture(board, 'phones-board');

    await kiosk.arrange(
      ['unlock', { role: 'organiser', pin: '246810' }],
      ['change-phones', { renewKey: true }],
      ['lock'],
    );
    const renewed = await scan(kiosk.page);
    expect(renewed).not.toBe(first);
    await expect(board.getByRole('complementary')).toContainText(renewed.slice('http://'.length));
    expect(printed).toContain(`Phones join at ${renewed}\n`);
  } finally {
    await kiosk.kill();
    monitors.stop();
  }
});
