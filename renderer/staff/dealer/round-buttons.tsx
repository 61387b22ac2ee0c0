// The two ways out of a round with real cards or a real wheel.
import { Ban } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { RealRoundView } from '../../../main/contract/games/real-round';
import { moneyText, sumOf } from '../../../main/contract/money';
import { Button } from '../../controls/button';
import { ask, isAnimating, send } from '../../link/booth';
import { ReasonDialog } from '../corrections/reason-dialog';

const UNFINISHED: Record<RealRoundView['kind'], string> = {
  quick: 'Tap a result for every hand first.',
  guided: 'Tap the rest of the cards first.',
  wheel: 'Tap the winning number first.',
};

export function ConfirmButton({ real }: { real: RealRoundView }): VNode {
  const total = (sign: number): string =>
    moneyText(sumOf(real.payouts, ({ netCents }) => Math.max(0, sign * (netCents ?? 0))));
  return (
    <Button
      look="gold"
      class="go"
      disabled={isAnimating.value || (!real.maySettle && UNFINISHED[real.kind])}
      detail={real.maySettle ? `Pay ${total(1)} · take ${total(-1)}` : 'Nothing is paid yet'}
      onPress={() => send('settle-round', {})}
    >
      Confirm
    </Button>
  );
}

export function CancelButton({ real }: { real: RealRoundView }): VNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button look="quiet" class="tool" onPress={() => setAsking(true)}>
        <Ban size={32} /> Call off
      </Button>
      {isAsking && (
        <ReasonDialog
          title="Call off the round and return every bet"
          action="Return bets"
          presets={[
            real.kind === 'wheel' ? 'No spin' : 'Misdeal',
            'Locked too soon',
            'Wrong bet taken',
          ]}
          submit={({ reason }) => ask('cancel-round', { reason })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
