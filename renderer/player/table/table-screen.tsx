import '../../table/table.css';
import './table-screen.css';
import type { ComponentChildren, VNode } from 'preact';
import { view } from '../../link/booth';
import { ActionControls } from '../../games/blackjack/action-controls';
import { BlackjackTable } from '../../games/blackjack/blackjack-table';
import { CoachBubble } from '../../games/blackjack/coach';
import { NamePlate } from '../../table/name-plate';
import type { SeatingProps } from '../../table/name-plate';
import { RouletteTable } from '../../games/roulette/roulette-table';
import { Join } from '../join/join';
import { useTicketScans } from '../join/ticket';
import { openOverlay } from '../../shared/overlay';
import { BettingBar } from './betting-bar';
import { PlayersHeader } from './header';
import { PlayersPlate } from './place';

interface GameTableProps {
  onSit: SeatingProps['onSit'];
  Plate?: SeatingProps['Plate'];
  /** The controls below the rail. */
  children: ComponentChildren;
}

export function GameTable({ onSit, Plate = NamePlate, children }: GameTableProps): VNode {
  const { game } = view().table;
  const Table = game === 'blackjack' ? BlackjackTable : RouletteTable;
  return (
    <main class="fill" aria-label={`${game} table`}>
      <Table onSit={onSit} Plate={Plate} />
      {game === 'blackjack' && <CoachBubble />}
      <div class="control-bar" role="group" aria-label="Controls">
        {children}
      </div>
    </main>
  );
}

/** The table as players run it themselves. */
export function TableScreen(): VNode {
  const { roundIsOpen } = view().table;
  useTicketScans();
  return (
    <>
      <GameTable onSit={(seat) => openOverlay(<Join seat={seat} />)} Plate={PlayersPlate}>
        {roundIsOpen ? <ActionControls /> : <BettingBar />}
      </GameTable>
      <PlayersHeader />
    </>
  );
}
