import { expect, test } from '../support/kiosk';

test('replies and pushes reach the screen in the order that main sent them', async ({ kiosk }) => {
  await kiosk.launch();
  await kiosk.openFair();
  const heard = await kiosk.page.evaluate(async () => {
    const heard = [];
    const send = (type) => window.fair.send({ id: crypto.randomUUID(), type, input: {} });
    window.fair.listen(({ topic }) => topic === 'link' && heard.push('push'));
    // Main answers the first, and then pushes because of the second.
    const pair = () => [send('view').then(() => heard.push('reply')), send('cancel-joining')];
    await Promise.all(Array.from({ length: 100 }, pair).flat());
    return heard;
  });
  expect(heard.join(' ')).toBe(Array(100).fill('reply push').join(' '));
});

test('a card that the table already shows is not dealt again', async ({ kiosk }) => {
  await kiosk.launch();
  await kiosk.openFair({ players: ['Ada'] });
  await kiosk.stackCards('5s 9h 4d Jh 2c 3c');
  await kiosk.tap('$5 chip', 'Ready');
  await expect(kiosk.button('Hit')).toBeEnabled();
  await kiosk.page.evaluate(() => {
    const hand = () => [...document.querySelectorAll('.cards')].at(-1).ariaLabel;
    window.handsSeen = new Set();
    const watched = { subtree: true, attributes: true, childList: true };
    new MutationObserver(() => window.handsSeen.add(hand())).observe(document.body, watched);
  });

  // As when a booth's link comes back: news of the table, then the answer to a tap sent again.
  const { update } = await kiosk.request('act', { seat: 0, action: 'hit' });
  const browserWindow = await kiosk.app.browserWindow(kiosk.page);
  await browserWindow.evaluate(({ webContents }, update) => {
    for (const each of [{ events: [], view: update.view }, update])
      webContents.send('push', { topic: 'update', update: each });
  }, update);
  await expect(kiosk.cardsAt(1)).toContainText('11');
  await kiosk.tap('Hit');
  await expect(kiosk.cardsAt(1)).toContainText('14');

  expect(await kiosk.page.evaluate(() => [...window.handsSeen])).toEqual([
    '5 of spades, 4 of diamonds, 2 of clubs',
    '5 of spades, 4 of diamonds, 2 of clubs, 3 of clubs',
  ]);
});
