import { ACTIONS } from '../../main/contract/games/blackjack';
import { pick } from '../../main/games/random';
import { ORGANISER_PIN, PLAYER_PIN } from './test-fair';

export const BOOTHS = ['home', 'second'];

export const SPOTS = ['17', '0', '00', '17-20', '1-2-4-5', 'red', 'odd', 'dozen2', '3-4', 'circle'];
const CENTS = [100, 100, 500, 500, 1000, 2500, 2600, 150, 0, -100, 1e12];
const JUNK = [null, 7, 'act', [], {}, { id: 'x' }, { id: 'x', type: 'constructor', input: {} }];

/** Mostly a seat with someone in it, and sometimes any number. */
export function someSeat({ table, random }) {
  const taken = table.seats.flatMap((seat, index) => (seat ? [index] : []));
  return taken.length > 0 && random(8) > 0 ? pick(taken, random) : random(9) - 1;
}

export function somePlayer({ fair, random }) {
  return pick([{ id: 999_999 }, ...fair.store.all('SELECT id FROM players')], random).id;
}

/** Whatever moves the table on, so that random play reaches the depths of a round. */
function sensibleMove({ table, random }) {
  const turn = table.blackjack?.turn;
  if (turn) return ['act', { seat: turn.seat, action: pick(turn.choices, random).action }];
  const seat = table.seats.findIndex((each) => each?.may.bet && !each.ready);
  if (seat < 0) return ['sign-up', { name: `Player ${random(1000)}`, pin: PLAYER_PIN }];
  if (table.seats[seat].may.ready) return ['ready', { seat }];
  const spot = table.game === 'roulette' ? pick(SPOTS.slice(0, 8), random) : 'circle';
  return ['add-chip', { seat, spot, cents: pick([100, 500, 2500], random) }];
}

/** Each is a weight and a maker of `[type, input]`, given the fair, a booth's table and dice. */
export const MOVES = [
  [60, sensibleMove],
  [4, (at) => ['act', { seat: someSeat(at), action: pick(ACTIONS, at.random) }]],
  [
    5,
    (at) => [
      'add-chip',
      { seat: someSeat(at), cents: pick(CENTS, at.random), spot: pick(SPOTS, at.random) },
    ],
  ],
  [
    7,
    (at) => [
      pick(
        ['undo-chip', 'clear-bet', 'repeat-bet', 'ready', 'leave', 'still-here', 'practise'],
        at.random,
      ),
      { seat: someSeat(at) },
    ],
  ],
  [
    2,
    ({ random }) => [
      'sign-up',
      {
        name: pick(['Ada', ' ADA ', '', 'x'.repeat(41), '李明'], random),
        pin: pick([PLAYER_PIN, '12'], random),
      },
    ],
  ],
  [
    3,
    (at) => [
      'sign-in',
      { playerId: somePlayer(at), pin: pick([PLAYER_PIN, PLAYER_PIN, '0000'], at.random) },
    ],
  ],
  [
    2,
    ({ random }) => ['choose-game', { game: pick(['blackjack', 'blackjack', 'roulette'], random) }],
  ],
  [2, ({ random }) => [pick(['hint', 'view', 'spots', 'touch'], random), {}]],
  [1, () => ['leaderboard', { count: 10 }]],
  [
    1,
    ({ random }) => ['unlock', { role: 'organiser', pin: pick([ORGANISER_PIN, '000000'], random) }],
  ],
  [
    3,
    ({ random }) => [pick(['pause-fair', 'close-fair', ...Array(9).fill('open-fair')], random), {}],
  ],
  [
    1,
    ({ random }) => [
      'change-settings',
      {
        changes: {
          blackjack: {
            decks: pick([1, 8, 9], random),
            maxSplitHands: 4,
            surrender: 'late',
            holeCard: pick(['peek', 'none-original', 'none-all'], random),
          },
          roulette: {
            halfBack: random(2) === 0,
            wheel: pick(['single-zero', 'double-zero'], random),
          },
        },
      },
    ],
  ],
];

export const weighted = (moves) => moves.flatMap(([weight, move]) => Array(weight).fill(move));

export const PLAYER_MOVES = weighted(MOVES);

/** A request that may be legal, illegal, stale or malformed. */
export function randomRequest(fair, boothId, random, moves) {
  if (random(60) === 0) return pick(JUNK, random);
  const { table, staff } = fair.view(boothId);
  const [type, input] = pick(moves, random)({ fair, table, staff, random });
  const request = fair.request(type, input, boothId);
  return random(30) === 0 ? { ...request, revision: request.revision - 1 } : request;
}
