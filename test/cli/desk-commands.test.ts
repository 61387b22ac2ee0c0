import fs from 'node:fs';
import path from 'node:path';
import { readSheet } from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { cli } from '../support/command-line';
import { fairWith } from '../support/desk-fair';
import { ORGANISER_PIN, temporaryFolder } from '../support/test-fair';

const NAMESAKES = 'test/cases/rosters/namesakes.csv';
const namesIn = ({ stdout }) => JSON.parse(stdout).players.map(({ name }) => name);

test('import needs a fair that is not running, unless it is a dry run, and adds nobody twice', () => {
  const nowhere = path.join(temporaryFolder(), 'none');
  const run = (data, ...options) =>
    cli(['import', NAMESAKES, '--data', data, '--json', ...options]);
  expect(namesIn(run(nowhere, '--dry-run'))).toEqual(['Sam Lee', 'Sam Lee', '=1+1']);
  expect(run(nowhere)).toMatchObject({ status: 1, stderr: expect.stringContaining('no fair') });
  expect(fs.existsSync(nowhere)).toBe(false);

  const fair = fairWith();
  expect(run(fair.folder.path)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('running'),
  });
  fair.stop();
  expect(namesIn(run(fair.folder.path))).toHaveLength(3);
  expect(JSON.parse(run(fair.folder.path).stdout)).toMatchObject({
    players: [],
    skipped: [{ row: 2, reason: 'Sam Lee is already in the fair' }, { row: 3 }, { row: 4 }],
  });
});

test('import does not guess at unclear columns, and names what it cannot read', () => {
  const fair = fairWith();
  fair.stop();
  const file = path.join(temporaryFolder(), 'list.csv');
  const run = (...options) => cli(['import', file, '--data', fair.folder.path, ...options]);
  expect(run()).toMatchObject({ status: 1, stderr: expect.stringContaining('no such file') });
  fs.writeFileSync(file, 'Ann Lee,Bob Ray\nCat Poe,Dan Fox\n');
  expect(run()).toMatchObject({ status: 1, stderr: expect.stringContaining('--name-columns') });
  expect(namesIn(run('--name-columns', '2', '--json'))).toEqual(['Bob Ray', 'Dan Fox']);
});

test('export writes a workbook while the kiosk runs, but never to the terminal', async () => {
  const fair = fairWith({ Ada: 57.5 });
  const out = path.join(temporaryFolder(), 'results.xlsx');
  const command = ['export', '--data', fair.folder.path, '--format', 'xlsx'];
  expect(cli(command)).toMatchObject({ status: 2, stdout: '' });
  expect(cli([...command, '--out', out]).status).toBe(0);
  expect((await readSheet(out))[1].slice(0, 3)).toEqual([1, 'Ada', 57.5]);
});

test('reset-pin works while the kiosk runs, and logs that it did without the PIN', () => {
  const fair = fairWith();
  const reset = (input, data = fair.folder.path) => cli(['reset-pin', '--data', data], { input });
  expect(reset('12\n')).toMatchObject({ status: 1, stderr: expect.stringContaining('6 to 12') });
  expect(reset('975310', temporaryFolder()).status).toBe(1);
  expect(reset('975310').status).toBe(0);
  expect(fair.try('unlock', { role: 'organiser', pin: ORGANISER_PIN }).code).toBe('wrong-pin');
  expect(fair.try('unlock', { role: 'organiser', pin: '975310' }).ok).toBe(true);
  const log = fs.readFileSync(fair.folder.at('logs', 'pin-resets.log'), 'utf8');
  expect(log).toMatch(/^\S+ The organiser PIN was reset from the command line.\n$/);
});
