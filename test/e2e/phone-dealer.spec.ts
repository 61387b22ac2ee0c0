import { asOrganiser, expect, openFairForPhones, test } from '../support/phone';

test(
  "a volunteer's phone deals real cards, runs a real wheel and is the cashier",
  { tag: ['@phones', '@dealer'] },
  async ({ kiosk, openPhone }) => {
    await openFairForPhones(kiosk);
    const { link } = await asOrganiser(kiosk, 'invite-device', {
      name: 'Mr Okafor',
      capCents: 20_000,
    });
    const phone = await openPhone(link);
    const { page } = phone;
    const main = page.getByRole('main');
    await expect(phone.bar).toContainText('Mr Okafor');
    await phone.tap('Games');
    await phone.captureIfKept('dealer-ways');
    await phone.tap('Real cards, quick', 'Seat a player');
    await phone.answer('A few letters', 'Ada', 'New player');
    await phone.tap('Yes, sign up', '$10 chip');
    await phone.captureIfKept('dealer-bets');
    await phone.tap('Lock bets', 'Win');
    await phone.capture('dealer-quick');
    await phone.tap('Confirm');
    await expect(main).toContainText('$60');
    await expect(phone.bar).toContainText('Paid out $10 of $200');

    await phone.tap('Games', 'Real cards, guided', /^Ada/, '$5 chip', 'Lock bets');
    const prompt = page.getByRole('status', { name: 'Next' });
    for (const [rank, next] of [
      ['K', 'Your own card'],
      ['9', 'Card for Ada'],
      ['7', 'Ask Ada'],
    ]) {
      await phone.tap(rank);
      await expect(prompt).toContainText(next);
    }
    await phone.captureIfKept('dealer-guided');
    await phone.tap('Stand');
    await expect(prompt).not.toContainText('Ask Ada');
    await phone.tap('Q');
    await phone.captureIfKept('dealer-guided-end');
    await phone.tap('Confirm');
    await expect(main).toContainText('$55');

    await phone.tap('Seat a player');
    await phone.answer('A few letters', 'Bo', 'New player');
    await phone.tap('Yes, sign up');
    await expect(main.getByRole('listitem')).toHaveText([/^Ada/, /^Bo/]);

    await phone.tap('Games', 'A real wheel', /^Ada/);
    const upright = page.viewportSize();
    await page.setViewportSize({ width: 1180, height: 740 });
    await expect(page.getByRole('group', { name: 'Betting layout' })).toBeInViewport({
      ratio: 0.99,
    });
    await page.setViewportSize(upright);
    await phone.touchSpot('Number 8');
    await phone.captureIfKept('dealer-layout');
    await phone.tap('Lock bets', '8 black');
    await expect(page.getByRole('list', { name: 'Payouts' })).toContainText('Win +$35');
    await phone.captureIfKept('dealer-wheel');
    await phone.tap('Confirm', 'Cashier', 'Find a player');
    await phone.answer('A few letters', 'Ad', 'Ada');
    await phone.tap('2', '0');
    await phone.capture('dealer-cashier');
    await phone.tap('Confirm');
    await expect(main).toContainText('Ada bought $20 of chips, and now has $70.');

    // Ada's balance falls while she is being served.
    await phone.tap('Find a player');
    await phone.answer('A few letters', 'Ad', 'Ada');
    await phone.tap('2', '0');
    const [{ playerId }] = await asOrganiser(kiosk, 'find-players', { name: 'Ada' });
    await asOrganiser(kiosk, 'adjust-balance', { playerId, cents: -6000, reason: 'A test' });
    await expect(main.locator('.customer')).toHaveText('Ada $10');
    await expect(phone.button('Confirm')).toBeDisabled();
    await phone.captureIfKept('dealer-cashier-short');

    const { devices } = await asOrganiser(kiosk, 'list-phones');
    await asOrganiser(kiosk, 'end-phone', { phoneId: devices[0].phoneId });
    await expect(page.getByText('The organiser signed this phone out.')).toBeVisible();
  },
);
