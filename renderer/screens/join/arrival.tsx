import { view } from '../../link/booth';
import { closeOverlay, openOverlay } from '../overlay';
import { Lobby } from './lobby';

/** The first to sit down chooses the game. */
export function afterSitting(_seat: number): void {
  const { seats, games } = view().table;
  if (seats.filter(Boolean).length === 1 && games.length > 1) openOverlay(<Lobby />);
  else closeOverlay();
}
