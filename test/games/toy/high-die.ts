// A whole game that the product has never heard of. Each player keeps or doubles their bet, and then
// one die is rolled for all: a five or a six pays evens.
import { Refusal } from '../../../main/contract/refusal';

const STAKES = { keep: 1, raise: 2 };
export const ROLL_MS = 2000;

const stakeOf = ({ betCents, move }) => betCents * STAKES[move ?? 'keep'];
const netOf = (seat, face) => (face === null ? null : stakeOf(seat) * (face >= 5 ? 1 : -1));
const undecided = ({ seats }) => seats.find(({ move }) => move === null);

export const highDie = {
  id: 'high-die',
  name: { id: 'high-die', message: 'High die' },
  terms: () => ({ rules: { sides: 6 }, minCents: 200, maxCents: 1000, betSeconds: 10 }),
  rulesText: () => [{ title: 'High die', points: ['A five or a six pays evens.'] }],
  checkBet({ spot }) {
    if (spot !== 'high') throw new Refusal('invalid', 'The only bet is on high.');
  },

  start: (rules, bettors) => ({
    kind: 'high-die',
    rules,
    seats: bettors.map(({ seat, playerId, bets: [{ cents }] }) => {
      return { seat, playerId, betCents: cents, move: null };
    }),
    face: null,
  }),
  moves: Object.keys(STAKES),
  turn(record) {
    const due = undecided(record);
    if (!due) return null;
    const choices = [
      { action: 'keep', costCents: 0 },
      { action: 'raise', costCents: due.betCents },
    ];
    return { seat: due.seat, choices, fallback: 'keep' };
  },
  play(before, move, { kit, random }) {
    const record = structuredClone(before);
    if (move) undecided(record).move = move;
    if (undecided(record)) return { record, events: [] };
    record.face = 1 + random(record.rules.sides);
    const rolls = (kit?.secretRolls ?? 0) + 1;
    const roll = { type: 'game', showMs: ROLL_MS, detail: { face: record.face, rolls } };
    return { record, events: [roll], kit: { secretRolls: rolls } };
  },

  money: ({ seats, face }) =>
    seats.map((seat) => ({ stakedCents: stakeOf(seat), netCents: netOf(seat, face) })),
  isFinished: ({ face }) => face !== null,
  outcome: ({ face }) => face && String(face),
  view: ({ face }) => ({ face }),
  story: ({ seats, face }) => ({
    kind: 'game',
    bets: seats.map((each) => {
      return { seat: each.seat, name: 'High', cents: stakeOf(each), netCents: netOf(each, face) };
    }),
    detail: { face },
  }),

  lesson: {
    appraise({ seats, face }) {
      const players = seats.filter(({ playerId }) => playerId !== null);
      const varianceOf = (cents) => (cents ** 2 * 8) / 9;
      return {
        seats: players.map((each) => ({
          ...{ playerId: each.playerId, seat: each.seat, betCents: each.betCents },
          netCents: netOf(each, face),
          edgeCents: -each.betCents / 3,
          choicesCents: (each.betCents - stakeOf(each)) / 3,
          variance: varianceOf(stakeOf(each)),
        })),
        variance: varianceOf(players.reduce((sum, each) => sum + stakeOf(each), 0)),
      };
    },
  },
};
