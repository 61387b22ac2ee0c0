import { expect, test } from 'vitest';
import { holderAfter } from '../../../renderer/table/controls-holder';

const [ADA, BEN, PRACTICE] = [1, 2, null];

/** A view with these players, by seat. */
function viewOf(players, { revision = 1, game = 'blackjack', dealer = false } = {}) {
  const seats = Array.from({ length: 7 }, (_, at) =>
    at in players ? { playerId: players[at] } : null,
  );
  return {
    staff: dealer ? 'dealer' : null,
    table: { seats, revision, game, mode: dealer ? 'screen' : 'self' },
  };
}

const alone = viewOf({ 3: ADA });
const together = viewOf({ 2: BEN, 3: ADA });

test.each([
  ['the first to sit has the bar', null, viewOf({}), alone, 3],
  ['a screen that opens on two has places', null, null, together, 'places'],
  ['a scan leaves the bar with its player', 3, alone, together, 3],
  [
    'the next round gives both a place',
    3,
    together,
    viewOf({ 2: BEN, 3: ADA }, { revision: 2 }),
    'places',
  ],
  ['the bar does not pass to the one who stays', 3, together, viewOf({ 2: BEN }), 'places'],
  ['nor to the next in the same seat', 3, alone, viewOf({ 3: BEN }), 'places'],
  ['a place stays put when the friend leaves', 'places', together, alone, 'places'],
  ['and in the rounds after', 'places', alone, viewOf({ 3: ADA }, { revision: 2 }), 'places'],
  ['a new game is a new screen', 'places', alone, viewOf({ 3: ADA }, { game: 'roulette' }), 3],
  ['the bar follows its player to another seat', 3, alone, viewOf({ 5: ADA }), 5],
  ['and into practice', 3, alone, viewOf({ 3: PRACTICE }), 3],
  ['an empty table has no controls', 'places', alone, viewOf({}), null],
])('%s', (_, holder, before, after, expected) => {
  expect(holderAfter(holder, before, after, false)).toBe(expected);
});

test('sitting down through a dialog gives both a place at once', () => {
  expect(holderAfter(3, alone, together, true)).toBe('places');
});

test("a dealer's chips stay with the player chosen, and go to nobody when they leave", () => {
  const dealt = (players, revision = 1) => viewOf(players, { dealer: true, revision });
  const both = dealt({ 2: BEN, 3: ADA });
  expect(holderAfter(3, dealt({ 3: ADA }), both, true)).toBe(3);
  expect(holderAfter(3, both, dealt({ 2: BEN, 3: ADA }, 2), false)).toBe(3);
  expect(holderAfter(3, both, dealt({ 2: BEN }), false)).toBe(null);
  expect(holderAfter(null, dealt({ 2: BEN }), both, false)).toBe(null);
});
