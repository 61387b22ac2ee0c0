import { RANKS } from '../../main/contract/games/cards';
import { QUICK_OUTCOMES } from '../../main/contract/games/real-round';
import { pick } from '../../main/games/random';
import { MOVES, somePlayer, someSeat, SPOTS, weighted } from './random-moves';
import { ORGANISER_PIN } from './test-fair';

const TABLES = [
  ['screen', 'blackjack'],
  ['screen', 'roulette'],
  ['quick', 'blackjack'],
  ['guided', 'blackjack'],
  ['wheel', 'roulette'],
];
const AMOUNTS = [1, 250, 500, 1000, 2000, 4500, 0, -100];
const STALLS = ['Dice', 'dice ', 'Darts', ''];

function someTable(random, tables = TABLES) {
  const [mode, game] = pick(tables, random);
  return ['run-table', { mode, game }];
}

function why({ random }) {
  return { reason: random(12) === 0 ? ' ' : 'A mistake', takeWhatIsThere: random(2) === 0 };
}

/** Mostly a round that was played, with one of its players. */
function someRound(at) {
  const played = at.fair.store.all(
    "SELECT round_id AS roundId, player_id AS playerId FROM transfers WHERE kind = 'stake'",
  );
  return { ...pick([{ roundId: 1, playerId: somePlayer(at) }, ...played], at.random) };
}

function quickMove({ seats }, random) {
  const { seat, hands } = seats.find(({ hands }) => hands.some(({ result }) => !result));
  const hand = hands.findIndex(({ result }) => !result);
  return pick(
    [
      ...hands[hand].mayMark.map((mark) => ['mark-hand', { seat, hand, mark }]),
      ['mark-hand', { seat, hand, doubled: true }],
      ['mark-seat', { seat, handCount: 1 + random(4), insured: random(2) === 0 }],
      ['mark-dealer', { result: pick(['bust', 'blackjack'], random) }],
    ],
    random,
  );
}

function realMove({ real, blackjack }, random) {
  if (real.maySettle) return ['settle-round', {}];
  if (real.kind === 'quick') return quickMove(real, random);
  if (real.kind === 'wheel')
    return ['mark-pocket', { pocket: pick(['17', '0', '00', '1'], random) }];
  if (real.need === 'peek') return ['answer-peek', { natural: false }];
  return blackjack.turn ? null : ['enter-card', { rank: pick([...RANKS, 'A', 'T'], random) }];
}

/** What a dealer would do next. */
function dealersMove(at) {
  const { table, staff, random } = at;
  if (!staff) return ['unlock', { role: 'dealer', pin: ORGANISER_PIN }];
  if (table.roundIsOpen) {
    const turn = table.blackjack?.turn;
    const move = table.real && realMove(table, random);
    return move ?? ['act', { seat: turn.seat, action: pick(turn.choices, random).action }];
  }
  const seated = table.seats.filter((seat) => seat && !seat.broke);
  const hasBets = seated.some((seat) => seat.bets.length > 0);
  if (table.mode === 'self' || (!hasBets && random(4) === 0)) return someTable(random);
  if (seated.length < 2) {
    return random(3) === 0
      ? ['add-player', { name: `Walk-in ${random(1000)}` }]
      : ['seat-player', { playerId: somePlayer(at) }];
  }
  if (hasBets && random(3) > 0) return ['start-round', {}];
  if (!hasBets && seated.some((seat) => seat.may.repeat)) return ['repeat-all', {}];
  const spot = table.game === 'roulette' ? pick(SPOTS.slice(0, 8), random) : 'circle';
  return ['add-chip', { seat: someSeat(at), spot, cents: pick([100, 500], random) }];
}

/** Mostly a change that suits a real round that was played. */
function someChange({ fair, random }) {
  const real = "SELECT id, mode, record FROM rounds WHERE mode IN ('quick', 'guided', 'wheel')";
  const { id: roundId, mode, record } = pick([{ id: 1 }, ...fair.store.all(real)], random);
  const seat = JSON.parse(record ?? '{}').seats?.[0].seat ?? 0;
  const change = {
    quick: { type: 'mark-hand', seat, mark: pick(QUICK_OUTCOMES, random) },
    guided: { type: 'replace-step', at: random(6), step: `${pick(RANKS, random)}?` },
  }[mode];
  const pocket = pick(['17', '0', '1', '2'], random);
  const spot = mode === 'wheel' ? 'red' : 'circle';
  const bets = random(3) === 0 ? [{ type: 'replace-bet', seat, spot, cents: 200 }] : [];
  return { roundId, changes: [change ?? { type: 'mark-pocket', pocket }, ...bets] };
}

