import type { VNode } from 'preact';
import { sentence } from '../../../main/contract/sentence';
import type { SeatView } from '../../../main/contract/table';
import { Button } from '../../controls/button';
import { isAnimating, send, view } from '../../link/booth';
import { openOverlay } from '../../shared/overlay';
import type { BetControlsProps } from '../../table/bet-controls';
import { ownerOf } from '../../table/controls-holder';
import { UnlockSeat } from '../join/unlock';

/** In full for the wide bar, and in short for one place among seven. */
function whyNoBets({ name, locked, broke }: SeatView): [full: string, short: string] {
  const { state } = view().fair;
  if (locked)
    return [
      `This seat was left idle, so it is locked. Your money is safe, ${sentence(name)}`,
      'Locked while idle. Your money is safe.',
    ];
  if (state === 'paused')
    return ['The fair is paused. Betting starts again soon.', 'The fair is paused.'];
  if (state === 'closed')
    return ['The fair has closed. Thank you for playing!', 'The fair has closed.'];
  if (broke)
    return [
      `Your Chance Money has run out, ${sentence(name)} That is how the odds go!`,
      'Your Chance Money has run out.',
    ];
  return ['No more bets can be taken.', 'No more bets can be taken.'];
}

/** Stands in for the chips of a seat that cannot bet: says why, and offers the way on. */
export function NoBets({ index, seat, isSmall, disabled }: BetControlsProps): VNode {
  const [full, short] = whyNoBets(seat);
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
            detail={detail('Free this seat')}
            onPress={() => send('leave', { seat: index })}
          >
            Not you?
          </Button>
          <Button
            {...shared}
            look="gold"
            class="go sign-in-again"
            detail={detail('By PIN or ticket')}
            onPress={() => openOverlay(<UnlockSeat seat={index} />)}
          >
            Sign in again
          </Button>
        </>
      ) : (
        seat.broke &&
        view().fair.settings.practice && (
          <Button
            {...shared}
            look="gold"
            class="go"
            detail="Unranked, with a coach"
            onPress={() => send('practise', { seat: index })}
          >
            Practise
          </Button>
        )
      )}
    </>
  );
}
