import { ORGANISER_PIN } from '../support/kiosk';
import {
  asOrganiser,
  CHROMEBOOK,
  expect,
  keepPhonesOnLoopback,
  openFairForPhones,
  SMALL_PHONE,
  stackForPhone,
  test,
  WITH_PHONES,
} from '../support/phone';

test(
  'a newcomer joins, learns, and plays both games on a small phone',
  { tag: '@phones' },
  async ({ kiosk, openPhone }) => {
    const phone = await openPhone(
      await openFairForPhones(kiosk, { players: ['Ben'] }),
      SMALL_PHONE,
    );
    const { page } = phone;
    await expect(page.locator('.emblem canvas')).toHaveCount(7);
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await phone.capture('join');
    expect(phone.fetchedBytes).toBeLessThan(150_000);

    await phone.signUp('Ada');
    await expect(phone.sheet('How to play blackjack')).toContainText('You have 13');
    await phone.captureIfKept('first-hand');
    await phone.tap('Hit', 'Stand', 'Got it');
    await phone.tap('$5 chip');
    await phone.captureIfKept('bet');
    await stackForPhone(kiosk, '8s 6c 8h Kd Qh 3d Jc 9s');
    await phone.tap('Deal', 'Hint');
    await expect(page.getByRole('main')).toContainText('Split.');
    await phone.capture('hint');
    expect(phone.fetchedBytes).toBeLessThan(700_000);
    const urls = phone.fetched.map(({ url }) => url);
    expect(urls).toEqual([...new Set(urls)]);
    expect(urls.filter((url) => /\.wav|howler/.test(url))).toEqual([]);
    if (process.env.SCREENS) {
      await phone.tap('Full chart');
      await phone.capture('chart');
      await phone.tap('Close');
    }
    await phone.tap('Split');
    await expect(phone.cards.first()).toContainText('18');
    await phone.tap('Stand');
    await expect(phone.cards.last()).toContainText('11');
    await phone.tap('Double');
    await expect(phone.bar).toContainText('$65');
    await expect(phone.bar).toContainText('1st of 2');
    await phone.captureIfKept('split');
    await phone.tap('$1 chip');
    await expect(phone.cards).toBeEmpty();
    await phone.captureIfKept('next-bet');
    await phone.tap('Undo');
    await expect(page.getByRole('main')).toContainText('$1 to $25');
    await expect(phone.cards).toBeEmpty();

    await phone.tap('How to play', 'All the rules');
    await expect(phone.sheet('The rules of blackjack')).toContainText('the house gains');
    await phone.captureIfKept('rules');
    await phone.tap('Close', 'Games');
    await phone.captureIfKept('games');
    await phone.tap('Roulette');
    await expect(phone.sheet('How to play roulette')).toContainText('7.89%');
    await phone.captureIfKept('roulette-help');
    await phone.skipHelp();
    await phone.touchSpot('Number 17');
    await phone.tap('Corner');
    await phone.touchSpot('Corner 16, 17, 19, 20');
    await phone.tap('$5 chip');
    await phone.touchSpot('Red');
    await phone.tap('Split');
    await expect(phone.button('Spin')).toContainText('Bet $7');
    await phone.capture('roulette');
    await kiosk.stackPocket('17');
    await phone.tap('Spin');
    await expect(phone.bar).toContainText('$103');
    await expect(page.getByRole('main')).toContainText('Win +$38');
    await phone.captureIfKept('roulette-won');

    await phone.tap('History');
    await expect(page.getByRole('list', { name: 'Entries' })).toContainText('+$15');
    await phone.captureIfKept('history');
    await phone.tap(/^Blackjack/);
    await expect(phone.sheet(/^Round/)).toContainText('You staked $15. Result: +$15.');
    await phone.captureIfKept('replay');
    await page.goBack();
    await phone.tap('Good or lucky?');
    await expect(page.locator('.lesson-chart svg')).toBeVisible();
    await expect(phone.sheet('Your rounds')).toContainText('From $50 to $103');
    await phone.captureIfKept('luck');
    await phone.tap('Close', 'More', 'Sound');
    await expect.poll(() => phone.fetched.some(({ url }) => url.endsWith('.wav'))).toBe(true);
  },
);

