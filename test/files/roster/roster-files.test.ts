import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { Refusal } from '../../../main/contract/refusal';
import { readRoster } from '../../../main/files/roster/read-roster';

const bytesOf = (text) => Buffer.from(text, 'latin1');
const list = (count) => bytesOf(Array.from({ length: count }, (_, n) => `P${n}`).join('\n'));

const workbook = await writeXlsxFile([
  { sheet: 'Notes', data: [['Bring pencils']] },
  { sheet: '10b', data: [['Maths'], [], [null, 'Name', 'ID'], [null, 'Adler, Zoë', 1001]] },
]).toBuffer();

function edited(part, edit) {
  const parts = unzipSync(workbook);
  return zipSync({ ...parts, [part]: strToU8(edit(strFromU8(parts[part]))) });
}

test('a workbook is read from the sheet with names, and the other is reported', async () => {
  const { people, skipped } = await readRoster(workbook);
  expect(people).toEqual([
    { row: 4, name: 'Zoë Adler', givenName: 'Zoë', externalId: '1001', className: '10b' },
  ]);
  expect(skipped.at(-1)).toEqual({ row: 0, reason: 'The sheet "Notes" is not read, only "10b"' });
});

test('a hidden sheet is left out', async () => {
  const hidden = edited('xl/workbook.xml', (xml) => xml.replace('name="10b"', '$& state="hidden"'));
  expect((await readRoster(hidden)).people).toMatchObject([{ name: 'Bring pencils' }]);
});

test('10,000 people fit', async () => {
  expect((await readRoster(list(10_000))).people).toHaveLength(10_000);
});

test('a zip bomb is refused, whether or not it owns up to its size', async () => {
  const bomb = Buffer.from(zipSync({ 'xl/workbook.xml': new Uint8Array(51 << 20) }, { level: 1 }));
  await expect(readRoster(bomb)).rejects.toThrow(/more than 50 MB/);
  bomb.writeUInt32LE(100, 22);
  bomb.writeUInt32LE(100, bomb.lastIndexOf('PK\x01\x02') + 24);
  await expect(readRoster(bomb)).rejects.toThrow(/more than 50 MB/);
});

const farCell = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>';

test.each([
  [/is empty/, bytesOf('')],
  [/is empty/, bytesOf('\xEF\xBB\xBF \r\n,,\r\n')],
  [/no names/, bytesOf('First name,Last name\n')],
  [/no names/, bytesOf('1\n2\n3')],
  [/no names/, bytesOf('Student ID\n1001')],
  [/no names/, bytesOf('Timestamp,Email,Name\n9:01,z@example.org,')],
  [/a PDF/, bytesOf('%PDF-1.7\n')],
  [/an image/, bytesOf('\x89PNG\r\n')],
  [/an image/, bytesOf('\xFF\xD8\xFF\xE0')],
  [/old Excel/, bytesOf('\xD0\xCF\x11\xE0\xA1\xB1')],
  [/web page/, bytesOf('<html><table>')],
  [/JSON/, bytesOf('[{"name":"Sam"}]')],
  [/not a spreadsheet/, new Uint8Array(500)],
  [/Row 3 has a quotation mark/, bytesOf('Name,ID\nA B,7\n"C D,8\nE F,9')],
  [/Row 2 has a quotation mark/, bytesOf('Name,ID\n"A B,7\nC D,8\n"E F",9')],
  [/Word document/, zipSync({ 'word/document.xml': strToU8('<a/>') })],
  [/damaged/, workbook.subarray(0, 1000)],
  [
    /too many rows/,
    edited('xl/worksheets/sheet1.xml', (xml) => xml.replace('</sheetData>', farCell)),
  ],
  [/10,000 people/, list(10_001)],
  [/up to 10 MB/, new Uint8Array((10 << 20) + 1)],
])('refused as %s', async (cause, bytes) => {
  const error = await readRoster(bytes).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(Refusal);
  expect(error.message).toMatch(cause);
});

test('any text gives clean names or a refusal', async () => {
  const unit = fc.constantFrom(...',;\t"\n\r .@-\u0308\u200B\0', 'Name', 'Last', 'ID', 'Zoe', '7');
  const property = fc.asyncProperty(
    fc.string({ unit, maxLength: 40, size: 'max' }),
    async (text) => {
      const roster = await readRoster(Buffer.from(text)).catch((error) => {
        expect(error).toBeInstanceOf(Refusal);
        return { people: [] };
      });
      for (const { name } of roster.people) {
        expect(name).toMatch(/^.+$/u);
        expect(name).toBe(name.normalize('NFC').trim().replace(/\s+/g, ' '));
      }
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 1000 });
});
