import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ServedPlayer } from '../../../main/contract/commands/dealer';
import { ActionControls } from '../../games/blackjack/action-controls';
import { isAnimating, send, view } from '../../link/booth';
import { notify } from '../../link/notice';
import { GameTable } from '../../player/table/table-screen';
import { bettor, chooseSeat } from '../../table/selection';
import { DealersBets } from './dealers-bets';
import { GuidedControls, GuidedPrompt } from './guided-round';
import { PlayerFinder, TicketScans } from './player-finder';
import { QuickControls, QuickSeats } from './quick-round';
import { WheelControls, WheelResult } from './wheel-round';

/** The dealer chose the seat, so the chips then go to the newcomer. */
async function seatPlayer(playerId: number, seat: number): Promise<void> {
  const reply = await send('seat-player', { playerId, seat });
  if (reply) chooseSeat(reply.result.seat);
}

/** Anyone may scan a ticket, so it never takes the chips from the player whose bet is being taken. */
async function seatTicketHolder({ playerId, name }: ServedPlayer): Promise<void> {
  const reply = await send('seat-player', { playerId });
  if (!reply) return;
  const chosen = bettor.peek();
  if (!chosen) chooseSeat(reply.result.seat);
  else if (chosen.index !== reply.result.seat) {
    notify(`${name} is seated. Chips go to ${chosen.seat.name} until you tap another name.`);
  }
}

function RoundControls(): VNode {
  const { real } = view().table;
  if (real?.kind === 'quick') return <QuickControls real={real} />;
  if (real?.kind === 'guided') return <GuidedControls real={real} />;
  return real ? <WheelControls real={real} /> : <ActionControls />;
}

function OverTheFelt(): VNode | null {
  const { real, roundIsOpen } = view().table;
  if (!real || isAnimating.value) return null;
  if (real.kind === 'quick') return <QuickSeats real={real} />;
  if (!roundIsOpen) return null;
  return real.kind === 'guided' ? <GuidedPrompt real={real} /> : <WheelResult real={real} />;
}

export function DealersTable({ onHistory }: { onHistory: (playerId: number) => void }): VNode {
  const [emptySeat, setEmptySeat] = useState<number | null>(null);
  return (
    <>
      <GameTable onSit={setEmptySeat}>
        {view().table.roundIsOpen ? <RoundControls /> : <DealersBets onHistory={onHistory} />}
      </GameTable>
      <section aria-label="This round">
        <OverTheFelt />
      </section>
      <TicketScans onFound={seatTicketHolder} />
      {emptySeat !== null && (
        <PlayerFinder
          title={`Who sits in seat ${emptySeat + 1}?`}
          onFound={({ playerId }) => seatPlayer(playerId, emptySeat)}
          onClose={() => setEmptySeat(null)}
        />
      )}
    </>
  );
}
