import path from 'node:path';
import { expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { cli } from '../support/command-line';
import { fairWith } from '../support/desk-fair';
import { temporaryFolder } from '../support/test-fair';

const hard = (name) => path.join('test', 'cases', 'hard-rosters', name);
const namesIn = ({ stdout }) => JSON.parse(stdout).players.map(({ name }) => name);

function importer() {
  const fair = fairWith();
  fair.stop();
  return (file, ...options) =>
    cli(['import', file, '--data', fair.folder.path, '--json', ...options]);
}

test('an assumed encoding is named, and names that come out as symbols add nobody', () => {
  const run = importer();
  const irish = run(hard('cp1252-irish.csv'));
  expect(namesIn(irish)).toContain('Ruairí Ó hÓgáin');
  expect(irish.stderr).toMatch(/windows-1252 was assumed.*--encoding/);
  expect(run(hard('gbk.csv'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('unclear'),
  });
  expect(JSON.parse(run(hard('gbk.csv'), '--dry-run').stdout)).toMatchObject({
    players: [],
    unclear: true,
  });
  const chosen = run(hard('gbk.csv'), '--encoding', 'gbk');
  expect([namesIn(chosen), chosen.stderr]).toEqual([['王小明', '李华', '陈静'], '']);
});

test('a second class with the same register numbers is added, and told of', () => {
  const run = importer();
  run(hard('rollno-7a.csv'));
  const second = run(hard('rollno-7b.csv'));
  expect(namesIn(second)).toEqual(['Dev Patel', 'Eve Adams', 'Fay Wong']);
  expect(second.stderr).toContain('Dev Patel has the same id as Ada Lovelace');
  expect(namesIn(run(hard('rollno-7b.csv')))).toEqual([]);
});

test('a sheet is chosen by its name, which is the class', async () => {
  const file = path.join(temporaryFolder(), 'year.xlsx');
  await writeXlsxFile([
    { sheet: '7A', data: [['Name'], ['Ada Lovelace']] },
    { sheet: '7B', data: [['Name'], ['Dev Patel']] },
  ]).toFile(file);
  const { players } = JSON.parse(importer()(file, '--sheet', '7B').stdout);
  expect(players).toEqual([{ name: 'Dev Patel', class: '7B' }]);
});

test('tickets only is recommended, and can be chosen by running it again', () => {
  const fair = fairWith();
  fair.stop();
  const run = (...options) =>
    cli(['import', hard('klas.csv'), '--data', fair.folder.path, ...options]);
  run('--tickets-only', '--dry-run');
  expect(run().stderr).toMatch(/recommended.*--tickets-only/);
  expect(run('--tickets-only')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Added: 0.'),
  });
  fair.start();
  expect(fair.view().fair.settings.joining).toBe('tickets');
});
