import { plural, select, t } from '@lingui/core/macro';
import { History, LogOut, Users } from 'lucide-preact';
import type { VNode } from 'preact';
import { say } from '../../../main/contract/language';
import { moneyText, sumOf } from '../../../main/contract/money';
import { isRealMode } from '../../../main/contract/table';
import { Button } from '../../controls/button';
import { Name } from '../../controls/name';
import { staffScreenOf } from '../../games/staff-list';
import { isAnimating, send, view } from '../../link/booth';
import { BetControls } from '../../table/bet-controls';
import { ownerOf } from '../../table/controls-holder';
import { bettor } from '../../table/selection';
import { repeatAll } from './repeat-all';

function StartButton(): VNode {
  const { mode, game, seats } = view().table;
  const bettors = seats.flatMap((seat) => (seat?.bets.length ? [seat] : []));
  const cents = sumOf(
    bettors.flatMap((seat) => seat.bets),
    (bet) => bet.cents,
  );
  const players = plural(bettors.length, { one: `# player`, other: `# players` });
  return (
    <Button
      look="gold"
      class="go"
      disabled={isAnimating.value || (cents === 0 && t`Tap a name, then chips, to take a bet.`)}
      detail={cents === 0 ? t`Take a bet first` : `${players} · ${moneyText(cents)}`}
      onPress={() => send('start-round', {})}
    >
      {isRealMode(mode) ? t`Lock bets` : say(staffScreenOf(game).start)}
    </Button>
  );
}

function WholeTableButtons(): VNode {
  const mayRepeat = view().table.seats.some((seat) => seat?.may.repeat && seat.bets.length === 0);
  return (
    <>
      <Button
        class="tool repeat-all"
        silent
        disabled={isAnimating.value || (!mayRepeat && t`There is no earlier bet left to repeat.`)}
        onPress={repeatAll}
      >
        <Users size={32} /> {t`All again`}
      </Button>
      <StartButton />
    </>
  );
}

/** Between rounds: the chips go to the seat last tapped. */
export function DealersBets({ onHistory }: { onHistory: (playerId: number) => void }): VNode {
  const { fair, table } = view();
  const chosen = bettor.value;
  const noBets = (
    <p class="lead dealer-prompt">
      {select(fair.state, {
        preparing: 'No bets can be taken while the fair is preparing.',
        paused: 'No bets can be taken while the fair is paused.',
        finalised: 'No bets can be taken while the fair is finalised.',
        other: 'No bets can be taken while the fair is closed.',
      })}
    </p>
  );
  if (!chosen) {
    if (fair.state !== 'open') return noBets;
    return table.seats.some(Boolean) ? (
      <>
        <p class="lead dealer-prompt">{t`Tap a name to take their bet.`}</p>
        <WholeTableButtons />
      </>
    ) : (
      <p class="lead dealer-prompt">{t`Tap a seat to find a player, or scan their ticket.`}</p>
    );
  }
  const { index, seat } = chosen;
  const { playerId } = seat;
  const disabled = isAnimating.value;
  const owner = ownerOf(chosen);
  const { minCents, maxCents } = table.limits;
  return (
    <>
      <Button
        look="quiet"
        class="tool"
        disabled={disabled}
        owner={owner}
        onPress={() => send('leave', { seat: index })}
      >
        <LogOut size={32} /> {t`Unseat`}
      </Button>
      <Button
        look="quiet"
        class="tool"
        disabled={disabled || (playerId === null && t`A practice seat has no history.`)}
        owner={owner}
        onPress={() => playerId !== null && onHistory(playerId)}
      >
        <History size={32} /> {t`History`}
      </Button>
      {fair.state === 'open' ? (
        <>
          <p class="whose-bet">
            <Name name={seat.name} />{' '}
            <small>
              {seat.rankedRoundsLeft === 0
                ? t`All ranked rounds are played.`
                : seat.broke
                  ? t`Out of money`
                  : t`Bet ${moneyText(minCents)} to ${moneyText(maxCents)}`}
            </small>
          </p>
          <BetControls {...chosen} />
          <WholeTableButtons />
        </>
      ) : (
        noBets
      )}
    </>
  );
}
