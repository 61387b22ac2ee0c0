import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BLACKJACK_OPTIONS, DEFAULT_BLACKJACK } from '../../../../main/contract/games/blackjack';
import { dealUntilChoice } from '../../../../main/games/blackjack/dealing';
import { followsGaffney } from '../../../../main/games/blackjack/odds/chart';
import { chartFor, hintFor, judge, oddsFor } from '../../../../main/games/blackjack/odds/coach';
import { optimalStrategy } from '../../../../main/games/blackjack/odds/optimal';
import { Round } from '../../../../main/games/blackjack/round';
import { Shoe } from '../../../../main/games/blackjack/shoe';
import { pick, seededRandom } from '../../../../main/games/random';
import { ONE_SEAT, roundAfter } from '../../rounds';

const hintAfter = (rules, line, ...unaffordable) => {
  const round = roundAfter(rules, line);
  const offered = round.allowedActions().filter((action) => !unaffordable.includes(action));
  return hintFor(round, offered);
};
const oddsAfter = (rules, line, options?) => {
  const round = roundAfter(rules, line, options);
  return oddsFor(round, round.allowedActions());
};
const verdictAfter = (rules, line, chosen, options?) => {
  const round = roundAfter(rules, line, options);
  return judge(round, round.allowedActions(), chosen);
};

describe('a hint', () => {
  test.each([
    ['chance-fair', '6 6 5', 'double', 'hard-11', /wins more often than it loses/],
    ['chance-fair', '2 K 3', 'hit', 'hard-7', /No card can bust 5/],
    ['chance-fair', 'T 6 3', 'stand', 'hard-13', /showing a 6 busts 42%/],
    ['chance-fair', 'T 2 2', 'hit', 'hard-12', /Just 31% of cards bust you/],
    ['chance-fair', 'T 8 5', 'hit', 'hard-15', /showing an 8 busts only 24%/],
    ['chance-fair', 'A 9 7', 'hit', 'soft-18', /cannot bust/],
    ['chance-fair', 'K 6 Q', 'stand', 'pair-T', /bust you 92%/],
    ['chance-fair', 'A A A', 'split', 'pair-A', /Each ace/],
    ['chance-fair', '7 T 5 hit 4', 'hit', 'hard-16', /too low/],
    ['chance-fair', 'A 4 2 hit 5', 'stand', 'soft-18', /chart says double, but you cannot/],
    ['chance-fair', 'A 4 2 hit 4', 'hit', 'soft-17', /chart says double, but you cannot/],
    ['chance-fair', '8 6 8 split 3', 'double', 'hard-11', /bet more/],
    ['chance-fair', '8 6 8 split 8', 'stand', 'hard-16', /busts/],
    ['las-vegas', '8 6 8 split 8', 'split', 'pair-8', /two hands starting from 8/],
    ['las-vegas', 'T T 6', 'surrender', 'hard-16', /half your bet/],
    ['las-vegas', '7 T 5 hit 4', 'stand', 'hard-16', /cannot/],
    ['las-vegas', 'T 4 2', 'hit', 'hard-12', /chart says stand, but with these exact cards/],
    ['reno', '5 6 4', 'hit', 'hard-9', /No card can bust 9/],
    ['atlantic-city-no-hole', '6 A 5', 'double', 'hard-11', /Unless the dealer has blackjack/],
    [{ holeCard: 'none-all' }, '6 T 5', 'hit', 'hard-11', /No card can bust/],
    [{ holeCard: 'none-all' }, '8 T 8', 'hit', 'pair-8', /too low/],
  ])('under %j after %s is %s', (rules, line, action, rowId, reason) => {
    expect(hintAfter(rules, line)).toMatchObject({
      action,
      cell: { rowId },
      reason: expect.stringMatching(reason),
    });
  });

  test('keeps to what the player can afford', () => {
    expect(hintAfter({}, '6 6 5', 'double').action).toBe('hit');
    expect(hintAfter({}, 'A 6 7', 'double').action).toBe('stand');
    expect(hintAfter({}, '8 T 8', 'split', 'double').cell?.rowId).toBe('hard-16');
    expect(hintAfter({}, 'A 6 A', 'split', 'double').action).toBe('hit');
    const resplitting = { maxSplitHands: 4, resplitAces: true };
    expect(hintAfter(resplitting, 'A 6 A split A').action).toBe('split');
    expect(hintAfter(resplitting, 'A 6 A split A', 'split').action).toBe('stand');
  });

  test('is refused when nobody has a choice', () => {
    expect(() => hintAfter({}, 'T 6 T stand')).toThrow('no choice to make');
  });
});

