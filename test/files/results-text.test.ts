import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { resultsCsv, resultsJson } from '../../main/files/results-text';
import { results, standing } from './sample-results';

const csvOf = (name) => resultsCsv({ ...results, standings: [standing(1, name, 100)] });

test('the CSV marks the winner, the tie and the state of the fair', () => {
  const fair = 'no,yes,"Fête, ""2027""",,,';
  expect(resultsCsv(results).split('\r\n')).toEqual([
    '\uFEFFRank,Name,Balance,Rounds,Prize,Tied,Prize undecided,Final,Rehearsal,Fair,Class,Best decisions,Top-ups left out',
    `1,Zoë Adler,1234.50,31,1,no,no,${fair}`,
    `2,'=1+1,50.05,31,,yes,yes,${fair}`,
    `2,<b>李明</b> & co,50.05,31,,yes,yes,${fair}`,
    `4,Maeve O'Brien,0.00,7,,no,no,${fair}`,
    '',
  ]);
});

test.each(['=A1', '+1', '-1', '@SUM(1)', '＝1', ' =1'])('the name %s stays text', (name) => {
  expect(parse(csvOf(name), { bom: true })[1][1]).toBe(`'${name}`);
});

test('no formula appears where Excel splits at semicolons', () => {
  expect(csvOf('a;=1+1;').split(';')[1]).toBe("'=1+1");
});

test('the JSON has the published fields and no player id', () => {
  const json = JSON.parse(resultsJson(results));
  expect(json.fair).toEqual(results.fair);
  expect(json.standings).toHaveLength(4);
  expect(json.standings[1]).toEqual({
    rank: 2,
    name: '=1+1',
    balanceCents: 5005,
    rounds: 31,
    prize: null,
    tied: true,
    contending: true,
  });
});
