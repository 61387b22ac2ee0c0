import { designByTouch, openStallPage } from '../support/designer';
import { turnTo } from '../support/desk';
import { expect, openFairForPhones, test } from '../support/phone';

test(
  "a team's game goes from a blank design through approval and a bust float to its stall's page",
  { tag: '@phones' },
  async ({ kiosk, openPhone }) => {
    const link = await openFairForPhones(kiosk, { settings: { designing: 'always' } });
    const team = await openPhone(link);
    const code = await designByTouch(team, { name: 'Lucky six', prize: 8 });

    await kiosk.unlock();
    await turnTo(kiosk, 'Stalls');
    await expect(kiosk.button('Lucky six')).toContainText('Edge −33.3%');
    await kiosk.capture('stalls-to-approve');
    await kiosk.tap('Lucky six', 'Approve', '$50', '1', '0', 'OK');
    await kiosk.capture('stall-approval');
    await kiosk.tap('Approve and open');
    await kiosk.capture('stall-second-yes');
    await kiosk.tap('Approve it anyway');
    const card = kiosk.page.getByRole('dialog', { name: 'Lucky six', exact: true });
    await expect(card).toContainText('it has $10');

    // As from the game's poster.
    const phone = await openPhone(`${link}#g=1`);
    const stall = phone.page.getByRole('main');
    await phone.signUp('Ada');
    await expect(phone.sheet('How to play Lucky six')).toContainText('16.7%');
    await phone.captureIfKept('stall-help');
    await phone.tap('Close');
    await phone.tap(
      phone.button('More', phone.page.getByRole('group', { name: 'Stake' })),
      'Play for $2',
    );
    await expect(phone.page.getByText('The stall could not pay the top prize')).toBeVisible();
    await kiosk.queueDraws([2, 5]);
    await phone.tap('Less', 'Play for $1');
    await expect(stall.getByRole('img', { name: 'Dice: 3.' })).toBeVisible();
    await expect(phone.bar).toContainText('$49');
    await phone.tap('Play for $1');
    await expect(stall).toContainText('Winner pays $8');
    await expect(phone.page.getByText('This stall has gone bust.')).toBeVisible();
    await expect(phone.bar).toContainText('$56');
    await phone.captureIfKept('stall-bust');
    await expect(card).toContainText('It has gone bust, with $4.');
    await kiosk.capture('stall-card');

    const report = await openStallPage(team, code);
    await expect(report).toContainText('−$6');
    await team.captureIfKept('stall-page');
  },
);
