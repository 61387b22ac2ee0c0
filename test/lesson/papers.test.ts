import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { parseHTML } from 'linkedom';
import { describe, expect, test } from 'vitest';
import { sumOf } from '../../main/contract/money';
import { settingsSchema } from '../../main/contract/settings';
import { handoutHtml } from '../../main/files/debrief/papers';
import { homeworkColumns, homeworkCsv } from '../../main/lesson/homework';
import { courseOf } from '../../main/lesson/pages/course';
import { rerunFair } from '../../main/lesson/rerun';
import { cli } from '../support/command-line';
import { dealersFair } from '../support/dealer-fair';
import { temporaryFolder, TestFair } from '../support/test-fair';
import { facts, playHand, smallFair, spin } from './small-fair';

const rerun = rerunFair(settingsSchema.parse({}), { players: 30, roundsEach: 5 });

/** Fails on anything that loads, runs, or came from a sum gone wrong. */
function read(html) {
  const { document } = parseHTML(html);
  expect(document.querySelectorAll('script, img, link, iframe, [href], [src]')).toHaveLength(0);
  expect(document.body.innerHTML).not.toMatch(/NaN|undefined|Infinity|null|false|\[object/);
  const headings = [...document.querySelectorAll('h3')].map((heading) => heading.textContent);
  return { headings, text: document.body.textContent };
}

const htmlOf = (fair, names) => handoutHtml(courseOf(facts(fair, names), rerun));
const pageOf = (fair, names) => read(htmlOf(fair, names));
const rowsOf = (fair) => parse([...homeworkCsv(fair.store)].join(''), { columns: true });

describe('the debrief', () => {
  test('says what the figures say', () => {
    const { text } = pageOf(smallFair());
    expect(text).toContain('1. Ada−$0.41−$7.45+$192.86+$185');
    expect(text).toContain('House edge0.49%5.26%Mistakes17.41%0.00%Expected cost17.90%5.26%');
    expect(text).toContain('Winning pockets1 × (+$175) = +$175Losing pockets37 × (−$5) = −$185');
    expect(text).toContain('−$10 ÷ 38 ≈ −$0.26');
    expect(text).toContain('It made −$165, which is outside that range');
    expect(text).toContain('With so few rounds the range is only a rough guide');
    expect(text).toContain('No mistake was made twice.');
    expect(text).toContain('too few spins for the usual chi-square table');
  });

  test('keeps a name as text, or leaves it out', () => {
    const fair = dealersFair('screen', 0);
    const name = '<img src=x> & "Zoë"';
    fair.do('seat-player', { playerId: fair.do('add-player', { name }).playerId, seat: 0 });
    spin(fair, [100], 'red', '1');
    expect(pageOf(fair).text).toContain(`1. ${name}`);
    expect(pageOf(fair).text).not.toContain('median');
    expect(htmlOf(fair, false)).not.toContain('Zoë');
    expect(pageOf(fair, false).text).toContain('1. Player 1');
  });

  test('makes sense of a fair with no players, no rounds, or only the cashier', () => {
    expect(pageOf(new TestFair()).text).toContain('Nobody has joined yet.');
    const fair = dealersFair('screen');
    expect(pageOf(fair).text).toContain('No round with known odds has been played yet.');
    fair.do('charge-stall', { playerId: fair.ids[1], cents: 750, stall: 'Dice' });
    const { text, headings } = pageOf(fair);
    expect(text).toContain('Ahead: 1. Behind: 0.');
    expect(headings.join()).not.toMatch(/house|Pockets|istakes|lucky/);
  });
});

describe('the homework data', () => {
  test('has a row for each decision and each bet, and adds up to the fair', () => {
    const fair = smallFair();
    const rows = rowsOf(fair);
    expect(
      rows.map((row) => `${row.round} ${row.player} ${row.choice || row.spot} ${row.net_dollars}`),
    ).toEqual([
      ...['1 1 stand -10', '1 2 hit 5', '2 1 hit 20', '3 2 insure ', '3 2 stand 5'],
      ...['4 1 straight 17 175', '4 2 red -10'],
    ]);
    expect(rows[0]).toMatchObject({
      ...{ cards: 'T 6', total: '16', soft: '0', dealer_card: '7', options: 'hit stand double' },
      ...{ best_choice: 'hit', choice_value: '-0.476193', mistake_dollars: '0.660207' },
    });
    expect(rows[5]).toMatchObject({ pocket: 'black 17', win_chance: '0.026316', pays: '35' });
    expect(sumOf(rows, (row) => Number(row.expected_dollars))).toBeCloseTo(-8.84, 2);
    fair.do('void-round', { roundId: 1, reason: 'A misdeal' });
    expect(rowsOf(fair)).toHaveLength(5);
  });

  test('keeps a natural, and numbers players by play and not by the class list', () => {
    const fair = dealersFair('screen', 3);
    expect(rowsOf(fair)).toEqual([]);
    playHand(fair, { 2: 1000 }, 'As 7c Ks Td');
    expect(rowsOf(fair)).toMatchObject([
      { player: '1', decision: '0', cards: 'A T', net_dollars: '15' },
    ]);
  });

  test('has every column in the manual', () => {
    const manual = readFileSync('docs/files.md', 'utf8');
    for (const column of Object.keys(homeworkColumns())) expect(manual).toContain(`\`${column}\``);
  });
});

test('the desk saves one thing at a time, for the organiser only, and says why it cannot', async () => {
  const fair = smallFair();
  expect(await fair.serve('save-homework')).toMatchObject({ code: 'forbidden' });
  fair.unlock('organiser');
  const folder = temporaryFolder();
  const saving = fair.serve('save-homework', { folder });
  expect(await fair.serve('save-homework', { folder })).toMatchObject({ code: 'not-now' });
  const [csv, guide] = (await saving).result.paths.map((file) => readFileSync(file, 'utf8'));
  expect(parse(csv, { columns: true })).toEqual(rowsOf(fair));
  expect(guide).toContain('mistake_dollars');
  expect(fair.messages).toContainEqual({ topic: 'lesson-progress', share: 0.5 });
  const lost = await fair.serve('save-homework', { folder: path.join(folder, 'unplugged') });
  expect(lost.message).toContain('There is no such folder');
});

test('report writes while the kiosk runs, and refuses what it cannot do', () => {
  const { folder } = smallFair();
  const report = (...args) => cli(['report', '--data', folder.path, ...args]);
  const [page, csv] = [folder.at('debrief.HTML'), folder.at('data.csv')];
  expect(report('--out', page, '--no-names', '--homework', csv)).toMatchObject({
    status: 0,
    stderr: '',
  });
  const { text } = read(readFileSync(page, 'utf8'));
  expect(text).toContain('1. Player 1−$0.41');
  expect(text).toContain('too small to re-run as a contest');
  expect(parse(readFileSync(csv))).toHaveLength(8);
  expect(existsSync(folder.at('data-guide.txt'))).toBe(true);

  expect(report().status).toBe(2);
  expect(report('--out', 'debrief.doc')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('.html or .pdf'),
  });
  const noFair = cli(['report', '--data', temporaryFolder(), '--out', page]);
  expect(noFair).toMatchObject({ status: 1, stderr: expect.stringContaining('There is no fair') });
});
