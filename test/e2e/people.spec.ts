import { choose, homeFor, saveIn, turnTo } from '../support/desk';
import { keepFile } from '../support/keeping';
import { expect, ORGANISER_PIN, test } from '../support/kiosk';
import { textOfPdf } from '../support/pdf';

const listOf = (...people) => ({
  people: people.map(([name, className], at) => ({
    ...{ row: at + 1, name, className, givenName: null, externalId: `${name} ${at}` },
  })),
});

test('the desk tells namesakes apart, sets classes, removes a player and undoes an import @slow', async ({
  kiosk,
}) => {
  await kiosk.launch({ env: homeFor(kiosk).env });
  await kiosk.openFair();
  const { page } = kiosk;
  const long = 'Maximiliana Wolfeschlegelsteinhausen-Roy';
  await kiosk.arrange(
    ['unlock', { role: 'organiser', pin: ORGANISER_PIN }],
    ['add-roster', listOf(['Sam Lee', '7A'], ['Sam Lee', '7B'], ['Gus Grant', '7A'], [long, '7B'])],
    [
      'add-roster',
      listOf(['Gus Green', null], [long.replace('Roy', 'Kay'), 'The Golden Kestrels']),
    ],
    ['lock'],
  );
  await kiosk.unlock();
  await turnTo(kiosk, 'Players');
  const players = page.getByRole('group', { name: 'Players found' }).getByRole('button');
  await expect(players.filter({ hasText: 'Sam' })).toHaveText([/Sam Lee \(7A\)/, /Sam Lee \(7B\)/]);
  await kiosk.capture('people-players');

  await test.step('a class is set, and the list narrowed to it', async () => {
    await kiosk.tap(players.filter({ hasText: 'Gus Green' }));
    await expect(page.getByRole('dialog')).toContainText('Gus Gre.');
    await kiosk.tap('Set class');
    await kiosk.capture('people-set-class');
    await choose(kiosk, 'Classes', /^7A/);
    await expect(page.getByRole('dialog', { name: 'Gus Green' })).toContainText('7A');
    await kiosk.capture('people-card');
    await kiosk.tap('Close', 'All classes');
    await choose(kiosk, 'Classes', /^7A/);
    await expect(players).toHaveCount(3);
  });

  await test.step('someone is removed', async () => {
    await kiosk.tap(players.filter({ hasText: 'Gus Grant' }), 'Remove');
    await kiosk.tap(
      kiosk.button('Remove', page.getByRole('dialog', { name: 'Remove Gus Grant?' })),
    );
    await expect(players).toHaveText([/Gus Green/, /Sam Lee/]);
  });

  await test.step("one class's tickets are printed", async () => {
    await turnTo(kiosk, 'Prepare');
    await kiosk.tap('All classes');
    await choose(kiosk, 'Classes', /^7B/);
    await kiosk.tap('Save tickets as PDF');
    const pdf = await saveIn(kiosk, 'Desktop', 'tickets 7B.pdf');
    keepFile(pdf);
    expect(textOfPdf(pdf)).toContain('Sam Lee (7B)');
    expect(textOfPdf(pdf)).not.toContain('7A');
  });

  await test.step('the second import is undone', async () => {
    await kiosk.tap('Undo an import');
    await kiosk.capture('people-imports');
    await choose(kiosk, 'Imports', /^Gus Green/);
    await kiosk.capture('people-undo');
    await kiosk.tap('Undo it');
    await expect(page.getByText('3 people on the list')).toBeVisible();
    await kiosk.capture('people-prepare');
    await turnTo(kiosk, 'Debrief');
    await expect(kiosk.button('All classes')).toBeVisible();
    await kiosk.capture('people-debrief');
  });
});
