import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { readRoster } from '../../../main/files/roster/read-roster';

const sample = (name) => readFileSync(new URL(`../../cases/hard-rosters/${name}`, import.meta.url));
const namesOf = (roster) => roster.people.map(({ name }) => name);
const classesOf = (roster) => roster.people.map(({ className }) => className);
const FOUR = ['Ada Lovelace', 'Ben Okafor', 'Carla Diaz', 'Dev Patel'];
const lines = (line) => FOUR.map(line).join('\n');
const HOUSES = ['Red', 'Blue', 'Red', 'Blue'];

test.each(Object.entries(JSON.parse(sample('expected.json').toString())))(
  '%s gives its names',
  async (file, { names, encoding, orAsk }) => {
    const roster = await readRoster(sample(file), { encoding });
    expect(namesOf(roster)).toEqual(names);
    if (!orAsk || encoding) expect(roster.doubts).toEqual([]);
  },
);

test.each(
  Object.entries({
    'numbers in brackets': lines((name, n) => `(${n + 1}) ${name}`),
    'numbers after a hash': lines((name, n) => `#${n + 1} ${name}`),
    'numbers after a dash': lines((name, n) => `0${n + 1}-${name}`),
    'student numbers first': lines((name, n) => `S2024${n} ${name}`),
    'student numbers last': lines((name, n) => `${name} 2024001${n}`),
    'numbers before Family, Given': lines(
      (name, n) => `${n + 1} ${name.replace(/(.*) (.*)/, '$2, $1')}`,
    ),
    'numbers under a heading': `Name\n${lines((name, n) => `${n + 1} ${name}`)}`,
    'numbers under a title': `Year 8\n${lines((name, n) => `${n + 1} - ${name}`)}`,
    'letters for numbers': lines((name, n) => `${'abcd'[n]}) ${name}`),
    'capitals with a full stop': lines((name, n) => `${'ABCD'[n]}. ${name}`),
    'capitals under a title': `Year 8\n${lines((name, n) => `${'ABCD'[n]} - ${name}`)}`,
    'capitals that start again': lines((name, n) => `${'ABAB'[n]}: ${name}`),
    'bare letters': lines((name, n) => `${'abcd'[n]} ${name}`),
    'Roman numerals': lines((name, n) => `${['I', 'II', 'III', 'IV'][n]}. ${name}`),
    'a sex after a space': lines((name, n) => `${name} ${'FMFM'[n]}`),
    'a letter and a sex': lines((name, n) => `${'ABCD'[n]}. ${name} ${'wmwm'[n]}`),
    'ticked boxes': lines((name) => `- [x] ${name}`),
    'a year after a space': lines((name) => `${name} Year 8`),
    'a class after a space': lines((name) => `${name} 7A`),
    'a class after a comma': lines((name) => `${name}, 7A`),
    'a class under a heading': `Name\n${lines((name) => `${name} (7A)`)}`,
    'a house after a dash': lines((name) => `${name} – Red`),
    'a house after spaces': lines((name) => `${name}    Red`),
    'a remark at the end': `${FOUR.join('\n')}\nPlease return this sheet to the school office`,
    'empty lines between': FOUR.join('\n\n'),
    'one gap': 'Ada Lovelace\nBen Okafor\n\nCarla Diaz\nDev Patel',
    'titles with colons': 'Girls:\nAda Lovelace\nBen Okafor\nBoys:\nCarla Diaz\nDev Patel',
    'a table for each class':
      'Blue\nID,Name\n1,Ada Lovelace\n2,Ben Okafor\n\nGreen\nID,Name\n1,Carla Diaz\n2,Dev Patel',
    'one id for two people': `ID,Name\n${lines((name, n) => `${70 + (n % 3)},${name}`)}`,
  }),
)('read without asking: %s', async (_, text) => {
  const roster = await readRoster(text);
  expect([namesOf(roster), roster.doubts]).toEqual([FOUR, []]);
});

test.each([
  [['Guest Number 1', 'Guest Number 2', 'Guest Number 3']],
  [['Ada Lovelace', 'Sam Lee', 'Sam Lee 2', 'Ben Okafor']],
  [['Ada Lovelace', 'Sam Lee', 'Sam Lee B', 'F. Scott Fitzgerald']],
  [['Ada L', 'Ben O', 'Mary Jane W']],
  [['A. Lovelace', 'D. Patel', 'B. Okafor']],
  [['Al Smith', 'Bo Li', 'Jo March', 'Ed Ames']],
])('a number or a letter that tells people apart stays: %j', async (names) => {
  const roster = await readRoster(names.join('\n'));
  expect([namesOf(roster), roster.doubts]).toEqual([names, []]);
});

test('a number is taken off a name of one word too', async () => {
  const roster = await readRoster('1 Ada Lovelace\n2 Sukarno\n3 李明\n4 Ben');
  expect(namesOf(roster)).toEqual(['Ada Lovelace', 'Sukarno', '李明', 'Ben']);
});

