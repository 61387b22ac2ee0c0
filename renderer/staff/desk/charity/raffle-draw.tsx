// The organiser runs the draw, and every board follows.
import { t } from '@lingui/core/macro';
import { Tickets } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { rafflePrizeName } from '../../../../main/contract/charity-words';
import type { Raffle, RaffleDraw } from '../../../../main/contract/commands/charity';
import { Button } from '../../../controls/button';
import { Confirm, Dialog } from '../../../controls/dialog';
import { send, view } from '../../../link/booth';
import { useQuery } from '../../../link/use-query';
import {
  nextPrize,
  RAFFLE_REFRESH_MS,
  RaffleStage,
  useTurning,
} from '../../../shared/charity/raffle-stage';
import './charity.css';

interface DrawAgainProps {
  draw: RaffleDraw;
  drawCount: number;
  onClose: () => void;
}

export function DrawAgain({ draw: { name, prize }, drawCount, onClose }: DrawAgainProps): VNode {
  const prizeName = rafflePrizeName(view().fair.settings.rafflePrizes, prize);
  return (
    <Confirm
      title={t`Pass over ${name}?`}
      action={t`Draw again`}
      onConfirm={() => send('draw-raffle', { prize, drawCount })}
      onClose={onClose}
    >
      {t`"${prizeName}" goes to someone else, and ${name} is out of the raffle. This goes on the record, and cannot be undone.`}{' '}
      {t`To keep the prize for them, cancel.`}
    </Confirm>
  );
}

function RaffleDialog({ raffle }: { raffle: Raffle }): VNode {
  const { rafflePrizes } = view().fair.settings;
  const turning = useTurning(raffle);
  const [absent, setAbsent] = useState<{ draw: RaffleDraw; drawCount: number } | null>(null);
  const { seen, coming } = turning;
  const [latest, drawCount] = [seen.at(-1), seen.length];
  const isEmpty = raffle.ticketCount === 0;
  const prize = nextPrize(rafflePrizes, raffle);
  const end = (): void => void send('show-raffle', { on: false });
  return (
    <Dialog title={t`Raffle`} onClose={end} class="desk-ceremony desk-raffle">
      <RaffleStage raffle={raffle} turning={turning} />
      {!coming && (
        <div class="row desk-raffle-buttons">
          {latest && (
            <Button
              owner={drawCount}
              disabled={isEmpty && t`There are no tickets left to draw.`}
              onPress={() => setAbsent({ draw: latest, drawCount })}
            >{t`They are not here`}</Button>
          )}
          <Button
            look="gold"
            owner={drawCount}
            detail={prize ? rafflePrizeName(rafflePrizes, prize) : undefined}
            onPress={() => (prize ? send('draw-raffle', { prize, drawCount }) : end())}
          >
            {prize ? t`Draw a ticket` : t`Finish`}
          </Button>
        </div>
      )}
      {absent && <DrawAgain {...absent} onClose={() => setAbsent(null)} />}
    </Dialog>
  );
}

function RaffleOnScreens(): VNode | null {
  const raffle = useQuery('raffle', {}, { everyMs: RAFFLE_REFRESH_MS });
  return raffle && <RaffleDialog raffle={raffle} />;
}

/** Nothing in a fair with no raffle. A draw that was left on comes back by itself. */
export function RaffleButton(): VNode | null {
  const { state, settings } = view().fair;
  if (settings.raffleTicketCents === null) return null;
  const isFinal = state === 'finalised';
  return (
    <>
      <Button
        look={isFinal ? 'gold' : 'plain'}
        disabled={!isFinal && t`Finalise the results first.`}
        onPress={() => send('show-raffle', { on: true })}
      >
        <Tickets size={28} /> {t`Draw the raffle`}
      </Button>
      {isFinal && <RaffleOnScreens />}
    </>
  );
}
