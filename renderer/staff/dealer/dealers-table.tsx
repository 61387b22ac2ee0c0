import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ServedPlayer } from '../../../main/contract/commands/dealer';
import { GameTable, RoundControls } from '../../games/game-table';
import { staffScreenOf } from '../../games/staff-list';
import { isAnimating, send, view } from '../../link/booth';
import { notify } from '../../link/notice';
import { bettor, chooseSeat } from '../../table/selection';
import { DealersBets } from './dealers-bets';
import { PlayerFinder, TicketScans } from './player-finder';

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
    notify(
      t`${name} is seated. Chips go to ${{ bettor: chosen.seat.name }} until you tap another name.`,
    );
  }
}

export function DealersTable({ onHistory }: { onHistory: (playerId: number) => void }): VNode {
  const [emptySeat, setEmptySeat] = useState<number | null>(null);
  const { game, real, roundIsOpen } = view().table;
  const { RealControls, OverFelt } = staffScreenOf(game);
  const Controls = (real && RealControls) || RoundControls;
  return (
    <>
      <GameTable onSit={setEmptySeat}>
        {roundIsOpen ? <Controls /> : <DealersBets onHistory={onHistory} />}
      </GameTable>
      <section aria-label={t`This round`}>{OverFelt && !isAnimating.value && <OverFelt />}</section>
      <TicketScans onFound={seatTicketHolder} />
      {emptySeat !== null && (
        <PlayerFinder
          title={t`Who sits in seat ${{ number: emptySeat + 1 }}?`}
          onFound={({ playerId }) => seatPlayer(playerId, emptySeat)}
          onClose={() => setEmptySeat(null)}
        />
      )}
    </>
  );
}
