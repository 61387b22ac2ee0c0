import fs from 'node:fs';
import path from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { addEveryCatalogue } from '../../main/jobs/catalogues';
import { PhoneHost } from '../network/phones/phone-host';
import { cli } from '../support/command-line';
import { fairWith, served } from '../support/desk-fair';
import { temporaryFolder } from '../support/test-fair';
import { wordsIn } from '../support/words';

addEveryCatalogue();

const IN_GERMAN = { language: 'de', currency: 'EUR' };

/** Fails where there is no translation, or English would pass for one. */
function translated(language, english, values?) {
  const words = wordsIn(language)(english, values);
  expect(words).not.toBe(wordsIn('en')(english, values));
  return words;
}

test('a workbook is in the language and money of its fair, and CSV and JSON are not', async () => {
  const fair = fairWith({ Zoë: 1234.5, Ben: 20 });
  const folder = temporaryFolder();
  const saved = async (format) => (await served(fair, 'export', { format, folder })).path;
  const forPrograms = async () =>
    (await Promise.all([saved('csv'), saved('json')])).map((file) => fs.readFileSync(file, 'utf8'));
  const before = await forPrograms();
  fair.do('change-settings', { changes: IN_GERMAN });
  expect(await forPrograms()).toEqual(before);

  const byCommand = path.join(folder, 'by-command.xlsx');
  cli(['--data', fair.folder.path, 'export', '--format', 'xlsx', '--out', byCommand]);
  for (const file of [await saved('xlsx'), byCommand]) {
    const [{ sheet, data }] = await readXlsxFile(file);
    expect([sheet, data[0][2], data[1][2]]).toEqual([
      translated('de', 'Standings'),
      translated('de', 'Balance'),
      1234.5,
    ]);
    const styles = strFromU8(unzipSync(fs.readFileSync(file))['xl/styles.xml']);
    expect(styles).toContain('#,##0.00&quot;\u00a0€&quot;');
  }
});

test("the host speaks to each phone in its owner's language, or else in the fair's", async () => {
  const host = await PhoneHost.on(IN_GERMAN);
  const refusal = async (language) => {
    const phone = await host.visitor({ language });
    await phone.do('phone-join', { by: 'sign-up', name: `Ada ${language}`, pin: '1234' });
    return (await phone.try('add-chip', { seat: 3, cents: 150 })).message;
  };
  const english = 'A bet must be a whole amount.';
  expect([await refusal('es'), await refusal('en'), await refusal('fr')]).toEqual([
    translated('es', english),
    english,
    translated('de', english),
  ]);
});

test("a phone's request leaves the fair's own language alone", async () => {
  const host = await PhoneHost.on(IN_GERMAN);
  const phone = await host.visitor({ language: 'es' });
  await phone.do('phone-sit', { practice: true });
  expect(phone.seat.name).toBe(translated('es', 'Practice'));
  host.fair.do('practise', { seat: 0 });
  expect(host.fair.app.fair.tableView('home').seats[0].name).toBe(translated('de', 'Practice'));
});
