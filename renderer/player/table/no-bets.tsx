import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { SeatView } from '../../../main/contract/table';
import { Button } from '../../controls/button';
import { withoutFullStop } from '../../controls/name';
import { screenOf } from '../../games/list';
import { isAnimating, send, view } from '../../link/booth';
import { openOverlay } from '../../shared/overlay';
import type { BetControlsProps } from '../../table/bet-controls';
import { ownerOf } from '../../table/controls-holder';
import { roomWaitWords } from '../../table/room';
import { UnlockSeat } from '../join/unlock';

/** In full for the wide bar, and in short for one place among seven. */
function whyNoBets(seat: SeatView, index: number): [full: string, short: string] {
  const { locked, broke } = seat;
  const name = withoutFullStop(seat.name);
  const { state } = view().fair;
  if (locked)
    return [
      t`This seat was left idle, so it is locked. Your money is safe, ${name}.`,
      t`Locked while idle. Your money is safe.`,
    ];
  if (state === 'paused')
    return [t`The fair is paused. Betting starts again soon.`, t`The fair is paused.`];
  if (state === 'closed')
    return [t`The fair has closed. Thank you for playing!`, t`The fair has closed.`];
  if (seat.rankedRoundsLeft === 0)
    return [
      t`You have played all your ranked rounds, ${name}. Your balance stands.`,
      t`All ranked rounds are played.`,
    ];
  const ofGame = screenOf(view().table.game).whyNoBets?.(seat);
  if (ofGame) return [ofGame, ofGame];
  if (broke)
    return [
      t`Your Chance Money has run out, ${name}. That is how the odds go!`,
      t`Your Chance Money has run out.`,
    ];
  const words = roomWaitWords(index) ?? t`No more bets can be taken.`;
  return [words, words];
}

/** Shown in place of the chips when a seat cannot bet: why not, and what its player can do. */
export function NoBets({ index, seat, isSmall, disabled }: BetControlsProps): VNode {
  const [full, short] = whyNoBets(seat, index);
  const shared = { owner: ownerOf({ index, seat }), disabled: disabled || isAnimating.value };
  const detail = (words: string): string | undefined => (isSmall ? undefined : words);
  return (
    <>
      <p class="lead no-bets" role="status">
        {isSmall ? short : full}
      </p>
      {seat.locked ? (
        <>
          <Button
            {...shared}
            class="go not-you"
            detail={detail(t`Free this seat`)}
            onPress={() => send('leave', { seat: index })}
          >{t`Not you?`}</Button>
          <Button
            {...shared}
            look="gold"
            class="go sign-in-again"
            detail={detail(t`By PIN or ticket`)}
            onPress={() => openOverlay(<UnlockSeat seat={index} />)}
          >{t`Sign in again`}</Button>
        </>
      ) : (
        (seat.broke || seat.rankedRoundsLeft === 0) &&
        view().fair.settings.practice && (
          <Button
            {...shared}
            look="gold"
            class="go"
            detail={t`Unranked, with a coach`}
            onPress={() => send('practise', { seat: index })}
          >{t`Practise`}</Button>
        )
      )}
    </>
  );
}
