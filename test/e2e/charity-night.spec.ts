import { expectSoundBooks } from '../support/dealer-kiosk';
import { homeFor } from '../support/desk';
import { keepFile } from '../support/keeping';
import { expect, ORGANISER_PIN, PLAYER_PIN, test } from '../support/kiosk';
import { textOfPdf } from '../support/pdf';
import { putPicturesIn } from '../support/pictures';

test('a charity night in German and euros, from first start to the draw', async ({ kiosk }) => {
  const { documents, env } = homeFor(kiosk);
  putPicturesIn(documents);
  await kiosk.launch({ env });
  const role = (kind, name) => kiosk.page.getByRole(kind, { name: kiosk.words(name), exact: true });
  const write = async (text) => {
    await kiosk.page.getByRole('textbox').fill(text);
    await kiosk.tap('Save');
  };
  const openCharity = () =>
    kiosk.tap(kiosk.button('Charity', role('navigation', "Organiser's desk")));

  await kiosk.tap('Deutsch');
  kiosk.speak('de');
  await kiosk.tap('Charity night');
  await kiosk.typeNewPin(ORGANISER_PIN);
  await kiosk.tap('Prepare first');
  await openCharity();
  await kiosk.tap('Say what it is for');
  await write('Für ein neues Rettungsboot');
  await kiosk.tap(role('button', kiosk.words('Raffle prize {prize}', { prize: 1 })));
  await write('Präsentkorb');
  await kiosk.tap('Add a logo', 'cut.png');
  await expect(kiosk.page.getByRole('alert')).toHaveText(
    kiosk.words('{name} is damaged, and cannot be shown. Try another copy.', { name: 'cut.png' }),
  );
  await kiosk.tap('Add a logo', 'huge.gif');
  await expect(kiosk.page.getByRole('alert')).toContainText(/huge\.gif .* 100 /);
  await kiosk.capture('charity-refused');
  await kiosk.tap('Add a logo', 'lifeboat.svg', 'Add a sponsor', 'garage.png');
  await expect(role('img', 'garage')).toHaveJSProperty('naturalWidth', 720);
  await kiosk.capture('charity-page');

  await kiosk.arrange(
    ['open-fair'],
    ...['Ada', 'Ben', 'Cem'].map((name, seat) => ['sign-up', { name, pin: PLAYER_PIN, seat }]),
    ...[0, 1, 2].map((seat) => ['leave', { seat }]),
    ['unlock', { role: 'dealer', pin: ORGANISER_PIN }],
  );
  await kiosk.tap('Cashier', 'Find a player', 'Ada', /^10\s€/, 'Paid in cash');
  await expect(role('region', 'Player')).toContainText(/Ada .*10\s€.*2\.000\s€/);
  await kiosk.tap('Find a player', 'Ben', /^20\s€/);
  await kiosk.capture('charity-top-up');
  const byCard = await kiosk.middleOf(kiosk.button('Paid by card'));
  for (let tap = 0; tap < 2; tap++) await kiosk.tapAt(byCard);
  await kiosk.tap('Find a player', 'Cem', /^5\s€/, 'Paid in cash', 'See or undo top-ups');
  await kiosk.tap(kiosk.button('Undo', kiosk.page.getByRole('row', { name: 'Cem' })));
  await kiosk.tap('Wrong player', 'Undo');
  await expect(kiosk.page.getByRole('row', { name: 'Cem' })).toContainText(kiosk.words('Undone'));
  await kiosk.capture('charity-top-ups');
  await kiosk.tap('Close', 'Lock');

  await expect(kiosk.page.locator('.cause')).toHaveText(/^Für ein neues Rettungsboot .*30\s€/);
  for (const name of ['lifeboat', 'garage']) await expect(role('img', name)).toBeVisible();
  await kiosk.capture('charity-attract');
  await kiosk.tap('Touch to play');
  await expect(kiosk.page.getByRole('dialog')).toContainText(
    kiosk.words('Chance Money is play money, and cannot be cashed.'),
  );
  await kiosk.tap('Close');

  await kiosk.unlock();
  await kiosk.tap('Close the fair', 'Close it', 'Give the prizes', 'Finalise', 'Make them final');
  await kiosk.tap('Draw the raffle');
  const ticket = () => kiosk.page.locator('.raffle-ticket');
  // Ada has tickets 1 to 21, Ben 22 to 57, and Cem 58 to 68.
  await expect(ticket()).toContainText('68');
  await kiosk.capture('raffle-ready');
  await kiosk.queueDraws([67]);
  const drawing = await kiosk.middleOf(kiosk.button('Draw a ticket'));
  for (let tap = 0; tap < 2; tap++) await kiosk.tapAt(drawing);
  await expect(ticket()).toContainText(/68.*68.*Cem/);

  await kiosk.kill();
  await kiosk.launch({ env });
  await kiosk.unlock();
  await openCharity();
  await expect(ticket()).toContainText('Cem');
  await kiosk.queueDraws([0, 0]);
  await kiosk.tap('They are not here');
  await kiosk.capture('raffle-absent');
  await kiosk.tap('Draw again');
  await expect(ticket()).toContainText('Ada');
  await kiosk.capture('raffle-won');
  await kiosk.tap('Draw a ticket');
  await expect(ticket()).toContainText('Ben');
  // He was the last in the drum, so the second prize is left over.
  await expect(role('heading', 'Präsentkorb')).toBeVisible();
  await kiosk.tap('Finish', "Treasurer's sheet", 'Save here');

  const saved = await kiosk.page.getByText(/treasurer\.pdf/).textContent();
  const [file] = saved.match(/(\w:)?[/\\].*\.pdf/);
  keepFile(file);
  await kiosk.capture('charity-after');
  const text = textOfPdf(file, '-layout');
  expect(text).toMatch(/Rettungsboot[^]*\n\s*30\s€\n/);
  expect(text).toContain(kiosk.words('{name} (passed over)', { name: 'Cem' }));
  expectSoundBooks(kiosk);
});
