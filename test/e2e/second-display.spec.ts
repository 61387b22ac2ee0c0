import { keepPicture } from '../support/keeping';
import { expect, ORGANISER_PIN, test } from '../support/kiosk';
import { monitorsFor } from '../support/monitors';

const NAMES = [
  'Ada',
  'Bartholomew Featherstonehaugh-Cholmondel',
  '李明',
  'Dee',
  'Eve',
  'Flo',
  'Gus',
];

test('the leaderboard takes a second display, outlives its unplugging, and joins the ceremony @slow', async ({
  kiosk,
}) => {
  const monitors = await monitorsFor(kiosk);
  const plugIn = async () => {
    const opened = kiosk.app.waitForEvent('window');
    await monitors.plugIn();
    return opened;
  };
  try {
    await kiosk.launch({ args: [], env: monitors.env });
    await kiosk.openFair({ players: NAMES, settings: { prizeCount: 3 } });
    await kiosk.arrange(
      ['unlock', { role: 'organiser', pin: ORGANISER_PIN }],
      ['set-class', { playerId: 5, className: '7B' }],
    );
    const give = (playerId, cents) =>
      kiosk.request('adjust-balance', { playerId, cents, reason: 'A test' });
    for (const [place, playerId] of [4, 5, 6].entries()) await give(playerId, 3000 - 750 * place);

    let board = await plugIn();
    const leader = () => board.getByRole('listitem').first();
    await expect(leader()).toHaveText(/^1 Ada\s+\$80$/);
    await expect(board.getByRole('timer')).toHaveText(/^1:5\d:\d\d left$/);
    const window = await kiosk.app.browserWindow(board);
    if (monitors.env.DISPLAY) {
      await expect
        .poll(() => window.evaluate((own) => own.getBounds()))
        .toEqual(monitors.projector);
      // A scanner types into the window that has the focus.
      const booth = await kiosk.app.browserWindow(kiosk.page);
      await expect.poll(() => booth.evaluate((own) => own.isFocused())).toBe(true);
    }
    await keepPicture(board, 'board');

    await kiosk.tap(/classes/i, '7B');
    await expect(leader()).toContainText('Bartholomew');
    await kiosk.capture('desk-rooms-class');
    await kiosk.request('narrow-board', { className: null });

    await give(6, 5000);
    await kiosk.request('pause-fair');
    await expect(leader()).toContainText('李明');
    await expect(board.getByRole('timer')).toContainText('Paused');
    const closing = { id: 'from the board', type: 'close-fair', input: {} };
    expect(await board.evaluate((request) => window.fair.send(request), closing)).toMatchObject({
      code: 'forbidden',
    });

    const closed = board.waitForEvent('close');
    await monitors.unplug();
    await closed;
    await kiosk.arrange(['close-fair'], ['finalise'], ['reveal', { shown: 1 }]);

    board = await plugIn();
    const place = (name) => board.getByRole('region', { name });
    await expect(place('Third prize')).toContainText('Bartholomew');
    await expect(place('First prize')).not.toContainText('李明');
    await kiosk.request('reveal', { shown: 3 });
    await expect(place('First prize')).toContainText('李明 $115');
    await keepPicture(board, 'board-ceremony');
  } finally {
    await kiosk.kill();
    monitors.stop();
  }
});
