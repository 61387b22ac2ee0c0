import { keepPicture } from '../support/keeping';
import { expect, test } from '../support/kiosk';
import { monitorsFor } from '../support/monitors';
import { asOrganiser } from '../support/phone';

test('a long shot is cheered at its table, and only then by the projector; a frozen board keeps still @slow', async ({
  kiosk,
}) => {
  const monitors = await monitorsFor(kiosk);
  const spin = async (pocket, ...bets) => {
    await kiosk.arrange(...bets.map(([spot, cents], seat) => ['add-chip', { seat, spot, cents }]), [
      'ready',
      { seat: 1 },
    ]);
    await kiosk.stackPocket(pocket);
    await kiosk.tap(kiosk.button('Ready', kiosk.seat(1)).or(kiosk.button('Spin', kiosk.seat(1))));
  };
  try {
    await kiosk.launch({ args: [], env: monitors.env });
    await kiosk.openFair({
      players: ['Ada', 'Ben'],
      game: 'roulette',
      settings: { lengthMinutes: 1 },
    });
    const opened = kiosk.app.waitForEvent('window');
    await monitors.plugIn();
    const board = await opened;
    await expect(board.getByRole('listitem')).toHaveText([/=1 Ada/, /=1 Ben/]);

    await expect(board.getByRole('complementary', { name: 'Last minute' })).toBeVisible();
    await keepPicture(board, 'board-last-minute');
    await asOrganiser(kiosk, 'extend-fair', { minutes: 20 });

    // A moment lasts only seconds, so the page keeps a list of them.
    await board.evaluate(() => {
      const told = (window.told = new Set());
      const note = () => told.add(document.querySelector('.moment')?.textContent);
      new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
    });
    const told = () => board.evaluate(() => [...window.told].filter(Boolean));

    await spin('17', ['17', 200], ['red', 500]);
    await expect(kiosk.page.locator('.cheer')).toHaveText('What a win! Ada +$70');
    await expect(kiosk.seat(2).getByRole('img', { name: '2nd, $75 behind 1st' })).toBeVisible();
    await expect.poll(told).toEqual(['Biggest win so far Ada +$70', 'New leader Ada $120']);
    await keepPicture(board, 'board-leader', 1300);

    await asOrganiser(kiosk, 'change-settings', { changes: { freezeMinutes: 30 } });
    await expect(board.getByText('The board is frozen')).toBeVisible();
    await spin('5', ['red', 100], ['5', 500]);
    await expect(kiosk.page.locator('.cheer')).toHaveText('What a win! Ben +$175');
    await expect(
      kiosk.seat(2).getByRole('img', { name: '2nd when the board froze' }),
    ).toBeVisible();
    await expect(board.getByRole('main')).not.toContainText('$175');
  } finally {
    await kiosk.kill();
    monitors.stop();
  }
});

test('a 4:3 display is filled, and what lies at its edges takes a touch', async ({ kiosk }) => {
  await kiosk.launch({ size: [1024, 768] });
  await kiosk.openFair({ players: ['Ada'] });
  await expect
    .poll(() => kiosk.page.locator('#stage').boundingBox())
    .toEqual({ x: 0, y: 0, width: 1024, height: 768 });
  expect((await kiosk.button('Staff').boundingBox()).y).toBeLessThan(2);
  await kiosk.unlock();
  await kiosk.capture('desk-tall');
  await kiosk.tap('Lock');
  await expect(kiosk.seat(1)).toContainText('Ada');
});
