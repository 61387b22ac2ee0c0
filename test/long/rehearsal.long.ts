// A whole fair in the unpacked tar.gz: fullscreen, by touch, with default settings and real motion.
// Only the cards and the pockets are arranged.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { expectBalances, expectSoundBooks } from '../support/dealer-kiosk';
import { homeFor, saveIn, turnTo } from '../support/desk';
import { Desktop } from '../support/desktop';
import { keepFile, keepPicture } from '../support/keeping';
import { expect, ORGANISER_PIN, test } from '../support/kiosk';
import { dragChip, tapAtPlace } from '../support/places';
import { buildPackage, letPlaywrightIn } from '../support/package';
import { textOfPdf } from '../support/pdf';
import { spotsOnScreen } from '../support/roulette';

const GIVEN = 'Ada Ben Cy Dee Eve Flo Gus Hana Ivo Zoë'.split(' ');
const CLASS = ['Adler', 'Núñez', "O'Brien"].flatMap((family) =>
  GIVEN.map((given) => [given, family]),
);
const SEATS = [1, 2, 3, 4, 5, 6, 7];

test.skip(process.platform !== 'linux', 'It builds the Linux package.');

let folder;
test.beforeAll(async () => {
  folder = mkdtempSync(path.join(os.tmpdir(), 'chance-fair-rehearsal-'));
  buildPackage('tar.gz', folder);
  const archive = readdirSync(folder).find((name) => name.endsWith('.tar.gz'));
  execFileSync('tar', ['-xzf', archive, '--strip-components=1'], { cwd: folder });
  await letPlaywrightIn(path.join(folder, 'chance-fair'));
});
test.afterAll(() => rmSync(folder, { recursive: true, force: true }));

