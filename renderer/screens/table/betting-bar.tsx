import type { VNode } from 'preact';
import { dollars } from '../../../main/contract/money';
import { sentence } from '../../../main/contract/sentence';
import type { SeatView } from '../../../main/contract/table';
import type { FairState } from '../../../main/contract/view';
import { Button } from '../../controls/button';
import { isAnimating, send, view } from '../../link/booth';
import { BetControls } from '../../tables/bet-controls';
import { bettor, chooseSeat } from '../../tables/selection';
import { useCountdown } from '../../tables/use-countdown';
import { PlayerTools } from './player-tools';

const WHY_NO_BETS: Partial<Record<FairState, string>> = {
  paused: 'The fair is paused. Betting starts again soon.',
  closed: 'The fair has closed. Thank you for playing!',
};

interface SeatProps {
  index: number;
  seat: SeatView;
}

function ReadyButton({ index, seat }: SeatProps): VNode {
  const seconds = useCountdown('betting', null);
  const [starts, firstStep] =
    view().table.game === 'blackjack'
      ? ['Dealing', 'Tap a chip first']
      : ['Spinning', 'Touch the layout first'];
  const nextStep = seat.bets.length === 0 ? firstStep : 'Confirm your bet';
  const toggle = async (): Promise<void> => {
    // The controls pass to the next player who has yet to bet.
    if (await send('ready', { seat: index, ready: !seat.ready }))
      chooseSeat(seat.ready ? index : null);
  };
  return (
    <Button
      look={seat.ready ? 'plain' : 'gold'}
      class="go"
      disabled={isAnimating.value || !seat.may.ready}
      detail={seconds === null ? nextStep : `${starts} in ${seconds}`}
      onPress={toggle}
    >
      {seat.ready ? 'Not yet' : 'Ready'}
    </Button>
  );
}

function NoBets({ index, seat }: SeatProps): VNode {
  const { state, settings } = view().fair;
  const broke = `Your Chance Money has run out, ${sentence(seat.name)} That is how the odds go!`;
  return (
    <>
      <p class="lead no-bets">
        {WHY_NO_BETS[state] ?? (seat.broke ? broke : 'No more bets can be taken.')}
      </p>
      {seat.broke && settings.practice && (
        <Button
          look="gold"
          class="go"
          detail="Unranked, with a coach"
          onPress={() => send('practise', { seat: index })}
        >
          Practise
        </Button>
      )}
    </>
  );
}

/** One set of controls serves the whole table, so it always says whose they are. */
export function BettingBar(): VNode | null {
  const { limits } = view().table;
  const chosen = bettor.value;
  if (!chosen) return null;
  const { seat } = chosen;
  return (
    <>
      <PlayerTools {...chosen} />
      {seat.may.bet ? (
        <>
          <p class="whose-bet">
            <bdi class="one-line">{seat.name}</bdi>{' '}
            <small>
              {seat.playerId === null ? 'Unranked: ' : 'Bet '}
              {dollars(limits.minCents)} to {dollars(limits.maxCents)}
            </small>
          </p>
          <BetControls {...chosen} />
          <ReadyButton {...chosen} />
        </>
      ) : (
        <NoBets {...chosen} />
      )}
    </>
  );
}
