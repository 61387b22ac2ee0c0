import readXlsxFile from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { resultsXlsx } from '../../main/files/results-xlsx';
import { results } from './sample-results';

function* ledger(count, note: string | null = null) {
  for (let seq = 1; seq <= count; seq++) {
    const line = { kind: 'bet', from: '=1+1', to: 'House', roundId: 9, role: 'player', note };
    yield { seq, at: '2027-05-01T09:00:00.000Z', cents: seq, ...line };
  }
}

const readBack = async (...args) => readXlsxFile(Buffer.from(await resultsXlsx(results, ...args)));

test('the standings read back with money as numbers and names as text', async () => {
  const [standings, empty] = await readBack([]);
  const fair = ['no', 'yes', 'Fête, "2027"', null, null, null];
  expect(standings.sheet).toBe('Standings');
  expect(standings.data.slice(1)).toEqual([
    [1, 'Zoë Adler', 1234.5, 31, 1, 'no', 'no', ...fair],
    [2, '=1+1', 50.05, 31, null, 'yes', 'yes', ...fair],
    [2, '<b>李明</b> & co', 50.05, 31, null, 'yes', 'yes', ...fair],
    [4, "Maeve O'Brien", 0, 7, null, 'no', 'no', ...fair],
  ]);
  expect([empty.sheet, empty.data.length]).toEqual(['Ledger', 1]);
});

test('a ledger line keeps every field, whatever its note holds', async () => {
  const note = 'a\x01b _x0041_ <&>\n"😀"';
  const [, { data }] = await readBack(ledger(1, note));
  const time = new Date('2027-05-01T09:00:00.000Z');
  expect(data[1]).toEqual([1, time, 'bet', '=1+1', 'House', 0.01, 9, 'player', note]);
});

test.each([
  [8000, ['Ledger', 'Ledger 2']],
  [8001, ['Ledger', 'Ledger 2', 'Ledger 3']],
])('%i lines continue on further sheets, exact to the cent', async (count, names) => {
  const [, ...sheets] = await readBack(ledger(count), 4000);
  expect(sheets.map(({ sheet }) => sheet)).toEqual(names);
  const amounts = sheets.flatMap(({ data }) => data.slice(1).map((row) => row[5]));
  expect(amounts).toEqual([...ledger(count)].map(({ cents }) => cents / 100));
});