async function rehearse(kiosk, size, display) {
  const home = homeFor(kiosk);
  const env = { ...home.env, ...display };
  const switchOn = () =>
    kiosk.launch({ executablePath: path.join(folder, 'chance-fair'), args: [], motion: true, env });
  const step = (name, act) =>
    test.step(name, async () => {
      await act();
      await keepPicture(kiosk.page, `rehearsal ${name}-${size}`);
    });
  const leave = async () => {
    await kiosk.tap('Leave', 'Done');
    await expect(kiosk.button('Touch to play')).toBeVisible();
  };
  const codes = {};

  await step('import thirty names', async () => {
    const rows = CLASS.map(([given, family], row) => `${family};${given};S${row}`);
    writeFileSync(
      path.join(home.documents, 'class.csv'),
      ['Last name;First name;Student ID', ...rows].join('\r\n'),
    );
    await switchOn();
    await kiosk.typeNewPin(ORGANISER_PIN);
    await kiosk.tap('Prepare first');
    await turnTo(kiosk, 'Prepare');
    await kiosk.tap('Choose a file', 'Documents', 'class.csv');
    await expect(kiosk.button('Add 30 people')).toBeVisible();
  });

  await step('print tickets', async () => {
    await kiosk.tap('Add 30 people', 'Anyone may join', 'Save tickets as PDF');
    const printed = textOfPdf(await saveIn(kiosk, 'Documents', 'tickets.pdf')).replace(
      /[\s-]/g,
      '',
    );
    for (const { name, code } of await kiosk.query(
      'SELECT name, code FROM tickets JOIN names USING (player_id)',
    )) {
      expect(printed).toContain(code);
      codes[name] = code;
    }
    expect(Object.keys(codes)).toHaveLength(30);
  });

  await step('type a ticket', async () => {
    await turnTo(kiosk, 'Fair');
    await kiosk.tap('Open the fair', 'Lock', 'Touch to play', 'I have a ticket');
    await kiosk.type(codes['Zoë Adler']);
  });

  await step('lose at blackjack alone', async () => {
    await kiosk.tap('Sign in', 'Blackjack');
    await kiosk.stackCards('Ts Kc 6d Qh 9s');
    await kiosk.tap('$25 chip', 'Ready', 'Hit');
    await expect(kiosk.cardsAt(4)).toContainText('Bust');
  });

  await step('go broke at roulette', async () => {
    await kiosk.tap('Change game', 'Roulette');
    await expect(kiosk.page.getByRole('main', { name: 'roulette table' })).toBeVisible();
    await kiosk.stackPocket('17');
    await kiosk.tap('$25 chip');
    await kiosk.tapAt((await spotsOnScreen(kiosk)).red);
    await kiosk.tap('Ready');
    await expect(
      kiosk.page.getByText('Your Chance Money has run out, Zoë A. That is'),
    ).toBeVisible();
  });

  await step('walk away', async () => {
    await leave();
    await kiosk.scan(codes['Ivo Adler']);
    await kiosk.tap('Blackjack');
    await kiosk.stackCards('Ts 7c Td Th');
    await kiosk.tap('$10 chip', 'Ready');
    await expect(kiosk.button('Touch to play')).toBeVisible({ timeout: 120_000 });
    await expect(kiosk.page.getByRole('list', { name: 'Leaders' })).toContainText(/Ivo A.\s+\$60/);
  });

  await step('blackjack at a full table', async () => {
    await kiosk.scan(codes['Ada Adler']);
    await kiosk.tap('Blackjack');
    for (const given of GIVEN.slice(1, 7)) {
      await kiosk.scan(codes[`${given} Adler`]);
      await expect(kiosk.button(`${given} A.`)).toBeVisible();
    }
    await kiosk.stackCards('Ts Th Td Tc Js Jh Jd 8c 9s 9h 9d 9c 7s 7h 7d Kh');
    await kiosk.tap(kiosk.seat(1).locator('.plate'));
    for (const seat of SEATS) await tapAtPlace(kiosk, seat, '$5 chip', 'Ready');
    for (const seat of SEATS) {
      await expect(kiosk.seat(seat)).toContainText('Your turn');
      await kiosk.tap('Stand');
    }
    await expect(kiosk.seat(4)).toContainText('$55');
  });

  await step('cut the power in mid-spin', async () => {
    await kiosk.tap('Change game', 'Roulette');
    await expect(kiosk.page.getByRole('main', { name: 'roulette table' })).toBeVisible();
    await kiosk.stackPocket('1');
    const red = (await spotsOnScreen(kiosk)).red;
    for (const seat of SEATS) {
      await dragChip(kiosk, seat, '$1 chip', red);
      await tapAtPlace(kiosk, seat, 'Ready');
    }
    await expect(kiosk.page.getByText('No more bets')).toBeVisible();
    await kiosk.kill();
    await switchOn();
    for (const seat of SEATS)
      await expect(kiosk.seat(seat)).toContainText(seat <= 4 ? '$56' : '$46');
  });

  await step('deal real cards', async () => {
    for (const left of SEATS.toReversed().slice(0, -1)) {
      await tapAtPlace(kiosk, left, 'Leave');
      await expect(kiosk.button('Tap to sit')).toHaveCount(8 - left);
    }
    await leave();
    await kiosk.unlock('dealer');
    await kiosk.tap('Real cards, quick');
    for (const [seat, name] of [
      [1, 'Hana Núñez'],
      [2, "Eve O'Brien"],
    ]) {
      await kiosk.tap(`Tap to sit in seat ${seat}`);
      await kiosk.type(name.slice(0, 3));
      await kiosk.tap(name);
      await expect(kiosk.seat(seat)).toContainText('$50');
      await kiosk.tap('$10 chip');
    }
    await kiosk.tap('Lock bets');
    const results = kiosk.page.getByRole('group', { name: /^Result for/ });
    await kiosk.tap(
      kiosk.button('Blackjack', results.nth(0)),
      kiosk.button('Lose', results.nth(1)),
      'Confirm',
    );
    await expectBalances(kiosk, 'Hana N. $65', 'Eve O. $40');
  });

  await step('correct a mistake', async () => {
    await kiosk.tap('Disputes');
    await kiosk.type('eve');
    await kiosk.tap("Eve O'Brien", 'Show round', 'Correct result');
    await kiosk.tap('Won');
    await kiosk.typePin('10');
    await kiosk.tap('Next', 'Settles a dispute', /^Correct$/);
    await expect(kiosk.page.getByRole('dialog')).toContainText('$60 Joint rank 2');
  });

  await step('close, and break a tie', async () => {
    await kiosk.tap('Close', 'Games', 'Finish dealing');
    await kiosk.unlock();
    await kiosk.tap('Close the fair', 'Close it', 'Give the prizes', 'Finalise', 'Make them final');
    await expect(kiosk.page.getByText('2 players are tied at $60 for second prize.')).toBeVisible();
    await kiosk.tap('Settle the tie', 'Ivo Adler', 'Record the play-off');
    await kiosk.tap('Reveal the winners', 'Reveal second prize', 'Reveal first prize');
    await expect(kiosk.page.getByRole('region', { name: 'First prize' })).toContainText(
      'Hana N. $65',
    );
  });

  await step('export', async () => {
    await kiosk.tap('Finish', 'CSV');
    const rows = parse(readFileSync(await saveIn(kiosk, 'Desktop', 'csv')), {
      bom: true,
      columns: true,
    });
    expect(rows.filter((row) => row.Prize).map(({ Name, Balance }) => [Name, Balance])).toEqual([
      ['Hana Núñez', '65.00'],
      ['Ivo Adler', '60.00'],
    ]);
  });

  await step('read the debrief', async () => {
    await turnTo(kiosk, 'Debrief');
    await kiosk.tap('Save PDF');
    const debrief = await saveIn(kiosk, 'Desktop', 'pdf');
    expect(textOfPdf(debrief)).toMatch(/Expected value[^]*Hana[^]*Does bold play pay/);
    keepFile(debrief);
  });
  expectSoundBooks(kiosk);
}

for (const size of ['1920x1080', '1366x768']) {
  test(`a dress rehearsal at ${size}`, async ({ kiosk }) => {
    const desktop = await Desktop.start(size);
    try {
      await rehearse(kiosk, size, desktop.env);
    } finally {
      await kiosk.kill();
      desktop.stop();
    }
  });
}
