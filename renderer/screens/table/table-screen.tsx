import '../../tables/table.css';
import './table-screen.css';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { view } from '../../link/booth';
import { ActionControls } from '../../tables/blackjack/action-controls';
import { BlackjackTable } from '../../tables/blackjack/blackjack-table';
import { CoachBubble } from '../../tables/blackjack/coach';
import { RouletteTable } from '../../tables/roulette/roulette-table';
import { chooseSeat } from '../../tables/selection';
import { Join } from '../join/join';
import { useTicketScans } from '../join/ticket';
import { closeOverlay, openOverlay, overlay } from '../overlay';
import { BettingBar } from './betting-bar';
import { PlayersHeader } from './header';

interface GameTableProps {
  onSit: (seat: number) => void;
  /** The controls below the rail. */
  children: ComponentChildren;
}

export function GameTable({ onSit, children }: GameTableProps): VNode {
  const { game } = view().table;
  return (
    <main class="fill" aria-label={`${game} table`}>
      {game === 'blackjack' ? <BlackjackTable onSit={onSit} /> : <RouletteTable onSit={onSit} />}
      {game === 'blackjack' && <CoachBubble />}
      <div class="control-bar" role="group" aria-label="Controls">
        {children}
      </div>
    </main>
  );
}

/** The table as players run it themselves. */
export function TableScreen(): VNode {
  const { roundIsOpen, revision } = view().table;
  useTicketScans();
  useEffect(() => {
    // A dealt hand is on the clock, so nothing may cover it.
    if (roundIsOpen && overlay.peek()?.type !== Join) closeOverlay();
  }, [roundIsOpen]);
  useEffect(() => () => chooseSeat(null), [revision]);
  return (
    <>
      <GameTable onSit={(seat) => openOverlay(<Join seat={seat} />)}>
        {roundIsOpen ? <ActionControls /> : <BettingBar />}
      </GameTable>
      <PlayersHeader />
    </>
  );
}
