// The big screen with a real crowd. With SCREENS set, it keeps each state and a film of each round.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { PHONE_SEAT as seat } from '../../main/contract/phones';
import { Phone } from '../network/phones/phone';
import { drawsFor } from '../support/stacked-shoe';
import { expect, ORGANISER_PIN, test } from '../support/kiosk';
import { openFairForPhones } from '../support/phone';

const CROWD = 41;
const NAMES = ['Ada', 'Ben', 'Bartholomew Featherstonehaugh', '李明', 'Zoë', 'Kofi', 'Mateo'];
const SPOTS = ['red', 'black', 'red', 'odd', 'dozen2', 'high', 'red', '17-20', 'column1', 'even'];

/** The kiosk's window becomes the big screen, with the desk unlocked behind it. */
async function gather(kiosk, game, settings = {}) {
  const link = await openFairForPhones(kiosk, {
    hostName: '127.0.0.1',
    settings: { fast: false, ...settings },
  });
  const organise = async (type, input) => {
    const reply = await kiosk.request(type, input);
    expect(reply, type).toMatchObject({ ok: true });
    return reply.result;
  };
  await organise('unlock', { role: 'organiser', pin: ORGANISER_PIN });
  await organise('room-set', { game, holds: true, betSeconds: 90, chooseSeconds: 90 });
  const phones = [];
  for (let at = 0; at < CROWD; at++) {
    const { playerId } = await organise('add-player', { name: NAMES[at] ?? `Player ${at}` });
    await organise('reissue-ticket', { playerId });
    const { ticketCode: code } = await organise('player-card', { playerId });
    const phone = new Phone(link);
    await phone.connect();
    await phone.do('phone-join', { by: 'ticket', code });
    await phone.do('join-room');
    phones.push(phone);
  }
  await kiosk.page.emulateMedia({ reducedMotion: 'no-preference' });
  await kiosk.page.evaluate(() => (location.hash = '#board'));
  await kiosk.page.reload();
  await kiosk.resize(1920, 1080);
  await organise('room-start');
  return { phones, organise, heading: kiosk.page.getByRole('heading', { level: 1 }) };
}

async function filmed({ cdp }, name, play) {
  if (!process.env.SCREENS) return play();
  let count = 0;
  const keep = ({ data, sessionId }) => {
    const file = `${name}-frame-${String(count++).padStart(4, '0')}.jpg`;
    writeFileSync(path.join(process.env.SCREENS, file), data, 'base64');
    setTimeout(() => cdp.send('Page.screencastFrameAck', { sessionId }).catch(() => {}), 250);
  };
  cdp.on('Page.screencastFrame', keep);
  await cdp.send('Page.startScreencast', { format: 'jpeg', maxWidth: 640 });
  await play();
  await cdp.send('Page.stopScreencast');
  cdp.off('Page.screencastFrame', keep);
}

test('one spin for a crowd @room', async ({ kiosk }) => {
  const { phones, organise, heading } = await gather(kiosk, 'roulette');
  await expect(heading).toHaveText('Place your bets');
  for (const [at, phone] of phones.entries()) {
    await phone.do('add-chip', { seat, spot: SPOTS[at % SPOTS.length], cents: at % 3 ? 500 : 100 });
    await phone.do('add-chip', { seat, spot: String(at % 4 ? (at * 7) % 37 : 7), cents: 100 });
  }
  await phones[2].do('add-chip', { seat, spot: '17', cents: 500 });
  await expect(kiosk.page.getByText(`${CROWD} players`)).toBeVisible();
  await kiosk.capture('stage-spin-bets');
  await kiosk.stackPocket('17');
  await filmed(kiosk, 'spin', async () => {
    await organise('room-next');
    await expect(heading).toHaveText('No more bets');
    await expect(kiosk.page.getByText('Who won most')).toBeHidden();
    await expect(heading).toHaveText('It is 17 black');
    await kiosk.page.waitForTimeout(1500);
  });
  await expect(kiosk.page.locator('.stage-winners li').first()).toHaveText(/^Barth.* \+\$169$/);
  await kiosk.capture('stage-spin-result');
  await organise('room-set', { loops: true });
  await organise('room-next');
  await expect(kiosk.page.locator('.moment')).toContainText('Biggest win so far');
  await kiosk.capture('stage-spin-moment');
  for (const phone of phones) phone.close();
});

test('one hand for a crowd, who go every way @room', async ({ kiosk }) => {
  const { phones, organise, heading } = await gather(kiosk, 'blackjack', {
    blackjack: { surrender: 'late', maxSplitHands: 4 },
  });
  const choose = async (pick, everyone = phones) => {
    await expect(heading).toHaveText('Make your choice');
    for (const [at, phone] of everyone.entries()) {
      await phone.do('view');
      const offered = phone.view.room.seats[0].choices.map(({ action }) => action);
      if (offered.length > 0) await phone.do('act', { seat, action: pick(at, offered) });
    }
  };
  for (const [at, phone] of phones.entries())
    await phone.do('add-chip', { seat, cents: [100, 500, 1000, 2500][at % 4] });
  await expect(kiosk.page.getByText(`${CROWD} players`)).toBeVisible();
  await kiosk.capture('stage-hand-bets');
  await kiosk.queueDraws(drawsFor(null, 8, '8s Ac 8h 5d 3c Kd 9h Qs Th'));
  await filmed(kiosk, 'deal', async () => {
    await organise('room-next');
    await expect(heading).toHaveText('Make your choice');
  });
  await choose((at) => (at % 5 ? 'decline' : 'insure'));
  await expect(heading).toHaveText('78% did not insure, 22% insured');
  await kiosk.capture('stage-hand-insurance');
  await organise('room-next');

  const ways = ['hit', 'stand', 'split', 'hit', 'double', 'hit', 'split', 'surrender'];
  await choose((at) => ways[at % ways.length], phones.slice(0, -1));
  await expect(kiosk.page.getByText('40 of 41 have chosen')).toBeVisible();
  await kiosk.capture('stage-hand-choosing');
  await organise('room-next');
  await expect(heading).toHaveText('37% hit, 26% split');
  await expect(kiosk.page.getByRole('row', { name: /Best play/ })).toHaveText(/^Split .*26%/);
  await expect(
    kiosk.page.getByText('1 ran out of time. 2 could not afford the best play.'),
  ).toBeVisible();
  await kiosk.capture('stage-hand-tally');
  await organise('room-next');

  await choose((at, offered) => (offered.includes('double') || at % 2 ? 'hit' : 'stand'));
  await expect(heading).toHaveText('How the room chose');
  await kiosk.capture('stage-hand-two-tallies');
  await filmed(kiosk, 'hand', async () => {
    while ((await kiosk.view()).room.progress.phase !== 'result') {
      if ((await kiosk.view()).room.progress.phase !== 'showing') await organise('room-next');
      await kiosk.page.waitForTimeout(1200);
    }
    await expect(heading).toHaveText(/^Dealer: /);
    await kiosk.page.waitForTimeout(1000);
  });
  await kiosk.capture('stage-hand-result');
  for (const phone of phones) phone.close();
});