describe('the odds on the buttons', () => {
  test('the chance to bust counts the cards in sight', () => {
    expect(oddsAfter({ decks: 1 }, 'T 7 2').bustChance).toBeCloseTo(15 / 49, 12);
    expect(oddsAfter({ decks: 1 }, 'A 7 6').bustChance).toBe(0);
  });

  test('after a peek under an ace, the hole card is known not to be a ten', () => {
    expect(oddsAfter({ decks: 1 }, 'T A 2').bustChance).toBeCloseTo(15 / 48, 12);
  });

  test('insurance is half a bet at 2 to 1 on the tens left', () => {
    const options = { stopAtInsurance: true };
    const insure = 15 / 49 - (0.5 * 34) / 49;
    expect(oddsAfter({ decks: 1 }, 'T A 9', options).ev).toEqual({
      insure: expect.closeTo(insure, 12),
      decline: 0,
    });
    expect(verdictAfter({ decks: 1 }, 'T A 9', 'insure', options)).toEqual({
      chosen: 'insure',
      best: 'decline',
      cost: expect.closeTo(-insure, 12),
    });
  });

  test('a resplit is worth less as the seat fills', () => {
    const values = ['8 6 8', '8 6 8 split 8', '8 6 8 split 8 split 8'].map(
      (line) => oddsAfter('las-vegas', line).ev.split,
    );
    expect(values[0]).toBeGreaterThan(values[1]);
    expect(values[1]).toBeGreaterThan(values[2]);
    expect(values[2]).toBeCloseTo(oddsAfter({ decks: 6 }, '8 6 8').ev.split, 12);
  });

  test('where only the first bet is lost to a natural, only the first hand risks it', () => {
    const rules = { decks: 1, holeCard: 'none-original' };
    const first = oddsAfter(rules, '9 A 9 split T').ev.stand;
    const second = oddsAfter(rules, '9 A 9 split 8 stand T').ev.stand;
    expect(second - first).toBeCloseTo(15 / 49, 12);
  });

  test('a hand that one deck cannot hold is valued from two', () => {
    const line = '2 2 2 hit 2 hit 2';
    expect(oddsAfter({ decks: 1 }, line)).toEqual(oddsAfter({ decks: 2 }, line));
  });
});

describe('a verdict', () => {
  test('prices a mistake against the hint', () => {
    const { ev } = oddsAfter({}, '6 6 5');
    const cost = ev.double - ev.stand;
    expect(cost).toBeGreaterThan(0.8);
    expect(verdictAfter({}, '6 6 5', 'stand')).toEqual({ chosen: 'stand', best: 'double', cost });
  });

  test('faults neither Gaffney’s play nor one that the exact cards make better', () => {
    const line = '7 T 5 hit 4';
    const { ev } = oddsAfter({}, line);
    expect(ev.stand).toBeGreaterThan(ev.hit);
    expect(verdictAfter({}, line, 'hit')).toEqual({ chosen: 'hit', best: 'hit', cost: 0 });
    expect(verdictAfter({}, line, 'stand')).toEqual({ chosen: 'stand', best: 'stand', cost: 0 });
  });

  test('refuses a play that is not on offer', () => {
    expect(() => verdictAfter({}, '6 6 5', 'split')).toThrow('cannot split');
  });
});

test('under any rules, every choice of a wild player gets a sound hint', () => {
  const options = Object.entries(BLACKJACK_OPTIONS).map(([key, values]) => [
    key,
    fc.constantFrom(...values),
  ]);
  const anyRules = fc.record(Object.fromEntries(options));
  const playWildly = (rules) => {
    const random = seededRandom(1);
    const shoe = Shoe.fresh(rules.decks, random);
    const rowIds = chartFor(rules).rows.map((row) => row.id);
    const optimal = optimalStrategy(rules);
    for (let played = 0; played < 200; played++) {
      shoe.startRound(1);
      const round = new Round(rules, ONE_SEAT);
      for (dealUntilChoice(round, shoe); round.need !== 'nothing'; dealUntilChoice(round, shoe)) {
        const isBroke = random(4) === 0;
        const offered = round.allowedActions().filter((it) => !isBroke || !round.costCents(it));
        const hint = hintFor(round, offered);
        const { ev } = oddsFor(round, offered);
        expect(Object.keys(ev)).toEqual(offered);
        expect(Object.values(ev).every(Number.isFinite)).toBe(true);
        expect(judge(round, offered, hint.action).cost).toBe(0);
        expect(hint.reason).toMatch(/^[^\n]{20,90}\.$/);
        if (round.need === 'play') expect(rowIds).toContain(hint.cell?.rowId);
        if (round.need === 'play' && !isBroke && !followsGaffney(rules)) {
          expect(optimal(round)).toBe(hint.action);
        }
        round.choose(offered.includes('split') ? 'split' : pick(offered, random));
      }
    }
  };
  fc.assert(fc.property(anyRules, playWildly), {
    seed: 3,
    numRuns: 7,
    examples: [[DEFAULT_BLACKJACK]],
    endOnFailure: true,
  });
});
