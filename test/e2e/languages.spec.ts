import { readFileSync, truncateSync } from 'node:fs';
import path from 'node:path';
import { ORGANISER_PIN } from '../support/kiosk';
import {
  expect,
  keepPhonesOnLoopback,
  SMALL_PHONE,
  stackForPhone,
  test,
  WITH_PHONES,
} from '../support/phone';
import { wordsIn } from '../support/words';

const cataloguesOn = (phone) =>
  phone.fetched.flatMap(({ url }) => /\/assets\/(de|es)-/.exec(url)?.[1] ?? []);

test(
  "a fair is in its organiser's language and money, and each phone in its owner's @slow",
  { tag: '@phones' },
  async ({ kiosk, openPhone }) => {
    await keepPhonesOnLoopback(kiosk);
    const { page } = await kiosk.launch({ args: WITH_PHONES, size: [1024, 768] });
    await kiosk.tap('Deutsch');
    kiosk.speak('de');
    await kiosk.tap('Charity night');
    await expect(kiosk.button('Charity night')).toContainText('1.000 €');
    await kiosk.type('üb');
    await kiosk.expectNothingClipped('first start');
    await kiosk.typeNewPin(ORGANISER_PIN);
    await kiosk.tap('Open the fair');
    await expect(page.getByRole('heading', { name: 'Üb', exact: true })).toBeVisible();
    const { link } = (await kiosk.request('join-link')).result;

    const ana = await openPhone(link, { ...SMALL_PHONE, locale: 'es-MX' });
    await expect(ana.page.locator('.emblem canvas')).toHaveCount(7);
    expect(cataloguesOn(ana)).toEqual(['es']);
    expect(ana.fetchedBytes).toBeLessThan(150_000);
    await ana.signUp('Ana');
    await ana.skipHelp();
    await stackForPhone(kiosk, 'Ts 6c 3h Kd');
    await ana.tap(ana.words('{amount} chip', { amount: '500 €' }).replace(/\s/g, ' '));
    await ana.tap('Deal', 'Hint');
    await expect(ana.page.getByRole('main')).toContainText(ana.words('Stand'));
    await ana.expectNothingClipped('a hint');

    // We have no Turkish, so this phone follows the fair, even when that changes.
    const emre = await openPhone(link, { ...SMALL_PHONE, locale: 'tr-TR' });
    await expect(emre.button(wordsIn('de')("I'm new"))).toBeVisible();
    expect(emre.fetchedBytes).toBeLessThan(150_000);
    await kiosk.arrange(['unlock', { role: 'organiser', pin: ORGANISER_PIN }]);
    await kiosk.tap('Settings');
    await kiosk.tap('Language');
    await expect(kiosk.button('Deutsch')).toHaveAttribute('aria-pressed', 'true');
    await kiosk.capture('settings-language');
    await kiosk.tap('English');
    kiosk.speak('en');
    await kiosk.tap('Points');
    await expect(emre.button("I'm new")).toBeVisible();
    await expect(ana.bar).toContainText(ana.words('{number} pts', { number: '500' }));
    await kiosk.tap('Lock');
    await kiosk.arrange(['practise', { seat: 3 }]);
    await kiosk.tap('100 pts chip');
    await kiosk.capture('points');
    expect((await kiosk.view()).table.seats[3].bets).toEqual([{ spot: 'circle', cents: 10_000 }]);

    // A page that starts in a fair of another language than its last follows the fair.
    await kiosk.arrange(
      ['unlock', { role: 'organiser', pin: ORGANISER_PIN }],
      ['change-settings', { changes: { language: 'es' } }],
    );
    await expect(page.locator('html')).toHaveAttribute('lang', /^es/);

    // A fair that will not open says why in the language that it had.
    await kiosk.app.close();
    const { file } = JSON.parse(readFileSync(path.join(kiosk.data, 'current.json'), 'utf8'));
    truncateSync(path.join(kiosk.data, 'fairs', file), 20_000);
    await kiosk.launch();
    await expect(kiosk.page.getByRole('main')).toContainText(
      wordsIn('es')("Play has stopped because the fair's file is damaged."),
    );
  },
);
