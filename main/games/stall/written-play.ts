import { z } from 'zod';
import { STALL_LIMITS } from '../../contract/games/stall';
import { listOf, parseStallGame } from '../../contract/games/stall-schema';
import { parse } from '../../contract/parse';
import { Refusal } from '../../contract/refusal';
import { SEAT_COUNT } from '../../contract/table';
import { checkFaces } from './devices';
import { betNamed, payoutCents, prizeWon, stakeMultiple } from './play';

const MOST_BETS_A_SEAT = 1000;

const betShape = z.object({ on: z.string().max(STALL_LIMITS.nameLength), amount: z.int().min(1) });
const faceShape = z.string().max(STALL_LIMITS.labelLength);

const lineShape = z.object({
  rules: z.looseObject({}),
  seats: listOf(z.object({ bets: listOf(betShape, 0, MOST_BETS_A_SEAT) }), 1, SEAT_COUNT),
  faces: listOf(listOf(faceShape, 0, STALL_LIMITS.count.coins), 0, STALL_LIMITS.devices),
});

/** Each seat's net in a play written in `replay`'s format. An impossible play is refused. */
export function settleWrittenPlay(line: unknown): number[] {
  const { rules, seats, faces } = parse(lineShape, line, 'the line');
  const game = parseStallGame(rules);
  checkFaces(game, faces);
  return seats.map(({ bets }, seat) => {
    let [stakedCents, paidCents] = [0, 0];
    for (const [index, { on, amount }] of bets.entries()) {
      const field = `seats.${seat}.bets.${index}`;
      const bet = betNamed(game, on, `${field}.on`);
      const multiple = stakeMultiple(game, amount, `${field}.amount`);
      stakedCents += amount;
      paidCents += payoutCents(bet, prizeWon(game, bet, faces), multiple);
      if (!Number.isSafeInteger(Math.max(stakedCents, paidCents))) {
        throw new Refusal('invalid', `${field}.amount is too large to settle to the cent.`);
      }
    }
    return paidCents - stakedCents;
  });
}
