import { expect, onTestFinished, test } from 'vitest';
import { Store } from '../../main/storage/store';
import { TestFair } from '../support/test-fair';

const NOTE = 'SELECT text FROM notes WHERE id = ?';

function storeWithNote() {
  const { store } = new TestFair();
  store.run("INSERT INTO notes VALUES (1, 'first')");
  return { store, row: store.recall(NOTE, 1) };
}

test('a row is remembered while other tables are written', () => {
  const { store, row } = storeWithNote();
  store.transaction(() => store.run('UPDATE accounts SET rounds = 0'));
  expect(store.recall(NOTE, 1)).toBe(row);
  expect(store.recall(NOTE, 2)).toBeUndefined();
});

test.each([
  ["UPDATE notes SET text = 'second'", 'second'],
  ['DELETE FROM notes', undefined],
  ["INSERT INTO notes VALUES (1, '') ON CONFLICT DO UPDATE SET text = 'second'", 'second'],
  ["REPLACE INTO notes VALUES (1, 'second')", 'second'],
  ["UPDATE OR IGNORE notes SET text = 'second'", 'second'],
])('it is read again after %s', (sql, text) => {
  const { store } = storeWithNote();
  store.run(sql);
  expect(store.recall(NOTE, 1)?.text).toBe(text);
});

test.each(['we', 'SQLite'])('what a transaction saw is forgotten when %s roll it back', (who) => {
  const { store } = storeWithNote();
  const work = () => {
    store.run("UPDATE notes SET text = 'second'");
    expect(store.recall(NOTE, 1).text).toBe('second');
    if (who === 'SQLite') store.database.exec('ROLLBACK');
    throw new Error('no room');
  };
  expect(() => store.transaction(work)).toThrow('no room');
  expect(store.recall(NOTE, 1).text).toBe('first');
});

test('a reader, which cannot know of writes, remembers nothing', () => {
  const { store } = storeWithNote();
  const reader = Store.openToRead(store.file);
  onTestFinished(() => reader.close());
  expect(reader.recall(NOTE, 1).text).toBe('first');
  store.run("UPDATE notes SET text = 'second'");
  expect(reader.recall(NOTE, 1).text).toBe('second');
});
