// The two ways out of a round with real cards or a real wheel.
import { msg, t } from '@lingui/core/macro';
import { Ban } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { RealRoundView } from '../../../main/contract/games/real-round';
import { say } from '../../../main/contract/language';
import type { Message } from '../../../main/contract/language';
import { moneyText, sumOf } from '../../../main/contract/money';
import { Button } from '../../controls/button';
import { ask, isAnimating, send } from '../../link/booth';
import { ReasonDialog } from '../corrections/reason-dialog';

const UNFINISHED: Record<RealRoundView['kind'], Message> = {
  quick: msg`Tap a result for every hand first.`,
  guided: msg`Tap the rest of the cards first.`,
  wheel: msg`Tap the winning number first.`,
};

export function ConfirmButton({ real }: { real: RealRoundView }): VNode {
  const total = (sign: number): string =>
    moneyText(sumOf(real.payouts, ({ netCents }) => Math.max(0, sign * (netCents ?? 0))));
  return (
    <Button
      look="gold"
      class="go"
      disabled={isAnimating.value || (!real.maySettle && say(UNFINISHED[real.kind]))}
      detail={real.maySettle ? t`Pay ${total(1)} · take ${total(-1)}` : t`Nothing is paid yet`}
      onPress={() => send('settle-round', {})}
    >{t`Confirm`}</Button>
  );
}

export function CancelButton({ real }: { real: RealRoundView }): VNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button look="quiet" class="tool" onPress={() => setAsking(true)}>
        <Ban size={32} /> {t`Call off`}
      </Button>
      {isAsking && (
        <ReasonDialog
          title={t`Call off the round and return every bet`}
          action={t`Return bets`}
          presets={[
            real.kind === 'wheel' ? t`No spin` : t`Misdeal`,
            t`Locked too soon`,
            t`Wrong bet taken`,
          ]}
          submit={({ reason }) => ask('cancel-round', { reason })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
