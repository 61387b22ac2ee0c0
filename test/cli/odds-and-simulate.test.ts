import { Command } from 'commander';
import { describe, expect, test, vi } from 'vitest';
import { addOddsCommand } from '../../main/cli/odds';
import { ProgressBar } from '../../main/cli/progress-bar';
import { addSimulateCommand } from '../../main/cli/simulate';
import { Refusal } from '../../main/contract/refusal';
import odds from '../cases/odds.json';

/** What a command prints. Words are split at spaces, and `_` stands for a space within one. */
function run(line) {
  const program = new Command().exitOverride().configureOutput({ writeErr: () => {} });
  addOddsCommand(program);
  addSimulateCommand(program);
  const words = line.split(' ').map((word) => word.replaceAll('_', ' '));
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  try {
    program.parse(words, { from: 'user' });
    return write.mock.calls.map(([text]) => text).join('');
  } finally {
    write.mockRestore();
  }
}

const json = (line) => JSON.parse(run(`${line} --json`));
const near = (value) => expect.closeTo(value, 9);

function referenceRow({ cards, upcard, ev, best }) {
  const values = Object.entries(ev).map(([play, value]) => [play, near(value)]);
  return { cards, upcard, ev: Object.fromEntries(values), best };
}
const defaultHands = odds.hands.filter((hand) => hand.ruleSet === 'A');

describe('odds', () => {
  test('gives a rule set’s return, from a preset or from options', () => {
    expect(json('odds --rules chance-fair').playerReturn).toEqual(near(-0.004857803589));
    expect(json('odds --rules {"blackjackPays":"1:1"}').playerReturn).toEqual(
      near(-0.027490869616),
    );
    expect(run('odds --rules chance-fair')).toMatch(/House edge +0\.4858%[^]*\n6 .* 42\.29%\n/);
  });

  test('values a hand of any length, however its ranks are written', () => {
    const long = defaultHands.find((hand) => hand.cards.length > 2);
    const line = `odds --rules chance-fair --hand ${long.cards.join('_')} --up ${long.upcard}`;
    expect(json(line)).toMatchObject(referenceRow(long));
    expect(json('odds --rules {} --hand k,6 --up 10')).toEqual(
      json('odds --rules chance-fair --hand T_6 --up T'),
    );
    expect(run('odds --rules {} --hand T_6 --up T')).toMatch(
      /^T 6 against T: hit\n[^]*hit +-0\.53/,
    );
  });

  test('values insurance only where it is offered, and 21 as a stand', () => {
    const natural = json('odds --rules {} --hand A_T --up A');
    expect(natural.ev).toEqual({ stand: near(1.5) });
    expect(natural.insurance).toEqual(near((1.5 * 127) / 413 - 0.5));
    expect(json('odds --rules {"insurance":false} --hand A_T --up A').insurance).toBeUndefined();
  });

  test('tabulates each two-card hand under 21 against each up card', () => {
    const twoCards = defaultHands.filter((hand) => hand.cards.length === 2);
    expect(twoCards).toHaveLength(540);
    expect(json('odds --rules chance-fair --table').rows).toEqual(twoCards.map(referenceRow));
    expect(run('odds --rules chance-fair --table').trimEnd().split('\n')).toHaveLength(541);
  });
});

describe('simulate', () => {
  test('reports the seed that it chose, and that seed repeats the run', () => {
    const first = json('simulate --rules chance-fair --rounds 60001');
    expect(first).toMatchObject({ rounds: 60001, strategy: 'gaffney', freshShoe: false });
    expect(first.stdError).toEqual(near(first.stdDev / Math.sqrt(60001)));
    expect(first.roundsPerSecond).toBeGreaterThan(0);
    const again = json(`simulate --rules chance-fair --rounds 60001 --seed ${first.seed}`);
    expect(again).toEqual({ ...first, roundsPerSecond: again.roundsPerSecond });
  });

  test('follows the coach unless told a strategy', () => {
    const line = 'simulate --rules reno --rounds 20000 --seed 1 --fresh-shoe';
    expect(json(line).mean).toBe(json(`${line} --strategy optimal`).mean);
    expect(json(line).mean).not.toBe(json(`${line} --strategy gaffney`).mean);
    expect(run(line)).toMatch(/Rounds +20,000\n[^]*every round[^]*Mean return +-?\d\.\d{3}%/);
  });

  test('one round has no error to estimate', () => {
    expect(json('simulate --rules {} --rounds 1 --seed 1').stdError).toBe(0);
  });
});

test.each([
  ['odds --rules vegas', 'no preset "vegas"'],
  ['odds --rules {"deks":2}', 'Unknown key "deks"'],
  ['simulate --rounds 1 --rules {"decks":9}', 'decks must be one of'],
  ['odds --rules {decks:2}', 'not valid JSON'],
  ['odds --rules {} --hand T_X --up 5', '"X" is not a rank'],
  ['odds --rules {} --hand T_6 --up 11', '"11" is not a rank'],
  ['odds --rules {} --hand T --up 5', 'at least two cards'],
  ['odds --rules {} --hand T_9_8 --up 5', 'already bust'],
  ['odds --rules reno --hand A_A_A_A --up A', '1-deck shoe cannot deal'],
])('%s is refused', (line, message) => {
  expect(() => run(line)).toThrow(Refusal);
  expect(() => run(line)).toThrow(message);
});

test.each([
  'odds',
  'odds --rules {} --hand T_6',
  'odds --rules {} --up T',
  'odds --rules {} --table --hand T_6 --up T',
  'simulate --rules {}',
  'simulate --rules {} --rounds 0',
  'simulate --rules {} --rounds 1.5',
  'simulate --rules {} --rounds 1 --strategy counting',
  'simulate --rules {} --rounds 1 --seed lucky',
])('%s is wrong usage', (line) => {
  expect(() => run(line)).toThrow(
    expect.objectContaining({ code: expect.stringMatching(/^commander\./) }),
  );
});

describe('the progress bar', () => {
  function drawn(isTTY, timesMs) {
    const written = [];
    let nowMs = 0;
    const bar = new ProgressBar({ isTTY, write: (text) => written.push(text) }, () => nowMs);
    for (nowMs of timesMs) bar.show(nowMs / 4000);
    bar.clear();
    return written.map((text) => text.replace('\r\x1b[K', ''));
  }

  test('appears on a long run, is not redrawn too often, and is then erased', () => {
    expect(drawn(true, [100, 1000, 1010, 2000])).toEqual([
      '[#######-----------------------] 25%, 3 s left',
      '[###############---------------] 50%, 2 s left',
      '',
    ]);
  });

  test('stays away from short runs and from pipes', () => {
    expect(drawn(true, [100, 400])).toEqual([]);
    expect(drawn(false, [1000, 2000])).toEqual([]);
  });
});
