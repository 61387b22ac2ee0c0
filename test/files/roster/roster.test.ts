import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readRoster } from '../../../main/files/roster/read-roster';

const sample = (name) => readFileSync(new URL(`../../cases/rosters/${name}`, import.meta.url));
const read = (text, choice?) => readRoster(Buffer.from(text), choice);
const namesOf = (roster) => roster.people.map(({ name }) => name);
const BOTH = ['Zoë Adler', 'José Núñez'];

test.each(Object.entries(JSON.parse(sample('expected.json').toString())))(
  '%s gives its names',
  async (file, names) => {
    const roster = await readRoster(sample(file));
    expect(namesOf(roster)).toEqual(names);
    expect(roster.isUnclear).toBe(false);
  },
);

test('a Canvas export keeps names and ids, and says what it skips', async () => {
  const { people, skipped } = await readRoster(sample('canvas.csv'));
  expect(people[0]).toEqual({
    row: 4,
    name: 'Zoë Adler',
    givenName: 'Zoë',
    externalId: '11',
    className: 'Chance 01',
  });
  expect(skipped).toMatchObject([
    { row: 2, reason: 'No name' },
    { row: 3, reason: '"Points Possible" is a title or a total, not a person' },
    { row: 7, reason: '"Test Student" is a test account' },
  ]);
});

test.each(
  Object.entries({
    'Google Classroom':
      'Last Name,First Name,Email Address,Quiz\nDate,,,1-May\nPoints,,,100\nAdler,Zoë,z@example.org,9\nNúñez,José,j@example.org,8\nClass average,,,8.5',
    'Eventbrite, classic':
      'Order #,First Name,Last Name,Email,Attendee #,Attendee Status\n7,Zoë,Adler,z@example.org,91,Attending\n7,José,Núñez,z@example.org,92,Checked In\n8,Sam,Lee,s@example.org,93,Not Attending',
    'Eventbrite, with buyers':
      'Order ID,Event name,Buyer first name,Buyer last name,Attendee first name,Attendee last name\n7,Fair,Sam,Lee,Zoë,Adler\n7,Fair,Sam,Lee,José,Núñez\n7,Fair,Sam,Lee,Info Requested,Info Requested',
    'Moodle worksheet': 'Identifier,"Full name"\nParticipant 7,Zoë Adler\nParticipant 8,José Núñez',
    'Blackboard preview':
      'Last Name\tFirst Name\nAdler\tZoë\nLee_PreviewUser\tSam\nNúñez\tJosé\nLast Name\tFirst Name',
    'an anonymous form': 'ID,Name,Your full name (required)\n1,,Zoë Adler\n2,,José Núñez',
    German: 'Nr.;Name;Vorname\n1;Adler;Zoë\n2;Núñez;José\n;Gesamt: 2;',
    French: "Nom de l'élève;Prénom\nAdler;Zoë\nNúñez;José",
    Spanish: 'Apellido(s),Nombre\nAdler,Zoë\nNúñez,José',
    Italian: 'COGNOME|NOME\nAdler|Zoë\nNúñez|José',
    Polish: 'Lp.;Imię i nazwisko\n1;Zoë Adler\n2;José Núñez',
    'a whole name beside a half': 'Name,First name\nZoë Adler,Zoë\nJosé Núñez,José',
    'other names': 'Teacher name,student_first_name,StudentLastName\nA B,Zoë,Adler\nA B,José,Núñez',
    'a label above': 'Name:,Ms Lee\nStudents\n\nName,Class\nZoë Adler,7\nJosé Núñez,7',
    'a declared delimiter': 'sep=;\r\nName;Note\r\nAdler, Zoë;1,3\r\nNúñez, José;2,0',
    'commas inside semicolons': 'Adler, Zoë;1,3\nNúñez, José;2,0',
    'spaces after commas': 'First, Last\nZoë, "Adler"\nJosé, Núñez',
    'a typed Family, Given list': 'Adler, Zoë\rNúñez, José\r',
    'the same under a heading': 'Name\nAdler, Zoë\nNúñez, José',
    'a numbered list with a title': 'Maths 10b\n\n1. Zoë Adler\n2) José Núñez\nTotal 2',
    'addresses pasted from an email': 'Zoë Adler <z@example.org>; José Núñez <j@example.org>',
    'no headings': '17,Zoë Adler,z@example.org\n18,José Núñez,j@example.org',
    'one stray zero byte': `Name,Notes\nZoë Adler,7\0\nJosé Núñez,${'none '.repeat(40)}`,
    'a fenced, coloured paste': '```csv\nName\n\x1B[32mZoë Adler\x1B[0m\nJosé Núñez\n```',
    'halves in brackets': 'Name (First),Name (Last)\nZoë,Adler\nJosé,Núñez',
    'columns lined up with spaces': 'Name        Class\nZoë Adler   7b\nJosé Núñez  7b',
    'a title in words': "Mrs Lee's class\nZoë Adler\nJosé Núñez",
    'stray characters': 'Zoe\u0308\u00A0 Adler\u200B\n\u202AJosé Núñez\n\x1A',
  }),
)('%s', async (_, text) => {
  const roster = await read(text);
  expect(namesOf(roster)).toEqual(BOTH);
  expect(roster.isUnclear).toBe(false);
});

