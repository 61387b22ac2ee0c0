import { Hourglass } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../../controls/button';
import { Name } from '../../controls/name';
import { view } from '../../link/booth';
import { openOverlay } from '../../shared/overlay';
import { WaitingList } from '../join/waiting-list';

/** At a full table: who is next, and the way to put a name down. */
export function WaitingButton(): VNode | null {
  const { mayWait, waiting } = view().table;
  const [next, ...behind] = waiting;
  if (!mayWait && !next) return null;
  let detail = 'Join the waiting list';
  if (next?.called) detail = 'Your seat is ready';
  else if (behind.length > 0) detail = `${behind.length} more waiting · Add your name`;
  return (
    <Button
      look={next?.called ? 'gold' : 'plain'}
      class="waiting-button"
      onPress={() => openOverlay(<WaitingList />)}
    >
      <Hourglass size={26} />
      <span class="two-lines">
        <span>
          {next ? 'Next: ' : 'Table full'}
          {next && <Name name={next.name} />}
        </span>{' '}
        <small>{detail}</small>
      </span>
    </Button>
  );
}
