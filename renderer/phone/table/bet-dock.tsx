import { t } from '@lingui/core/macro';
import { Repeat2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { moneyText, sumOf } from '../../../main/contract/money';
import { Button } from '../../controls/button';
import { isAnimating, send, view } from '../../link/booth';
import { isAtRoom, roomWaitWords } from '../../table/room';
import { RoomBet, RoomDock } from '../room/room';
import { changeBet, Chips } from './chips';
import type { ChipsProps } from './chips';
import { Dock } from './felt';
import { ownSeat } from './own-seat';

/** Null while the fair is open. */
export function whyNoPlay(): string | null {
  const { fair, storageTrouble } = view();
  if (storageTrouble) return t`The kiosk cannot save just now. Your money is safe.`;
  return {
    preparing: t`The fair opens soon.`,
    open: null,
    paused: t`The fair is paused. Betting starts again soon.`,
    closed: t`The fair has closed. Thank you for playing!`,
    finalised: t`The results are final. Thank you for playing!`,
  }[fair.state];
}

export function NoBets(): VNode {
  const why = whyNoPlay();
  const { broke: isBroke, rankedRoundsLeft } = ownSeat().seat;
  const hasPlayedAll = rankedRoundsLeft === 0;
  return (
    <Dock class="no-bets">
      <p class="lead" role="status">
        {why ??
          (hasPlayedAll
            ? t`You have played all your ranked rounds. Your balance stands.`
            : isBroke
              ? t`Your Chance Money has run out. That is how the odds go!`
              : t`No more bets can be taken.`)}
      </p>
      {!why && (isBroke || hasPlayedAll) && view().fair.settings.practice && (
        <Button
          look="gold"
          detail={t`Unranked, with a coach`}
          onPress={() => send('phone-sit', { practice: true })}
        >
          {t`Practise`}
        </Button>
      )}
    </Dock>
  );
}

interface BetDockProps extends ChipsProps {
  /** The words on the button that starts the round. */
  start: string;
  /** What a player who has not yet bet should do. */
  firstStep: string;
}

/** The dock between rounds. */
export function BetDock({ start, firstStep, ...chips }: BetDockProps): VNode {
  const { index, seat } = ownSeat();
  const waitWords = roomWaitWords(index);
  if (waitWords) return <RoomDock words={waitWords} />;
  if (!seat.may.bet) return <NoBets />;
  const cents = sumOf(seat.bets, (bet) => bet.cents);
  const least = moneyText(view().table.limits.minCents);
  return (
    <Dock>
      <Chips index={index} seat={seat} {...chips} />
      <div class="row go">
        <Button
          silent
          disabled={
            isAnimating.value ||
            (!seat.may.repeat && t`There is no earlier bet that can be made again.`)
          }
          onPress={() => changeBet('repeat-bet', index)}
        >
          <Repeat2 /> {t`Repeat`}
        </Button>
        {isAtRoom() ? (
          <RoomBet />
        ) : (
          <Button
            look="gold"
            disabled={isAnimating.value || (!seat.may.ready && t`Bet at least ${least} first.`)}
            detail={cents === 0 ? firstStep : t`Bet ${{ amount: moneyText(cents) }}`}
            onPress={() => send('ready', { seat: index })}
          >
            {start}
          </Button>
        )}
      </div>
    </Dock>
  );
}
