import { describe, expect, test } from 'vitest';
import { BLACKJACK_PRESETS, DEFAULT_BLACKJACK } from '../../../../main/contract/games/blackjack';
import { VALUE_NAMES } from '../../../../main/contract/games/coach';
import { rowIdOf } from '../../../../main/games/blackjack/odds/chart';
import { chartFor, hintFor } from '../../../../main/games/blackjack/odds/coach';
import { bestOf, playValues, spotOf } from '../../../../main/games/blackjack/odds/expectation';
import { handOf } from '../../../../main/games/blackjack/odds/holdings';
import gaffney from '../../../cases/gaffney.json';
import { roundAfter } from '../../rounds';

const valueNamed = (name) => VALUE_NAMES.indexOf(name) + 1;
const cellOf = (chart, rowId, upcard) =>
  chart.rows.find((row) => row.id === rowId).cells[chart.upcards.indexOf(upcard)];

describe('Gaffney’s 550 cells', () => {
  const expectAll = (playOf) => {
    expect(gaffney.hands).toHaveLength(550);
    const found = gaffney.hands.map((cell) => ({ ...cell, action: playOf(cell) }));
    expect(found).toEqual(gaffney.hands);
  };

  test('are in the chart', () => {
    const chart = chartFor(DEFAULT_BLACKJACK);
    expectAll(({ cards, upcard }) => {
      const hand = handOf(cards.map(valueNamed));
      // A natural is asked nothing, so it has no row.
      return hand.isNatural ? 'stand' : cellOf(chart, rowIdOf(hand, true), upcard).play;
    });
  });

  test('are the hints at the table', () => {
    expectAll(({ cards, upcard }) => {
      const round = roundAfter({}, `${cards[0]} ${upcard} ${cards[1]}`);
      return round.need === 'play' ? hintFor(round, round.allowedActions()).action : 'stand';
    });
  });

  test('are what the solver finds by itself', () => {
    expectAll(({ cards, upcard }) =>
      bestOf(playValues(spotOf(DEFAULT_BLACKJACK, cards.map(valueNamed), valueNamed(upcard)))),
    );
  });
});

test.each([
  ['hard', 12, ['4', '5', '6']],
  ['hard', 13, ['2', '3', '4', '5', '6']],
  ['hard', 16, ['2', '3', '4', '5', '6']],
  ['hard', 17, VALUE_NAMES],
  ['soft', 17, []],
  ['soft', 18, ['2', '3', '4', '5', '6', '7', '8']],
  ['soft', 19, VALUE_NAMES],
])(
  'three cards making %s %i stand against %j, and otherwise hit',
  (kind, points, standsAgainst) => {
    const [first, second, third] = kind === 'soft' ? ['A', 2, points - 13] : [5, 4, points - 9];
    for (const upcard of VALUE_NAMES) {
      const round = roundAfter({}, `${first} ${upcard} ${second} hit ${third}`);
      const { action } = hintFor(round, round.allowedActions());
      expect(action, upcard).toBe(standsAgainst.includes(upcard) ? 'stand' : 'hit');
    }
  },
);

test('options that alter no play keep Gaffney’s chart', () => {
  const options = { blackjackPays: '6:5', insurance: false, cardsFaceUp: false, resplitAces: true };
  expect(chartFor({ ...DEFAULT_BLACKJACK, ...options }).source).toBe('gaffney');
});

test('the solver draws the same chart where only the hole card’s timing differs', () => {
  expect(chartFor({ ...DEFAULT_BLACKJACK, holeCard: 'none-original' })).toEqual({
    ...chartFor(DEFAULT_BLACKJACK),
    source: 'solver',
  });
});

test('rows run from hard totals through soft ones to pairs', () => {
  const labels = chartFor(DEFAULT_BLACKJACK).rows.map((row) => row.label);
  expect(labels.join(' ')).toBe(
    '4–7 8 9 10 11 12 13 14 15 16 17 18+ A,2 A,3 A,4 A,5 A,6 A,7 A,8 A,9 ' +
      '2,2 3,3 4,4 5,5 6,6 7,7 8,8 9,9 10,10 A,A',
  );
});

test.each([
  ['chance-fair', 'soft-18', '3', { play: 'double', otherwise: 'stand' }],
  ['chance-fair', 'hard-11', 'T', { play: 'double', otherwise: 'hit' }],
  ['las-vegas', 'hard-16', '9', { play: 'surrender', otherwise: 'hit' }],
  ['las-vegas', 'hard-15', 'T', { play: 'surrender', otherwise: 'hit' }],
  ['atlantic-city-no-hole', 'soft-19', '6', { play: 'double', otherwise: 'stand' }],
  ['reno', 'hard-9', '6', { play: 'hit' }],
  ['reno', 'pair-4', '5', { play: 'hit' }],
])('under %s, %s against %s is %j', (preset, rowId, upcard, cell) => {
  expect(cellOf(chartFor(BLACKJACK_PRESETS[preset]), rowId, upcard)).toEqual(cell);
});