test(
  'practice, approval, pausing and the ceremony reach a Chromebook @slow',
  { tag: '@phones' },
  async ({ kiosk, openPhone }) => {
    const link = await openFairForPhones(kiosk, {
      players: ['Ben', 'Cy'],
      settings: { coach: 'odds', prizeCount: 1 },
    });
    await asOrganiser(kiosk, 'change-phones', { approval: true });
    const phone = await openPhone(new URL(link).origin, CHROMEBOOK);
    const { page } = phone;
    await phone.tap("Type the fair's code");
    await phone.answer('The code on the big screen', new URL(link).pathname.slice(1), 'Next');
    await expect(phone.button('Just practise')).toBeVisible();
    await phone.captureIfKept('join-wide');
    await phone.tap('Just practise');
    await phone.skipHelp();
    await stackForPhone(kiosk, 'Ks 6c Qh Kd 4s');
    await phone.tap('$10 chip', 'Deal');
    await expect(phone.cards).toContainText('20');
    await phone.capture('hand-wide');
    await phone.tap('Hit');
    await expect(page.getByRole('main')).toContainText('Stand was best');
    await phone.tap('Games', 'Stop practising');

    await phone.signUp('Ada');
    await expect(page.getByText('Nearly there, Ada')).toBeVisible();
    const { waiting } = await asOrganiser(kiosk, 'list-phones');
    await asOrganiser(kiosk, 'answer-phone', { phoneId: waiting[0].phoneId, approve: true });
    await phone.tap('Games', 'Roulette');
    await phone.skipHelp();
    await phone.touchSpot('Black');
    await kiosk.stackPocket('17');
    await phone.tap('Spin');
    await expect(phone.bar).toContainText('$51');
    await expect(page.getByRole('list', { name: 'Leaders' })).toContainText(/1\s*Ada/);
    await phone.captureIfKept('roulette-wide');

    await asOrganiser(kiosk, 'pause-fair');
    await expect(page.getByText('The fair is paused.')).toBeVisible();
    await asOrganiser(kiosk, 'close-fair');
    await expect(page.getByText('Thank you for playing!')).toBeVisible();
    await asOrganiser(kiosk, 'finalise');
    await expect(page.getByText('The results are final.')).toBeVisible();
    expect(await page.getByText('was signed out').count()).toBe(0);
    await asOrganiser(kiosk, 'reveal', { shown: 1 });
    await expect(phone.sheet('Congratulations!')).toContainText('That is you!');
    await phone.captureIfKept('ceremony');
  },
);

test(
  'before the fair opens, nobody is asked for a PIN in vain, and a ticket waits for its table @slow',
  { tag: '@phones' },
  async ({ kiosk, openPhone }) => {
    await keepPhonesOnLoopback(kiosk);
    await kiosk.launch({ args: WITH_PHONES });
    await kiosk.arrange(['set-up', { name: 'Chance Fair', pin: ORGANISER_PIN, open: false }]);
    const { playerId } = await asOrganiser(kiosk, 'add-player', { name: 'Ada' });
    await asOrganiser(kiosk, 'reissue-ticket', { playerId });
    const [{ code }] = await kiosk.query('SELECT code FROM tickets');
    await expect.poll(async () => (await kiosk.request('join-link')).result).toBeTruthy();

    const phone = await openPhone((await kiosk.request('join-link')).result.link);
    await expect(phone.button("I'm new")).toBeDisabled();
    await phone.tap('I have a ticket');
    await phone.answer('The code on your ticket', code, 'Play');
    await expect(phone.page.getByText('The fair opens soon.')).toBeVisible();
    await phone.captureIfKept('early');
    await phone.tap('Design a game');
    await expect(phone.button('Lucky dip')).toBeVisible();
    await asOrganiser(kiosk, 'open-fair');
    await phone.tap('Close');
    await expect(phone.sheet('How to play blackjack')).toBeVisible();
  },
);
