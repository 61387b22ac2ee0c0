import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isAnimating, send, view } from '../../link/booth';
import { ActionControls } from '../../tables/blackjack/action-controls';
import { chooseSeat } from '../../tables/selection';
import { GameTable } from '../table/table-screen';
import { DealersBets } from './dealers-bets';
import { GuidedControls, GuidedPrompt } from './guided-round';
import { PlayerFinder, TicketScans } from './player-finder';
import { QuickControls, QuickSeats } from './quick-round';
import { WheelControls, WheelResult } from './wheel-round';

/** The chips then go to the newcomer. */
async function seatPlayer(playerId: number, seat?: number): Promise<void> {
  const reply = await send('seat-player', { playerId, seat });
  if (reply) chooseSeat(reply.result.seat);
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
      <TicketScans onFound={({ playerId }) => seatPlayer(playerId)} />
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
