import { readFileSync } from 'node:fs';
import { answer, group, keyIn, rename, startDesign, step } from '../support/designer';
import { asOrganiser, CHROMEBOOK, expect, openFairForPhones, test } from '../support/phone';

test(
  'a team changes a template at the kiosk, and works out its hidden odds on a phone @slow',
  { tag: '@phones' },
  async ({ kiosk, openPhone }) => {
    const link = await openFairForPhones(kiosk, { settings: { designing: 'always' } });
    const odds = kiosk.page.getByRole('region', { name: 'Odds' });
    await kiosk.capture('designer-offer');
    await kiosk.tap('Design a game');
    await kiosk.capture('designer-door');
    const code = await startDesign(kiosk, 'Lucky dip', 'Owls');
    await expect(odds).toContainText(/Both gold.*1\/35 2\.86%/);
    await expect(odds).toContainText('House edge 15.93%');
    await expect(odds).toContainText(/Chance of going bust: \d/);
    await kiosk.capture('designer-pieces');

    await step(kiosk, 'Marbles marked gold', 'Less');
    await kiosk.tap('Prizes');
    const jackpot = kiosk.page.getByRole('region', { name: 'Both gold' });
    await expect(jackpot).toContainText('Nobody can win this');
    await kiosk.capture('designer-prizes');
    await kiosk.tap(kiosk.button('Wins if', jackpot));
    const numbers = group(kiosk, 'Winning numbers');
    await kiosk.tap(kiosk.button('1', numbers));
    await expect(kiosk.page.locator('.design-sentence')).toContainText('gold 1 or 2 times3/14');
    await kiosk.capture('designer-rule');
    await kiosk.tap('Done');
    await expect(odds).toContainText('This favours the player');
    await kiosk.tap('Undo', 'Undo', 'Try it', 'Play it 1,000 times');
    await expect(odds).toContainText('House edge 15.93%');
    await expect(kiosk.page.getByText('In 1,000 plays, players paid $2,000')).toBeVisible();
    await kiosk.capture('designer-trial');
    await kiosk.tap('Finish');
    await kiosk.capture('designer-finish');
    await kiosk.tap('Close');
    await asOrganiser(kiosk, 'change-settings', { changes: { hideAnswers: true } });

    const phone = await openPhone(link);
    const { page } = phone;
    await expect(phone.button('Design a game')).toBeVisible();
    expect(phone.fetchedBytes).toBeLessThan(150_000);
    await phone.captureIfKept('designer-offer');
    await phone.tap('Design a game');
    await expect(phone.button('Lucky dip')).toBeVisible();
    await phone.captureIfKept('designer-door');
    await phone.tap('We have a team code');
    await answer(phone, code.toLowerCase(), 'Open');
    await phone.captureIfKept('designer-pieces');
    await phone.tap('Prizes');
    await expect(page.locator('.chance')).toHaveCount(0);
    await phone.captureIfKept('designer-prizes');
    await phone.tap('Odds');
    for (const [question, keys] of [
      ['Chance of “Both gold”', '1/35'],
      ['Chance of “All one colour”', '15%'],
      ['Chance of “One of each”', '1/3'],
      ['Expected value', '−.32'],
    ]) {
      await phone.tap(new RegExp(`^${question}`));
      if (keys === '15%') await phone.captureIfKept('designer-keypad');
      await keyIn(phone, keys);
    }
    await phone.captureIfKept('designer-answers');
    await phone.tap('Mark our answers', 'Mark them');
    await expect(page.getByRole('region', { name: 'Your answers' })).toContainText('3 of 4 right');
    await page.getByRole('table').scrollIntoViewIfNeeded();
    await phone.capture('designer-odds');

    await phone.tap('Finish');
    await rename(phone, 'Name of the game', 'Shit dip');
    await expect(page.getByRole('alert')).toHaveText('Please choose other words.');
    await answer(phone, '<b>Deep dip</b>');
    await expect(phone.sheet('<b>Deep dip</b>')).toBeVisible();
    await phone.captureIfKept('designer-finish');
    const downloading = page.waitForEvent('download');
    await phone.tap('Save the game as a file');
    const file = await (await downloading).path();
    expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({ team: 'Owls', costCents: 200 });

    const other = await openPhone(link, CHROMEBOOK);
    await other.tap('Design a game');
    const choosing = other.page.waitForEvent('filechooser');
    await other.tap('Open a file');
    await (await choosing).setFiles(file);
    await expect(other.page.locator('.design-code')).not.toHaveText(code);
    await other.tap('We have written it down');
    await expect(other.sheet('<b>Deep dip</b>')).toContainText('Work it out first');
    await other.captureIfKept('designer-chromebook');
  },
);
