import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { moneyText } from '../../../main/contract/money';
import type { KeepersQuestion } from '../../../main/contract/phones';
import { Button } from '../../controls/button';
import { Dialog } from '../../controls/dialog';
import { send } from '../../link/booth';
import { useViewAfter } from '../link/use-view-after';

/** A stall's keeper can take nothing from this player until they say yes. */
export function KeepersQuestionSheet({
  playId,
  stall,
  bet,
  cents,
  remainingMs,
}: KeepersQuestion): VNode {
  useViewAfter(remainingMs);
  const answer = (agree: boolean) => (): Promise<unknown> =>
    send('answer-keeper', { playId, agree });
  const amount = moneyText(cents);
  return (
    <Dialog title={t`Play ${stall}?`}>
      <p class="lead">
        {bet === null
          ? t`Its keeper asks for ${amount}, for one play.`
          : t`Its keeper asks for ${amount}, for one play on ${bet}.`}
      </p>
      {/* It comes up unasked, so `owner` keeps a tap that was aimed at the table from answering. */}
      <div class="row">
        <Button owner={playId} onPress={answer(false)}>{t`No`}</Button>
        <Button owner={playId} look="gold" onPress={answer(true)}>{t`Yes, pay ${amount}`}</Button>
      </div>
    </Dialog>
  );
}
