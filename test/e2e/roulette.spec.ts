import { stalePixels } from '../support/canvas';
import { cli } from '../support/command-line';
import { expect, test } from '../support/kiosk';
import { dragChip, pointAtPlace, tapAtPlace } from '../support/places';
import { spotsOnScreen } from '../support/roulette';

test('two players bet, the power goes in mid-spin, and they are paid once', async ({ kiosk }) => {
  await kiosk.launch({ motion: true });
  await kiosk.openFair({ players: ['Ada', 'Ben'], settings: { fast: false } });
  await kiosk.tap('Change game', 'Roulette');
  await expect(kiosk.page.getByRole('main', { name: 'roulette table' })).toBeVisible();
  const at = await spotsOnScreen(kiosk);

  await test.step('sliding corrects the aim, and lifting places the chip', async () => {
    await kiosk.touch('touchStart', at['14']);
    await expect(kiosk.page.locator('.aim-words')).toHaveText(
      'Number 14 Pays 35 to 1 · wins 2.6% of spins',
    );
    await kiosk.touch('touchEnd');
    await kiosk.touch('touchStart', await pointAtPlace(kiosk, 1, '$1 chip'));
    await kiosk.touch('touchMove', at['14']);
    await expect(kiosk.page.locator('.carried-words')).toHaveText('Ada Number 14 Pays 35 to 1');
    await kiosk.touch('touchMove', at['16-17-19-20']);
    await expect(kiosk.page.locator('.carried-words')).toContainText('Pays 8 to 1');
    const lit = await kiosk.page
      .locator('.covered')
      .evaluateAll((cells) => cells.map((cell) => cell.dataset.cell));
    expect(lit).toEqual(['16', '17', '19', '20']);
    await kiosk.touch('touchEnd');
    await expect(kiosk.seat(1)).toContainText('Bet $1');
  });

  await dragChip(kiosk, 1, '$10 chip', at['17']);
  await expect(kiosk.seat(1)).toContainText('At most $5 on one spot');
  await dragChip(kiosk, 1, '$10 chip', at.odd);
  await expect(kiosk.seat(1)).toContainText('Bet $11');
  await tapAtPlace(kiosk, 1, 'Undo');
  await dragChip(kiosk, 1, '$5 chip', at.red);
  await expect(kiosk.seat(1)).toContainText('Bet $6');
  await tapAtPlace(kiosk, 1, 'Ready');
  await dragChip(kiosk, 2, '$5 chip', at['17']);
  await expect(kiosk.seat(2)).toContainText('Bet $5');
  await test.step('drawing only what changed leaves nothing of a chip that was taken back', async () => {
    expect(await stalePixels(kiosk.page)).toBe(0);
  });
  await kiosk.stackPocket('17');
  await tapAtPlace(kiosk, 2, 'Ready');

  await expect(kiosk.page.getByText('No more bets')).toBeVisible();
  const shown = await kiosk.page.getByRole('main').innerText();
  await kiosk.kill();
  expect(shown.match(/\$50\b/g)).toHaveLength(2);
  expect(shown).not.toMatch(/17|225|Win/);

  await kiosk.launch({ motion: true });
  await expect(kiosk.seat(1)).toContainText('Ada $53');
  await expect(kiosk.seat(2)).toContainText('Ben $225');
  await expect(kiosk.page.getByRole('status', { name: 'Winning number' })).toHaveText('17 black');
  expect(cli(['verify', '--data', kiosk.data]).stdout).toContain('Rounds settled again: 1.');

  await test.step('a whole spin, with the bets repeated', async () => {
    await kiosk.stackPocket('00');
    for (const seat of [1, 2]) await tapAtPlace(kiosk, seat, 'Repeat', 'Ready');
    await expect(kiosk.seat(2)).toContainText('Ben $220');
    await expect(kiosk.seat(1)).toContainText('Lose −$6');
    await expect(
      kiosk.page.getByRole('list', { name: 'Recent numbers' }).getByRole('listitem'),
    ).toHaveText(['00', '17']);
    await kiosk.capture('roulette-result');
  });

  await kiosk.tap('How to play');
  await expect(kiosk.page.getByRole('row', { name: /Top line/ })).toContainText('6 to 113.2%7.89%');
  await expect(kiosk.page.getByText('The wheel has no memory')).toBeVisible();
  await kiosk.capture('how-to-roulette');
});

for (const wheel of ['double-zero', 'single-zero']) {
  test(`a touch reaches every spot of the ${wheel} layout at 1366x768 @slow`, async ({ kiosk }) => {
    await kiosk.launch({ size: [1366, 768] });
    const settings = { roulette: { wheel }, startingCents: 20_000, rouletteMaxCents: 20_000 };
    await kiosk.openFair({ players: ['Ada'], settings, game: 'roulette' });
    const at = await spotsOnScreen(kiosk);
    await kiosk.tap('$1 chip');
    for (const point of Object.values(at)) await kiosk.tapAt(point);
    await expect(kiosk.seat(1)).toContainText(`Bet $${Object.keys(at).length}`);
    const { bets } = (await kiosk.view()).table.seats[0];
    expect(bets).toEqual(Object.keys(at).map((spot) => ({ spot, cents: 100 })));
  });
}
