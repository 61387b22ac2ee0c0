import { copyFileSync } from 'node:fs';
import path from 'node:path';
import writeXlsxFile from 'write-excel-file/node';
import { choose, homeFor, turnTo } from '../support/desk';
import { expect, ORGANISER_PIN, test } from '../support/kiosk';

test('the organiser puts a misread list right by touch @slow', async ({ kiosk }) => {
  const { desktop, env } = homeFor(kiosk);
  copyFileSync('test/cases/hard-rosters/gbk.csv', path.join(desktop, 'gbk.csv'));
  const rows = (...lines) => lines.map((line) => line.split(','));
  await writeXlsxFile([
    { sheet: '7A', data: rows('ID,Name', '2,Ada Lovelace', '5,Ben Okafor', '9,Test Student') },
    { sheet: '7B', data: rows('ID,Name', '2,Ada King', '5,Dev Patel') },
    { sheet: 'Guests', data: rows('Kin,Called,Seated', 'Adams,Eve,Oak', 'Wong,Fay,Oak') },
  ]).toFile(path.join(desktop, 'year.xlsx'));
  await kiosk.launch({ env });
  await kiosk.arrange(['set-up', { name: 'Year 7 Fair', pin: ORGANISER_PIN, open: false }]);
  const { page } = kiosk;
  const added = page.getByRole('group', { name: 'To be added' }).getByRole('button');
  await turnTo(kiosk, 'Prepare');

  await test.step('the encoding, and a class for the whole list', async () => {
    await kiosk.tap('Choose a file', 'Desktop', 'gbk.csv');
    await expect(page.getByRole('alert').first()).toContainText('another text encoding');
    await expect(kiosk.button(/^Add \d/)).toBeDisabled();
    await kiosk.capture('roster-garbled');
    await kiosk.tap('Text encoding');
    await kiosk.capture('roster-encodings');
    await kiosk.tap(/王小明/, 'Class', 'Type a class');
    await kiosk.type('Owls');
    await kiosk.tap('Use it');
    await expect(added).toHaveText([/王小明\s+Owls/, /李华/, /陈静/]);
    await kiosk.tap('Add 3 people', 'Anyone may join');
  });

  await test.step('a skipped row after all, and ids that the next sheet repeats', async () => {
    await kiosk.tap('Choose a file', 'Desktop', 'year.xlsx', 'Add anyway: Test Student');
    await expect(added).toHaveCount(3);
    await kiosk.capture('roster-kept');
    await kiosk.tap('Add, then next sheet');
    await expect(added).toHaveText([/Ada King/, /Dev Patel/]);
    await choose(kiosk, 'Ada King', 'Same person');
    await expect(added).toHaveText([/Dev Patel\s+7B/]);
    await kiosk.capture('roster-questions');
    await kiosk.tap('Add 1 person');
  });

  await test.step('the sheet, the heading row, the order of names and the class column', async () => {
    await kiosk.tap('Choose a file', 'Desktop', 'year.xlsx', 'Sheet', 'Guests');
    await expect(added).toHaveText([/Kin Called/, /Adams Eve/, /Wong Fay/]);
    await kiosk.capture('roster-unclear');
    await kiosk.tap('Headings', 'Row 1');
    await expect(added).toHaveCount(2);
    await kiosk.tap('Swap', 'Class');
    await kiosk.capture('roster-classes');
    await kiosk.tap('Seated');
    await expect(added).toHaveText([/Eve Adams\s+Oak/, /Fay Wong\s+Oak/]);
    await kiosk.tap('Add 2 people');
  });

  await expect(page.getByText('9 people on the list')).toBeVisible();
  const classes = await kiosk.query('SELECT class_name AS name FROM names ORDER BY player_id');
  expect(classes.map(({ name }) => name).join(' ')).toBe('Owls Owls Owls 7A 7A 7A 7B Oak Oak');
});
