import type { VNode } from 'preact';
import { Dialog } from '../../controls/dialog';
import { view } from '../../link/booth';
import { closeOverlay } from '../overlay';

export function WaitingList(): VNode {
  return (
    <Dialog title="Waiting list" onClose={closeOverlay}>
      <ol>
        {view().table.waiting.map(({ playerId, name }) => (
          <li key={playerId}>{name}</li>
        ))}
      </ol>
    </Dialog>
  );
}
