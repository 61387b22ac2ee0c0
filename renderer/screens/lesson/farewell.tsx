import type { SeatView } from '../../../main/contract/table';
import { send } from '../../link/booth';

export async function leaveSeat(index: number, seat: SeatView): Promise<void> {
  void seat;
  await send('leave', { seat: index });
}
