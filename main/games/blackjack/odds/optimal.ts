import { PLAYS } from '../../../contract/games/blackjack';
import type { BlackjackRules, Play } from '../../../contract/games/blackjack';
import type { Strategy } from '../simulate';
import { analyse } from './analysis';
import { worthOf } from './solver';

/** The solver's play, as the coach hints it, but quick enough for millions of rounds. */
export function optimalStrategy(rules: BlackjackRules): Strategy {
  const { byUpcard } = analyse(rules);
  return (round) => {
    const solved = byUpcard[round.dealer.firstValue - 1]!;
    let best: Play = 'stand';
    let bestWorth = -Infinity;
    for (const play of PLAYS) {
      if (!round.allows(play)) continue;
      const worth = worthOf(rules, solved, round.turnHand, round.turnSeat.hands.length, play);
      if (worth <= bestWorth) continue;
      best = play;
      bestWorth = worth;
    }
    return best;
  };
}
