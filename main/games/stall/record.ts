// Reads a play's record: which prize each bet won, and what it paid.
import { msg } from '@lingui/core/macro';
import type { StallBet } from '../../contract/games/stall';
import type { SettledStallBet, StallRecord, StallRules } from '../../contract/games/stall-design';
import { Refusal } from '../../contract/refusal';
import { checkFaces } from './devices';
import { payoutCents, prizeWon, stakeMultiple } from './play';

export function betAt({ bets }: StallRules, spot: string): StallBet {
  const bet = bets.find((_, place) => String(place) === spot);
  if (!bet) throw new Refusal('invalid', msg`This game has no such bet.`);
  return bet;
}

/** Empty until the play is decided. It refuses a record that the rules could not have led to. */
export function settledBets({ rules, seats, faces, called }: StallRecord): SettledStallBet[] {
  if (faces) checkFaces(rules, faces);
  else if (!called) return [];
  return seats.flatMap(({ seat, bets }) =>
    bets.map(({ spot, cents }) => {
      const bet = betAt(rules, spot);
      const prize = faces ? prizeWon(rules, bet, faces) : (called?.prize ?? null);
      const paidCents = payoutCents(bet, prize, stakeMultiple(rules, cents));
      return { seat, spot, cents, prize, paidCents, netCents: paidCents - cents };
    }),
  );
}
