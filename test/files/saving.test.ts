import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { safeFileName } from '../../main/files/file-name';
import { writeAtomically } from '../../main/files/write-atomic';

let folder;
beforeEach(() => void (folder = fs.mkdtempSync(join(tmpdir(), 'saving-'))));
afterEach(() => fs.rmSync(folder, { recursive: true }));

test('a file is replaced whole, and nothing else is left', async () => {
  const path = join(folder, 'a.csv');
  await writeAtomically(path, new Uint8Array(100));
  await writeAtomically(path, 'Zoë');
  expect(fs.readFileSync(path, 'utf8')).toBe('Zoë');
  expect(fs.readdirSync(folder)).toEqual(['a.csv']);
});

test.each([
  ['missing/a.csv', /no such folder/],
  ['.', /is a folder/],
  ['x'.repeat(300), /name is too long|no such folder/],
])('a failed write says why and leaves nothing: %#', async (name, cause) => {
  await expect(writeAtomically(join(folder, name), 'x')).rejects.toMatchObject({
    code: 'storage',
    message: expect.stringMatching(cause),
  });
  expect(fs.readdirSync(folder)).toEqual([]);
});

test.each([
  ['Fête 10b: "Chance" / 2027?', 'Fête 10b Chance 2027'],
  ['../../etc', 'etc'],
  ['--out', 'out'],
  ['The end. ', 'The end'],
  ['con', 'con_'],
  ['LPT1.fair', 'LPT1_.fair'],
  ['Concert', 'Concert'],
  ['***', 'Fair'],
  ['a\u202Eb\0c', 'a b c'],
  ['李'.repeat(100), '李'.repeat(40)],
])('safe file name %#', (text, name) => {
  expect(safeFileName(text)).toBe(name);
});
