// The table as players run it themselves: the game's felt, then one wide bar of controls for a lone
// player, or a place each in company.
import type { ComponentChildren, VNode } from 'preact';
import { GameTable, RoundControls } from '../../games/game-table';
import { view } from '../../link/booth';
import { openOverlay } from '../../shared/overlay';
import { isAtRoom } from '../../table/room';
import { hasPlaces } from '../../table/selection';
import { Join } from '../join/join';
import { useTicketScans } from '../join/ticket';
import { WaitingList } from '../join/waiting-list';
import { BettingBar } from './betting-bar';
import { PlayersHeader } from './header';
import { PlayersPlate } from './place';
import { RoomWait } from './room';
import '../../table/table.css';
import './table-screen.css';

function OpenRoundBar(): VNode | null {
  if (!isAtRoom()) return <RoundControls />;
  if (hasPlaces.value) return null;
  return view().room?.seats.some(({ choices }) => choices.length > 0) ? (
    <RoundControls />
  ) : (
    <RoomWait />
  );
}

/** `children` go at the end of the header. */
export function TableScreen({ children }: { children: ComponentChildren }): VNode {
  const { roundIsOpen, maySit } = view().table;
  useTicketScans();
  const sit = (seat: number): void => openOverlay(maySit ? <Join seat={seat} /> : <WaitingList />);
  return (
    <>
      <GameTable onSit={sit} Plate={PlayersPlate}>
        {roundIsOpen ? <OpenRoundBar /> : <BettingBar />}
      </GameTable>
      <PlayersHeader>{children}</PlayersHeader>
    </>
  );
}
