import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { cli } from '../support/command-line';
import { homeFor } from '../support/desk';
import { expect, ORGANISER_PIN, test } from '../support/kiosk';
import { tapAtPlace } from '../support/places';

const cardsOnTheTable = (page) =>
  page.locator('.cards').evaluateAll((hands) => hands.map((hand) => hand.ariaLabel));

test('a fair from the first tap, through a power cut, to the exported winners', async ({
  kiosk,
}) => {
  const { documents, env } = homeFor(kiosk);
  await kiosk.launch({ env });
  await expect(kiosk.page).toHaveTitle('Chance Fair');
  await kiosk.capture('set-up');
  await kiosk.type('Year 7b');
  await kiosk.typeNewPin(ORGANISER_PIN);
  await kiosk.tap('Open the fair');
  await expect(kiosk.page.getByRole('heading', { name: 'Year 7b', exact: true })).toBeVisible();
  await kiosk.capture('attract-empty');

  await kiosk.tap('Touch to play');
  await kiosk.capture('join');
  await kiosk.signUp('Ada');
  await kiosk.capture('lobby');
  await kiosk.tap('Blackjack', 'Tap to sit in seat 5', "I'm new");
  await kiosk.type('ada');
  await kiosk.tap('Next');
  await expect(kiosk.page.getByRole('alert')).toContainText('"Ada" is already taken');
  await kiosk.capture('name-taken');
  await kiosk.tap('Close');
  await kiosk.signUp('Ben', '4321');
  await expect(kiosk.seat(5)).toContainText('Ben $50');

  await test.step('Ada splits and doubles, and Ben has a natural', async () => {
    await kiosk.stackCards('8s As 6c 8d Kd Th 3c Tc 9d 9h');
    await tapAtPlace(kiosk, 5, '$5 chip', 'Ready');
    await expect(kiosk.seat(5)).toContainText('Ben $50 Ready');
    await tapAtPlace(kiosk, 4, '$10 chip', '$25 chip');
    await expect(kiosk.page.getByText('The most you can bet is $25.')).toBeVisible();
    await kiosk.capture('betting');
    await tapAtPlace(kiosk, 4, 'Ready');
    await expect(kiosk.cardsAt(5)).toContainText('Blackjack +$7.50');
    await kiosk.tap('Split');
    await expect(kiosk.cardsAt(4)).toContainText('11');
    await kiosk.capture('split');
    await kiosk.tap('Double');
    await expect(kiosk.cardsAt(4)).toContainText('17');
    await kiosk.tap('Stand');
    await expect(kiosk.seat(4)).toContainText('Ada $80');
    await expect(kiosk.seat(5)).toContainText('Ben $57.50');
    await kiosk.capture('results');
  });

  await test.step('Ada insures and Ben does not', async () => {
    await kiosk.stackCards('Ts 9s Ac 9c 7d Kh');
    for (const seat of [4, 5]) await tapAtPlace(kiosk, seat, 'Repeat', 'Ready');
    await expect(kiosk.seat(4)).toContainText('Your turn');
    await kiosk.tap('Insure');
    await expect(kiosk.seat(5)).toContainText('Your turn');
    await kiosk.capture('insurance');
    await kiosk.tap('No insurance');
    await expect(kiosk.seat(5)).toContainText('Ben $52.50');
    await expect(kiosk.seat(4)).toContainText('Ada $80');
  });

  await test.step('the power goes in mid-hand', async () => {
    await kiosk.stackCards('5s Td 9h 4d Qs Jh 2c');
    await tapAtPlace(kiosk, 4, '$5 chip', 'Ready');
    await tapAtPlace(kiosk, 5, '$1 chip', 'Ready');
    await kiosk.tap('Hit');
    await expect(kiosk.cardsAt(4)).toContainText('11');
    const before = await cardsOnTheTable(kiosk.page);
    expect(before).toEqual([
      '9 of hearts',
      '5 of spades, 4 of diamonds, 2 of clubs',
      '10 of diamonds, queen of spades',
    ]);

    await kiosk.kill();
    await kiosk.launch({ env });
    await expect(kiosk.seat(4)).toContainText('Ada $75 Your turn');
    await expect(kiosk.page.getByRole('group', { name: 'Controls' })).toContainText(
      'Ada Your turn',
    );
    await expect(kiosk.seat(5)).toContainText('Ben $51.50');
    expect(await cardsOnTheTable(kiosk.page)).toEqual(before);

    await kiosk.tap('Stand');
    await expect(kiosk.seat(5)).toContainText('Your turn');
    await kiosk.tap('Stand');
    await expect(
      kiosk.page.getByRole('img', { name: '9 of hearts, jack of hearts' }),
    ).toBeAttached();
    await expect(kiosk.seat(5)).toContainText('Ben $53.50');
  });

  await test.step('Ben leaves and comes back', async () => {
    await tapAtPlace(kiosk, 5, 'Leave');
    await expect(kiosk.seat(5)).toBeHidden();
    await kiosk.page.keyboard.press('Escape');
    await kiosk.tap('Tap to sit in seat 2', "I'm back");
    await kiosk.type('b');
    await kiosk.capture('sign-in');
    await kiosk.tap('Ben');
    await kiosk.typePin('1111');
    await expect(kiosk.page.getByRole('alert')).toContainText('That PIN is not right');
    await kiosk.capture('wrong-pin');
    // Closing goes back one step, with what was typed.
    await kiosk.tap('Close', 'Ben');
    await kiosk.typePin('4321');
    await expect(kiosk.seat(2)).toContainText('Ben $53.50');
  });

  await kiosk.tap('Leaders');
  const leaders = kiosk.page.getByRole('list', { name: 'Leaders' }).getByRole('listitem');
  await expect(leaders).toHaveText([/^1 Ada\s+\$75$/, /^2 Ben\s+\$53.50$/]);
  await kiosk.capture('leaders');
  await kiosk.tap('Close');

  await kiosk.unlock();
  await kiosk.tap('Close the fair', 'Close it', 'Export CSV', 'Save here');
  const saved = await kiosk.page.getByText(/^Saved .*\.csv/).textContent();
  expect(saved).toContain(documents);
  const rows = parse(readFileSync(/^Saved (.*\.csv)/.exec(saved)[1]), { bom: true, columns: true });
  expect(rows).toMatchObject([
    { Rank: '1', Name: 'Ada', Balance: '75.00', Rounds: '3', Prize: '1' },
    { Rank: '2', Name: 'Ben', Balance: '53.50', Rounds: '3', Prize: '2' },
  ]);
  expect(cli(['verify', '--data', kiosk.data]).status).toBe(0);

  const closed = kiosk.app.waitForEvent('close');
  await kiosk.tap('Quit').catch(() => undefined);
  await closed;
});
