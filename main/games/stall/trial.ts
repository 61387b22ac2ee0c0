import { msg } from '@lingui/core/macro';
import { STALL_LIMITS } from '../../contract/games/stall';
import type { StallBet, StallGame, Trial } from '../../contract/games/stall';
import { Refusal } from '../../contract/refusal';
import type { Random } from '../random';
import { drawFaces } from './devices';
import { payoutCents, prizeWon } from './play';

export function checkPlays(plays: number): void {
  const most = STALL_LIMITS.plays;
  if (Number.isInteger(plays) && plays >= 1 && plays <= most) return;
  throw new Refusal('invalid', msg`The number of plays must be a whole number from 1 to ${most}.`);
}

/** "Play it 1,000 times": real draws, settled as a real play is, and owing nothing to the analysis. */
export function runTrial(game: StallGame, bet: StallBet, random: Random, plays = 1000): Trial {
  checkPlays(plays);
  const trial: Trial = { wins: bet.prizes.map(() => 0), noPrize: 0, runningNetCents: [] };
  let netCents = 0;
  for (let play = 0; play < plays; play++) {
    const prize = prizeWon(game, bet, drawFaces(game, random));
    if (prize === null) trial.noPrize++;
    else trial.wins[prize]!++;
    netCents += payoutCents(bet, prize, 1) - game.costCents;
    trial.runningNetCents.push(netCents);
  }
  return trial;
}
