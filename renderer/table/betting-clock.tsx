import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { moneyText } from '../../main/contract/money';
import { inline } from '../controls/inline';
import { isAnimating, view } from '../link/booth';
import type { Point } from '../pieces/plane';
import { positionAt } from './position';
import { useRoomClock } from './room';
import { hasPlaces } from './selection';
import { useCountdown } from './use-countdown';

/** The wide bar gives the limits itself, but a place has no room to. */
function Limits({ at }: { at: Point }): VNode | null {
  const { limits, roundIsOpen } = view().table;
  const isOver = view().fair.state === 'closed';
  if (!hasPlaces.value || roundIsOpen || isAnimating.value || isOver) return null;
  const [least, most] = [moneyText(limits.minCents), moneyText(limits.maxCents)];
  return (
    <p class="at tag betting-clock limits" style={positionAt(at)}>
      <small>{t`Bets`}</small> {t`${least} to ${most}`}
    </p>
  );
}

/** How long the table will wait for those who are still betting. */
export function BettingClock({
  words,
  at,
}: {
  words: (seconds: string) => string;
  at: Point;
}): VNode | null {
  const seconds = useCountdown('betting', null);
  const roomWords = useRoomClock();
  if (roomWords) {
    return (
      <p class="at tag lit betting-clock" role="timer" style={positionAt(at)}>
        <small>{roomWords}</small>
      </p>
    );
  }
  if (seconds === null) return <Limits at={at} />;
  return (
    <p class="at tag lit betting-clock" role="timer" style={positionAt(at)}>
      {inline(
        { seconds },
        (marks) => words(marks.seconds),
        (run) => (
          <small>{run}</small>
        ),
      )}
    </p>
  );
}
