import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { cli } from '../support/command-line';
import { openStallPage } from '../support/designer';
import { choose, homeFor, saveIn, turnTo } from '../support/desk';
import { keepFile } from '../support/keeping';
import { ORGANISER_PIN } from '../support/kiosk';
import { textOfPdf } from '../support/pdf';
import { expect, keepPhonesOnLoopback, test, WITH_PHONES } from '../support/phone';

test("after a demo, a stall has its results, its papers and its place on the stalls' board", async ({
  kiosk,
  openPhone,
}) => {
  cli(['demo', '--data', kiosk.data, ...'--players 20 --rounds 160 --seed 1'.split(' ')]);
  await keepPhonesOnLoopback(kiosk);
  await kiosk.launch({ args: WITH_PHONES, env: homeFor(kiosk).env });
  await kiosk.arrange(
    ['set-up', { name: 'Chance Fair', pin: ORGANISER_PIN, open: true }],
    ['unlock', { role: 'organiser', pin: ORGANISER_PIN }],
  );
  const { page } = kiosk;
  await turnTo(kiosk, 'Stalls');
  await kiosk.capture('design-desk');
  await kiosk.tap("Pupils' designing");
  await choose(kiosk, 'Teams may start a game', 'At any time');
  await kiosk.capture('design-settings');
  await kiosk.tap('Close', 'Lucky dip', 'Poster');
  const poster = await saveIn(kiosk, 'Documents', 'poster.pdf');
  keepFile(poster);
  expect(textOfPdf(poster, '-layout')).toMatch(/\$15\s+1\/35\s+2\.86%/);
  const { data, width, height } = PNG.sync.read(
    execFileSync('pdftoppm', ['-r', '80', '-png', '-l', '1', poster]),
  );
  const { link } = (await kiosk.request('join-link')).result;
  expect(jsQR(new Uint8ClampedArray(data), width, height).data).toBe(`${link}#g=4`);

  for (const stallId of [1, 2, 3, 4, 5]) {
    const { path } = (await kiosk.request('save-stall-paper', { stallId, paper: 'poster' })).result;
    keepFile(path);
    expect(textOfPdf(path), "a classic's poster is one page").toMatch(/^1 ?\/ ?1$/m);
  }

  await kiosk.tap('Plays as CSV');
  const csv = readFileSync(await saveIn(kiosk, 'Documents', 'plays.csv'), 'utf8');
  const plays = csv.trim().split('\n').length - 1;
  expect(plays).toBeGreaterThan(5);
  await kiosk.tap('Report as PDF');
  const report = await saveIn(kiosk, 'Documents', 'report.pdf');
  keepFile(report);
  expect(textOfPdf(report)).toContain(`In ${plays} plays`);
  await kiosk.tap('Game file');
  await saveIn(kiosk, 'Documents', 'game.json');
  await kiosk.capture('design-stall-tools');
  await kiosk.tap(kiosk.button('Results', page.getByRole('dialog')));
  await expect(page.locator('.design-report')).toContainText(`In ${plays} plays`);
  await kiosk.capture('design-results');
  await kiosk.tap('Close', 'Close', "Open a game's file", 'Documents', /game\.json$/);
  await expect(page.getByText('Lucky dip is a new draft.')).toBeVisible();

  const { code } = (await kiosk.request('team-code', { stallId: 3 })).result;
  await kiosk.tap('Lock', 'Design a game', "The stalls' board");
  await expect(
    page.getByRole('dialog', { name: "The stalls' board" }).getByRole('listitem'),
  ).toHaveCount(5);
  await kiosk.capture('design-board');

  const phone = await openPhone(link);
  await expect(await openStallPage(phone, code)).toContainText('Theory says');
  await phone.captureIfKept('design-results');
  const downloading = phone.page.waitForEvent('download');
  await phone.tap('Save the plays as CSV');
  expect((await downloading).suggestedFilename()).toBe('Money wheel.csv');
  await phone.tap('Prizes');
  await phone.captureIfKept('design-bets');
  await phone.tap('Wins if');
  await phone.captureIfKept('design-rule');
});