function someEntry({ fair, random }) {
  const entries = fair.store.all('SELECT seq FROM transfers WHERE round_id IS NULL');
  return { ...pick([{ seq: 1 }, ...entries], random), cents: pick([0, 0, 100, 9000], random) };
}

/** Mostly someone who is named in an entry of that kind. */
function playerWith(at, table, kind) {
  const named = at.fair.store.all(
    `SELECT player_id AS playerId FROM ${table} WHERE kind = ?`,
    kind,
  );
  return { ...(named.at(-1) ?? { playerId: somePlayer(at) }) };
}

const amountFor = (at) => ({ playerId: somePlayer(at), cents: pick(AMOUNTS, at.random) });
const oneOf = (types, input) => (at) => [pick(types, at.random), input(at)];

/** A dealer at work, amid any of the dealer's commands and any of the players'. */
export const DEALER_MOVES = weighted([
  [240, dealersMove],
  [
    2,
    ({ random }) =>
      someTable(random, [
        ['self', 'blackjack'],
        ['wheel', 'blackjack'],
      ]),
  ],
  [6, oneOf(['undo-step'], () => ({}))],
  [6, oneOf(['settle-round', 'start-round', 'repeat-all', 'cashier', 'lock'], () => ({}))],
  [4, oneOf(['cancel-round'], (at) => ({ reason: why(at).reason }))],
  [
    3,
    oneOf(['mark-hand'], (at) => ({
      seat: someSeat(at),
      hand: at.random(2),
      mark: pick([null, ...QUICK_OUTCOMES], at.random),
    })),
  ],
  [
    2,
    oneOf(['mark-dealer'], ({ random }) => ({ result: pick(['bust', 'blackjack', null], random) })),
  ],
  [2, oneOf(['enter-card'], ({ random }) => ({ rank: pick([...RANKS, '1'], random) }))],
  [2, oneOf(['answer-peek'], () => ({ natural: true }))],
  [2, oneOf(['mark-pocket'], ({ random }) => ({ pocket: String(random(40)) }))],
  [12, oneOf(['buy-chips', 'cash-in'], amountFor)],
  [
    10,
    oneOf(['pay-stall', 'charge-stall'], (at) => ({
      ...amountFor(at),
      stall: pick(STALLS, at.random),
    })),
  ],
  [
    7,
    oneOf(['adjust-balance'], (at) => ({
      ...amountFor(at),
      cents: pick([300, -50, -9000], at.random),
      ...why(at),
    })),
  ],
  [7, oneOf(['void-round'], (at) => ({ roundId: someRound(at).roundId, ...why(at) }))],
  [
    7,
    oneOf(['correct-round'], (at) => ({
      ...someRound(at),
      netCents: pick([0, 750, -9000], at.random),
      ...why(at),
    })),
  ],
  [9, oneOf(['change-round'], (at) => ({ ...someChange(at), ...why(at) }))],
  [2, oneOf(['preview-round'], someChange)],
  [7, oneOf(['correct-entry'], (at) => ({ ...someEntry(at), ...why(at) }))],
  [
    4,
    oneOf(['close-chips'], (at) => ({
      ...playerWith(at, 'transfers', 'buy-chips'),
      cents: pick([0, 1], at.random),
    })),
  ],
  [3, oneOf(['reopen-chips'], (at) => playerWith(at, 'journal', 'close-chips'))],
  [1, oneOf(['give-sign-in'], (at) => ({ playerId: somePlayer(at), pin: '1234' }))],
  [1, oneOf(['find-entries'], () => ({}))],
  [3, oneOf(['round-story'], someRound)],
  [3, oneOf(['history'], (at) => ({ playerId: somePlayer(at), page: at.random(3) }))],
  [2, oneOf(['find-players', 'find-similar'], () => ({ name: 'walk' }))],
  [
    2,
    oneOf(['find-ticket'], ({ fair, random }) =>
      pick([{ code: 'none' }, ...fair.store.all('SELECT code FROM tickets')], random),
    ),
  ],
  ...MOVES.slice(1),
]);
