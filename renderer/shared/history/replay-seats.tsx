import type { ComponentChildren, VNode } from 'preact';
import type { StorySeat } from '../../../main/contract/history';
import { Name } from '../../controls/name';

interface ReplaySeatsProps {
  seats: StorySeat[];
  /** Whose history this is. */
  playerId: number;
  /** What lay in front of a seat. */
  children: (seat: number) => ComponentChildren;
}

export function ReplaySeats({ seats, playerId, children }: ReplaySeatsProps): VNode {
  return (
    <div class="replay-seats">
      {seats.map(({ seat, name, playerId: sitter }) => (
        <div key={seat} class={`replay-seat ${sitter === playerId ? 'own' : ''}`}>
          <Name name={name} />
          <div class="scrolls" role="group" aria-label={name} tabIndex={0}>
            {children(seat)}
          </div>
        </div>
      ))}
    </div>
  );
}
