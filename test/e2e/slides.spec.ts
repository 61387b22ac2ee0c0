import { cli } from '../support/command-line';
import { keepPicture } from '../support/keeping';
import { expect, ORGANISER_PIN, test } from '../support/kiosk';
import { monitorsFor } from '../support/monitors';

test('the slides step by touch and by clicker, fit the screen, and outlast the desk @slow', async ({
  kiosk,
}) => {
  cli([
    'demo',
    '--data',
    kiosk.data,
    ...'--players 12 --rounds 90 --seed 1 --no-stalls'.split(' '),
  ]);
  await kiosk.launch();
  await kiosk.arrange(
    ['set-up', { name: 'Chance Fair', pin: ORGANISER_PIN, open: false }],
    ['unlock', { role: 'organiser', pin: ORGANISER_PIN }],
  );
  await kiosk.tap('Debrief', 'Show the slides');
  const show = kiosk.page.getByRole('dialog', { name: 'Slides' });
  const link = (name) => show.getByRole('link', { name });
  await kiosk.tap(link(/Lesson 2/));
  await kiosk.tap(link('Next'));
  await expect(show).toContainText('After 90 rounds');
  await kiosk.tap(link('1,000 times as long'));
  await expect(show).toContainText('up to 90,000 rounds');
  await kiosk.capture('lesson-slides');
  // The desk would lock itself after two minutes. Its button is out of reach under the slides.
  await kiosk.page.locator('.desk button', { hasText: /^\s*Lock/ }).dispatchEvent('click');
  await expect(kiosk.page.locator('.desk')).toHaveCount(0);
  await kiosk.page.keyboard.press('PageUp');
  await expect(show).toContainText('up to 900 rounds');

  await kiosk.tap(link('All lessons'));
  const slide = show.locator('.slide');
  for (let index = 0; index === 0 || (await link('Next').count()) > 0; index++) {
    await kiosk.page.keyboard.press('PageDown');
    await expect(slide).toHaveId(`slide-${index + 1}`);
    const spills = await slide.evaluate((slide) =>
      [...slide.querySelectorAll('.body, .exhibits')].some(
        (box) => box.scrollHeight > box.clientHeight + 4 || box.scrollWidth > box.clientWidth + 4,
      ),
    );
    expect(spills, await slide.textContent()).toBe(false);
  }
  await kiosk.tap('Close');
  await expect(show).toBeHidden();
});

test('a projector follows the slides, even if plugged in late, and then goes back to the leaders @slow', async ({
  kiosk,
}) => {
  cli(['demo', '--data', kiosk.data, ...'--players 4 --rounds 20 --seed 1 --no-stalls'.split(' ')]);
  const monitors = await monitorsFor(kiosk);
  try {
    await kiosk.launch({ args: [], env: monitors.env });
    await kiosk.arrange(
      ['set-up', { name: 'Chance Fair', pin: ORGANISER_PIN, open: false }],
      ['unlock', { role: 'organiser', pin: ORGANISER_PIN }],
    );
    await kiosk.tap('Debrief', 'Show the slides');
    await kiosk.tap(kiosk.page.getByRole('link', { name: /Lesson 2/ }));
    const opened = kiosk.app.waitForEvent('window');
    await monitors.plugIn();
    const board = await opened;
    await expect(board.getByRole('heading')).toHaveText('The law of large numbers');
    await kiosk.page.keyboard.press('PageDown');
    await expect(board.getByRole('heading')).toHaveText('Play the fair on');
    await keepPicture(board, 'board-slide');
    await kiosk.tap('Close');
    await expect(board.getByRole('list', { name: 'Leaders' })).toBeVisible();
  } finally {
    await kiosk.kill();
    monitors.stop();
  }
});