test.each([
  ['Voornaam;Tussenvoegsel;Achternaam\nAnna;van der;Berg', 'Anna van der Berg'],
  ['Primer apellido;Segundo apellido;Nombre\nGil;Ruiz;Ana', 'Ana Gil Ruiz'],
  ['Name\n"King, Jr., Martin"', 'Martin King Jr.'],
  ['Martin King, Jr.', 'Martin King, Jr.'],
  ['姓,名\n李,明', '李明'],
  ['Name,Class\nSam "Ace" Lee,7', 'Sam "Ace" Lee'],
  ['First name,Last name\nSukarno,.', 'Sukarno'],
  ['<b>Sam</b>', '<b>Sam</b>'],
  ['Player 1', 'Player 1'],
  ['𠮷'.repeat(40), '𠮷'.repeat(40)],
])('the name in %j', async (text, name) => {
  expect(namesOf(await read(text))).toEqual([name]);
});

test('people whose names look like headings or notes are kept', async () => {
  const names = ['Ann Lee', 'Guest', 'Page Turner', 'Maria Class', 'Franz List', 'Tim Last'];
  expect(namesOf(await read(names.join('\n')))).toEqual(names);
});

describe('encodings', () => {
  const utf16 = (text) => Buffer.from(text, 'utf16le');
  const text = BOTH.join('\r\n');
  test.each([
    [utf16(text), BOTH],
    [utf16(text).swap16(), BOTH],
    [utf16(`\uFEFF${text}`).swap16(), BOTH],
    [utf16('王一\n李一一\n'), ['王一', '李一一']],
    [Buffer.from('\x8Aime O\x92Neil', 'latin1'), ['Šime O’Neil']],
    [utf16(`\uFEFF${text}`), BOTH],
    [Buffer.from(`\uFEFF${text}`), BOTH],
  ])('%#', async (bytes, names) => {
    expect(namesOf(await readRoster(bytes))).toEqual(names);
  });
});

describe('ids', () => {
  test('a repeated id is skipped, and a missing one is not a repeat', async () => {
    const roster = await read('Name,Student No.\nA B,71\n\nA B,71\nE F,N/A\nE F,N/A\nG H,72');
    expect(roster.people.map(({ externalId }) => externalId)).toEqual(['71', null, null, '72']);
    expect(roster.skipped).toEqual([
      { row: 4, name: 'A B', reason: 'A B has the same id as row 2' },
    ]);
  });

  test('row numbers are not ids', async () => {
    const { people } = await read('ID,Name\n1,A B\n2,C D');
    expect(people.map(({ externalId }) => externalId)).toEqual([null, null]);
  });

  test('an address finds a form sent twice, spares siblings, and is not kept', async () => {
    const { people } = await read(
      'Email,Name\nlee@example.org,Sam Lee\nlee@example.org,Kim Lee\nLee@example.org,Sam Lee',
    );
    expect(namesOf({ people })).toEqual(['Sam Lee', 'Kim Lee']);
    expect(JSON.stringify(people)).not.toContain('example');
  });
});

describe('doubt is shown', () => {
  test('two bare columns are unclear until chosen', async () => {
    const text = 'Adler,Zoë\nNúñez,José';
    expect(await read(text)).toMatchObject({
      isUnclear: true,
      columns: [{ heading: 'Column 1', samples: ['Adler', 'Núñez'] }, { heading: 'Column 2' }],
    });
    const chosen = await read(text, { nameColumns: [1, 0] });
    expect([namesOf(chosen), chosen.isUnclear]).toEqual([BOTH, false]);
    await expect(read(text, { nameColumns: [2] })).rejects.toThrow(/Choose/);
  });

  test.each([
    'Who is playing?,Score\nZoë Adler,3\nJosé Núñez,4',
    'First name,Last name\n,Zoë Adler\n,José Núñez',
    'Zoë Adler,Student\nJosé Núñez,Teacher',
    'Name,Name\nZoë Adler,Sam Lee\nJosé Núñez,Kim Lee',
  ])('a guess is marked in %j', async (text) => {
    const roster = await read(text);
    expect([namesOf(roster), roster.isUnclear]).toEqual([BOTH, true]);
  });

  test.each([
    ['Adler, Zoë,7', /needs quotation marks/],
    ['ZoÃ« Adler,7', /garbled/],
    ['z@example.org,7', /email address/],
    ['#REF!,7', /not a name/],
  ])('the row %j is skipped', async (row, reason) => {
    const { skipped } = await read(`Name,Class\nSam Lee,7\n${row}`);
    expect(skipped).toMatchObject([{ row: 3, reason: expect.stringMatching(reason) }]);
  });
});
