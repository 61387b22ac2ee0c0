import { expect, test } from 'vitest';
import { peopleToSend } from '../../../main/contract/roster';
import { fairWith } from '../../support/desk-fair';

async function preview(fair, text, choices = {}) {
  const reply = await fair.serve('preview-roster', { source: { text }, ...choices });
  expect(reply.message).toBeUndefined();
  return reply.result;
}

async function bringIn(fair, text, choices?) {
  const plan = await preview(fair, text, choices);
  expect(fair.do('add-roster', { people: peopleToSend(plan) }).added).toBe(plan.added.length);
  return plan;
}

const shownNames = (fair) =>
  fair.store.all('SELECT public_name AS name FROM names').map(({ name }) => name);
const listed = (name, id) => ({ people: [{ row: 1, name, givenName: null, externalId: id }] });

test.each([
  ['Samuel Lee', 'Sam Lee', '12', true],
  ['Zoë Adler', 'ADLER Zoe', '12', true],
  ['Ana Gil', 'Ana Maria Gil Ruiz', '12', true],
  ['John Smith', 'Jon Smith', 'S40012', true],
  ['Ada Lovelace', 'Ada Lovelase', 'S40012', true],
  ['Maria Lopez', 'Mario Lopez', '12', false],
  ['Paul Lopez', 'Paula Lopez', '12', false],
  ['Ada Patel', 'Dev Patel', 'S40012', false],
  ['Ada Patel', 'Ada King', 'S40012', false],
  ['王小明', '李华', 'S40012', false],
])('%s and %s with the id %s: one person is %s', (first, second, id, isSame) => {
  const fair = fairWith();
  fair.do('add-roster', listed(first, id));
  expect(fair.do('add-roster', listed(second, id)).added).toBe(isSame ? 0 : 1);
  expect(fair.do('add-roster', listed(second, id)).added).toBe(0);
});

test('an id under another name is asked about, and the answer holds', async () => {
  const fair = fairWith();
  await bringIn(fair, 'ID,Name\n71,Ada Lovelace\n75,Ben Okafor');
  const second = 'ID,Name\n71,Ada King\n75,Dev Patel';
  expect((await preview(fair, second)).questions).toMatchObject([
    { name: 'Ada King', player: { name: 'Ada Lovelace' }, shares: 'id', isSame: false },
    { name: 'Dev Patel', player: { name: 'Ben Okafor' }, shares: 'id', isSame: false },
  ]);
  await bringIn(fair, second, { answers: [{ row: 2, name: 'Ada King', isSame: true }] });
  expect(shownNames(fair)).toEqual(['Ada L.', 'Ben O.', 'Dev P.']);
});

test('a namesake in another class is new, but the same list under another class is not', async () => {
  const fair = fairWith();
  const list = 'Sam Lee\nAda Lovelace\nBen Okafor';
  await bringIn(fair, list, { classFrom: '7A' });
  expect((await bringIn(fair, list, { classFrom: 'Maths' })).added).toEqual([]);
  const other = await bringIn(fair, 'Sam Lee\nDev Patel', { classFrom: '7B' });
  expect(other.added).toMatchObject([
    { name: 'Sam Lee', hasNamesake: true },
    { name: 'Dev Patel' },
  ]);
  expect(other.questions).toMatchObject([{ shares: 'name', player: { className: '7A' } }]);
  expect((await bringIn(fair, 'Sam Lee', { classFrom: '7B' })).questions).toEqual([]);
});

test('someone taken for a player can be added anyway, and a later list fills in a class', async () => {
  const fair = fairWith({ 'Sam Lee': 50 });
  expect((await bringIn(fair, 'Sam Lee', { classFrom: '7A' })).known).toMatchObject([
    { getsClass: true },
  ]);
  const answers = [{ row: 1, name: 'Sam Lee', isSame: false }];
  expect((await bringIn(fair, 'Sam Lee', { answers })).added).toHaveLength(1);
});

test('a curly apostrophe is the same name, and lost accents or another order are asked about', async () => {
  const fair = fairWith();
  await bringIn(fair, "Maeve O'Brien\nLéa Moreau");
  const plan = await preview(fair, 'Maeve O’Brien\nMOREAU Lea');
  expect(plan.known).toMatchObject([{ name: 'Maeve O’Brien' }]);
  expect(plan.questions).toMatchObject([{ player: { name: 'Léa Moreau' }, isSame: false }]);
});

test('a heading that puts the family name first keeps it off public screens', async () => {
  const fair = fairWith();
  await bringIn(fair, 'Nom Prénom\nMoreau Léa\nDurand, Hugo');
  expect(shownNames(fair)).toEqual(['Léa M.', 'Hugo D.']);
});

test('a long name is shortened and known again, and a family name in capitals stays private', async () => {
  const fair = fairWith();
  const list = 'Maria Guadalupe Fernanda de los Angeles Rodriguez\nMOREAU Léa';
  expect((await bringIn(fair, list)).added).toMatchObject([
    { isShortened: true },
    { isShortened: false },
  ]);
  expect(shownNames(fair)).toEqual(['Maria R.', 'Léa M.']);
  expect((await preview(fair, list)).added).toEqual([]);
});
