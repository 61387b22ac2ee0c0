import { t } from '@lingui/core/macro';
import { moneyText } from '../../../contract/money';
import type { Settings } from '../../../contract/settings';
import { dealUntilChoice } from '../dealing';
import { followsGaffney } from '../odds/chart';
import { hintFor } from '../odds/coach';
import { optimalStrategy } from '../odds/optimal';
import { Round } from '../round';
import { Shoe } from '../shoe';
import { gaffneyStrategy } from '../simulate';
import type { Strategy } from '../simulate';
import type { Random } from '../../random';
import type { Gambler } from '../../game-lesson';

const neverRiskBusting: Strategy = ({ turnHand: { points, soft } }) =>
  points <= (soft ? 17 : 11) ? 'hit' : 'stand';

function blackjackPlayer(
  { blackjack: rules, blackjackMinCents }: Settings,
  usualCents: number,
  strategy: Strategy,
  random: Random,
): Omit<Gambler, 'name' | 'plan'> {
  const shoe = Shoe.fresh(rules.decks, random);
  const play = (betCents: number, spareCents: number): number => {
    shoe.shuffle();
    shoe.startRound(1);
    const round = new Round(rules, [{ seat: 0, betCents }]);
    const { turnSeat: seat } = round;
    for (dealUntilChoice(round, shoe); round.need !== 'nothing'; dealUntilChoice(round, shoe)) {
      const wish = round.need === 'insurance' ? 'decline' : strategy(round);
      const leftCents = spareCents + betCents - seat.stakedCents;
      if (!round.allows(wish)) round.choose('stand');
      else if (round.costCents(wish) <= leftCents) round.choose(wish);
      else round.choose(hintFor(round, ['hit', 'stand', 'surrender']).action);
    }
    return seat.netCents!;
  };
  return { betCents: usualCents, leastCents: blackjackMinCents, goalCents: null, play };
}

export function gamblersFor(settings: Settings, random: Random): Gambler[] {
  const { blackjack, blackjackMinCents, blackjackMaxCents } = settings;
  const tenthCents = 100 * Math.round(settings.startingCents / 1000);
  const steadyCents = Math.min(Math.max(tenthCents, blackjackMinCents), blackjackMaxCents);
  const chart = followsGaffney(blackjack) ? gaffneyStrategy : optimalStrategy(blackjack);
  const [least, steady] = [moneyText(blackjackMinCents), moneyText(steadyCents)];
  return [
    {
      name: t`Timid players`,
      plan: t`Timid players bet ${least} at blackjack and never risked a bust.`,
      ...blackjackPlayer(settings, blackjackMinCents, neverRiskBusting, random),
    },
    {
      name: t`Careful players`,
      plan: t`Careful players bet ${steady} and followed the chart.`,
      ...blackjackPlayer(settings, steadyCents, chart, random),
    },
  ];
}
