import fs from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { writeAtomically } from '../../main/files/write-atomic';
import { readJsonFile, writeJsonFile } from '../../main/storage/json-file';
import { temporaryFolder } from '../support/test-fair';

// No virus scanner runs here, so the system's rename is made to fail as it does under one.
const faults = await vi.hoisted(async () => {
  const { default: fs } = await import('node:fs');
  const { rename, renameSync } = fs;
  const codes = [];
  const fault = () => Object.assign(new Error('held'), { code: codes.shift() });
  fs.rename = (from, to, done) => (codes.length > 0 ? done(fault()) : rename(from, to, done));
  fs.renameSync = (from, to) => {
    if (codes.length > 0) throw fault();
    renameSync(from, to);
  };
  return codes;
});

test('a file that is held for a moment is saved all the same', async () => {
  const file = path.join(temporaryFolder(), 'saved');
  faults.push('EPERM', 'EACCES', 'EBUSY');
  writeJsonFile(file, 1);
  expect([readJsonFile(file, z.number()), faults]).toEqual([1, []]);
  faults.push('EPERM', 'EACCES', 'EBUSY');
  await writeAtomically(file, '2');
  expect([fs.readFileSync(file, 'utf8'), faults]).toEqual(['2', []]);
});

test('any other fault is reported at once, and the old file stays', () => {
  const file = path.join(temporaryFolder(), 'saved');
  writeJsonFile(file, 1);
  faults.push('EIO');
  expect(() => writeJsonFile(file, 2)).toThrow('EIO');
  expect(readJsonFile(file, z.number())).toBe(1);
});