test.each(
  Object.entries({
    'houses that all differ': 'Ada Lovelace, Red\nBen Okafor, Blue\nCarla Diaz, Green',
    'given names and houses': 'Ada, Red\nBen, Blue\nCarla, Red\nDev, Blue',
    'houses under a heading': `Name\n${lines((name, n) => `${name}, ${HOUSES[n]}`)}`,
    'pairs with a slash': 'Ada Lovelace / Ben Okafor\nCarla Diaz / Dev Patel',
    'pairs with "and"': 'Ada Lovelace and Ben Okafor\nCarla Diaz and Dev Patel',
    'pairs lined up with spaces': 'Ada Lovelace    Ben Okafor\nCarla Diaz      Dev Patel',
    'three to a line': 'Ada Lovelace, Ben Okafor, Eve Adams\nCarla Diaz, Dev Patel, Fay Wong',
    'one line with two': `${FOUR.join('\n')}\nEve Adams, Fay Wong`,
    'one line with a remark': `${FOUR.join('\n')}\nEve Adams (absent)`,
    'titles of one word': 'Lions\nAda Lovelace\nBen Okafor\n\nTigers\nCarla Diaz\nDev Patel',
    'titles of teams': 'Red Team\nAda Lovelace\nBen Okafor\nBlue Team\nCarla Diaz\nDev Patel',
    'a title above a gap': `Springfield High\n\n${FOUR.join('\n')}`,
    'a title like a name': `${FOUR.join('\n')}\nYear Eight\nEve Adams`,
    'a numbered title of two words': `${FOUR.join('\n')}\nScience Lab 2\nEve Adams`,
    'a course under "name"': `Name,Student\n${lines((name) => `Maths 7A,${name}`)}`,
    'a short form under "name"': 'Name,Vorname,Langname\nBra,Lena,Brandt\nVog,Mia,Vogel',
    'an unknown heading': `Öğrenci\n${FOUR.join('\n')}`,
    'a number among names': 'Ada Lovelace\nAgent 47\nBen Okafor\nCarla Diaz',
    'a title inside a table': 'Name,Age\nAda Lovelace,12\nBen Okafor,12\nAbsent\nCarla Diaz,13',
    'a surname under an unknown heading': 'Name,Kin\nAda,Lovelace\nBen,Okafor',
    'a code under "name"': 'name,longName,foreName\nLOAD,Lovelace,Ada\nOKBE,Okafor,Ben',
    'user names under "name"': `Name,Known as\n${lines((name, n) => `user${n},${name}`)}`,
    'user names and nothing else': 'Name,Age\nada.lovelace,12\nben.okafor,13',
    'other people in a second table':
      'Name,Email,Role\nAda Lovelace,a@example.org,Pupil\n\nID,Name\n7,Ben Okafor',
    'letters in order before one word': 'A. Ada\nB. Ben\nC. Carla',
    'letters out of order': lines((name, n) => `${'ACDF'[n]}. ${name}`),
    'one lettered line': 'A. Ada Lovelace',
    'letters in a column of names': `Name,Age\n${lines((name, n) => `${'ABCD'[n]}. ${name},12`)}`,
    'a sex in front': lines((name, n) => `${'FMFM'[n]} ${name}`),
    'a sex on one line': `${FOUR.join('\n')}\nEve Adams F`,
    'other letters behind': lines((name, n) => `${name} ${'KMSR'[n]}`),
    'a house after a space': lines((name, n) => `${name} ${HOUSES[n]}`),
    'a star behind': `${FOUR.join('\n')}\nEve Adams*`,
    'a log of visits': `Name,Time\n${lines((name) => `${name},9:00\n${name},9:30`)}`,
  }),
)('asked about: %s', async (_, text) => {
  const roster = await readRoster(text);
  expect(roster.isUnclear, namesOf(roster).join('|')).toBe(true);
});

describe('the organiser can choose', () => {
  test('the heading row, or none', async () => {
    const text = 'Wer,Wo\nAda Lovelace,Rom\nBen Okafor,Ulm';
    const headed = await readRoster(text, { headingRow: 1, nameColumns: [0], classFrom: 1 });
    expect([namesOf(headed), classesOf(headed)]).toEqual([FOUR.slice(0, 2), ['Rom', 'Ulm']]);
    expect(namesOf(await readRoster('Person\nAda', { headingRow: 0 }))).toEqual(['Person', 'Ada']);
    await expect(readRoster(text, { headingRow: 9 })).rejects.toThrow(/Row 9 is empty/);
  });

  test('the order within a cell', async () => {
    const read = async (text, nameOrder) => namesOf(await readRoster(text, { nameOrder }));
    expect(await read('van der Berg Rosa\nLE GALL Anne Marie', 'family-first')).toEqual([
      'Rosa van der Berg',
      'Anne Marie LE GALL',
    ]);
    expect(await read('Name\n"Ada, Lovelace"', 'given-first')).toEqual(['Ada Lovelace']);
    expect(await read('MOREAU Léa\nDURAND Hugo')).toEqual(['MOREAU Léa', 'DURAND Hugo']);
  });

  test('to add a skipped row after all', async () => {
    const text = 'Ada Lovelace\nAgent 47\nBen Okafor';
    expect((await readRoster(text)).skipped).toMatchObject([{ row: 2, name: 'Agent 47' }]);
    const kept = await readRoster(text, { keptRows: [2] });
    expect([namesOf(kept), kept.skipped]).toEqual([text.split('\n'), []]);
  });

  test('a sheet, whose name is the class unless it is only "Sheet3"', async () => {
    const sheet = (sheet, name) => ({ sheet, data: [['Name'], [name]] });
    const sheets = ['7A', 'Owls', 'Sheet3'].map((name, at) => sheet(name, FOUR[at]));
    const workbook = await writeXlsxFile(sheets).toBuffer();
    const read = async (sheet) => (await readRoster(workbook, { sheet })).people;
    expect(await read()).toMatchObject([{ name: 'Ada Lovelace', className: '7A' }]);
    expect(await read('owls')).toMatchObject([{ name: 'Ben Okafor', className: 'Owls' }]);
    expect(await read('3')).toEqual([expect.not.objectContaining({ className: 'Sheet3' })]);
    await expect(read('8C')).rejects.toThrow(/has "7A", "Owls", "Sheet3"/);
    await expect(readRoster('Ada', { sheet: '7A' })).rejects.toThrow(/not a workbook/);
  });
});

