// Works every exercise out again from the homework file alone, with none of the lesson's code.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { cli } from '../support/command-line';
import { temporaryFolder } from '../support/test-fair';

const total = (rows, column) => rows.reduce((sum, row) => sum + Number(row[column]), 0);
const toCent = (dollars) => Math.round(100 * dollars) / 100;
const numbersIn = (text) =>
  text
    .match(/−?\$?\d[\d,]*(\.\d+)?/g)
    .map((number) => Number(number.replace('−', '-').replace(/[$,]/g, '')));

/** By exercise: its answer, given the numbers in its question, which say only where to look. */
function solutions(rows) {
  const bets = rows.filter((row) => row.net_dollars !== '');
  const rounds = [...Map.groupBy(bets, (row) => row.round).values()];
  const inRound = (round) => rows.filter((row) => Number(row.round) === round);
  const average = ([count]) => {
    const first = rounds.slice(0, count).flat();
    return (100 * total(first, 'net_dollars')) / total(first, 'bet_dollars');
  };
  const share = (game) => () => {
    const [own, ownBets] = [rows, bets].map((list) => list.filter((row) => row.game === game));
    return (
      (100 * (total(own, 'expected_dollars') + total(own, 'mistake_dollars'))) /
      total(ownBets, 'bet_dollars')
    );
  };
  const isRed = rounds.filter(([row]) => row.pocket).map(([row]) => row.pocket.startsWith('red'));
  const afterRed = isRed.slice(1).filter((_, index) => isRed[index]);
  const nets = [...Map.groupBy(bets, (row) => row.player).values()].map((own) =>
    total(own, 'net_dollars'),
  );
  return {
    'stand-value': ([round, points]) => {
      const row = inRound(round).find((row) => row.choice === 'stand' && +row.total === points);
      return toCent(row.choice_value) * row.bet_dollars;
    },
    'bet-value': ([round, dollars, , pays]) => {
      const row = inRound(round).find((row) => +row.bet_dollars === dollars && +row.pays === pays);
      return dollars * (row.win_chance * row.pays - (1 - row.win_chance));
    },
    'share-blackjack': share('blackjack'),
    'share-roulette': share('roulette'),
    'share-stall': share('stall'),
    'stall-share': () => {
      const stalls = Map.groupBy(
        bets.filter((row) => row.stall),
        (row) => row.stall,
      );
      const [busiest] = [...stalls.values()].sort((a, b) => b.length - a.length);
      return (-100 * total(busiest, 'net_dollars')) / total(busiest, 'bet_dollars');
    },
    luck: () => total(rows, 'net_dollars') - total(rows, 'expected_dollars'),
    'early-average': average,
    average,
    'thousand-fairs': () => 1000 * toCent(total(rows, 'expected_dollars')),
    ahead: () => (100 * nets.filter((net) => net > 0).length) / nets.length,
    'true-count': ([round, , left]) => (52 * inRound(round)[0].running_count) / left,
    'high-counts': () => {
      const counted = rounds.filter(([row]) => row.true_count !== '');
      return (100 * counted.filter(([row]) => row.true_count >= 2).length) / counted.length;
    },
    'after-red': () => (100 * afterRed.filter(Boolean).length) / afterRed.length,
  };
}

test('the answer key can be recomputed from the homework file alone', () => {
  const data = temporaryFolder();
  const [key, csv] = [path.join(data, 'key.html'), path.join(data, 'data.csv')];
  cli(['demo', '--data', data, ...'--players 12 --rounds 120 --seed 3'.split(' ')]);
  expect(cli(['report', '--data', data, '--key', key, '--homework', csv]).status).toBe(0);
  const solve = solutions(parse(readFileSync(csv), { columns: true }));
  const items = [...parseHTML(readFileSync(key, 'utf8')).document.querySelectorAll('li')];
  const fromData = items.filter((item) => item.querySelector('.source'));
  expect(fromData.map(({ id }) => id).sort()).toEqual(Object.keys(solve).sort());
  for (const { id, children } of fromData) {
    const [question, answer] = [...children].map((line) => line.textContent);
    const printed = numbersIn(answer).at(-1);
    const decimals = id === 'true-count' || /\.\d%/.test(answer.split(/[≈=]/).at(-1)) ? 1 : 2;
    expect(printed, `${question} ${answer}`).toBeCloseTo(solve[id](numbersIn(question)), decimals);
  }
});
