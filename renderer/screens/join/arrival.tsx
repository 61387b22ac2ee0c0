import { view } from '../../link/booth';
import { chooseSeat } from '../../tables/selection';
import { closeOverlay, openOverlay } from '../overlay';
import { Lobby } from './lobby';

/** The first to sit down chooses the game. */
export function afterSitting(seat: number): void {
  const { seats, games } = view().table;
  chooseSeat(seat);
  if (seats.filter(Boolean).length === 1 && games.length > 1) openOverlay(<Lobby />);
  else closeOverlay();
}