test.each([
  [sample('two-classes-id.csv'), {}, '7A 7A 7A 7B 7B 7B'],
  [sample('webuntis.csv'), {}, '9a 9a 9a'],
  [sample('sections.txt'), {}, 'Class 7A Class 7A 7B 7B Year 8 Year 8'],
  [sample('sections.txt'), { classFrom: null }, ''],
  [sample('name-house.txt'), { classFrom: 1 }, 'Red Blue Red Blue'],
  [sample('klas.csv'), { classFrom: 'Owls' }, 'Owls Owls'],
  ['House,Name,Form\nRed,Ada Lovelace,7A\nBlue,Ben Okafor,-', {}, '7A'],
  ['Guest,Table number\nAda Lovelace,4\nBen Okafor,12', {}, '4 12'],
  ['ID,Name,Class\n3,Sam Lee,7A\n3,Sam Lee,7B', {}, '7A 7B'],
  [lines((name, n) => `${name} ${'FMFM'[n]}`), {}, ''],
  ['Name,Grade\nAda Lovelace,A\nBen Okafor,B', {}, ''],
  ['7A,7B\nAda Lovelace,Ben Okafor\nCarla Diaz,', {}, '7A 7B 7A'],
  ['Ada Lovelace (7A)\nBen Okafor (7B)', {}, '7A 7B'],
])('classes %#', async (source, choices, classes) => {
  expect(
    classesOf(await readRoster(source, choices))
      .join(' ')
      .trim(),
  ).toBe(classes);
});

describe('encodings', () => {
  const latin = (text) => Buffer.from(text, 'latin1');

  test('only a file that is not Unicode has one assumed', async () => {
    const isAssumed = async (...input) => (await readRoster(...input)).encoding.isAssumed;
    expect(await isAssumed(sample('cp1252-irish.csv'))).toBe(true);
    expect(await isAssumed(sample('cp1252-irish.csv'), { encoding: 'latin1' })).toBe(false);
    expect(await isAssumed(sample('klas.csv'))).toBe(false);
    expect(await isAssumed(sample('teams-attendance.csv'))).toBe(false);
    await expect(readRoster(sample('gbk.csv'), { encoding: 'elvish' })).rejects.toThrow(/"elvish"/);
  });

  test('an accent far down a long file counts', async () => {
    const long = `Name,Notes\n${`Ada Lovelace,${'x'.repeat(300)}\n`.repeat(800)}Zoë Adler,`;
    expect(namesOf(await readRoster(Buffer.from(long))).at(-1)).toBe('Zoë Adler');
  });

  test.each([
    ['GBK', sample('gbk.csv')],
    ['Cyrillic', latin('\xC8\xE2\xE0\xED \xCF\xE5\xF2\xF0\xEE\xE2')],
    ['Polish', latin('Ada Lovelace\nPawe\xB3 Nowak')],
    ['Shift JIS', latin('Name\n\x8ER\x93c \x91\xBE\x98Y')],
    ['Mac', latin('Ren\x8Ee Dupont')],
    ['mixed', Buffer.concat([Buffer.from('Zoë Adler\n'), latin('José Núñez')])],
    ['a zero byte, taken for UTF-16', Buffer.from('Name,Class\nZoë Adler,7\0\nJosé Núñez,7')],
    ['wrongly chosen', sample('cp1252-irish.csv'), 'utf-8'],
  ])('%s is unclear, whichever columns are chosen', async (_, bytes, encoding) => {
    for (const nameColumns of [undefined, [_ === 'GBK' ? 1 : 0]]) {
      const { isUnclear, doubts } = await readRoster(bytes, { encoding, nameColumns });
      expect([isUnclear, doubts[0].about]).toEqual([true, 'encoding']);
    }
  });

  test('each on offer comes with the way that the file reads in it', async () => {
    expect((await readRoster(sample('gbk.csv'))).encoding.samples.gbk).toContain('王小明');
  });
});
