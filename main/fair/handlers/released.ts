// Commands of the first release that each ask about one game, whichever the table is playing.
import type { tableCommands } from '../../contract/commands/table';
import type { BlackjackRules } from '../../contract/games/blackjack';
import type { RouletteRules } from '../../contract/games/roulette';
import { blackjack } from '../../games/blackjack/blackjack';
import { chartFor } from '../../games/blackjack/odds/coach';
import { layoutOf } from '../../games/roulette/layout';
import { roulette } from '../../games/roulette/roulette';
import type { Handlers } from '../handler';
import { rulesInForce } from '../tables/table-game';

export const releasedHandlers: Handlers<Pick<typeof tableCommands, 'chart' | 'spots'>> = {
  chart: {
    reads: true,
    run: (context) => chartFor(rulesInForce(context, context.table, blackjack) as BlackjackRules),
  },
  spots: {
    reads: true,
    run: (context) => [
      ...layoutOf(rulesInForce(context, context.table, roulette) as RouletteRules).values(),
    ],
  },
};
