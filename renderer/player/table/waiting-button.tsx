import { plural, t } from '@lingui/core/macro';
import { Hourglass } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../../controls/button';
import { inline } from '../../controls/inline';
import { Name } from '../../controls/name';
import { view } from '../../link/booth';
import { openOverlay } from '../../shared/overlay';
import { WaitingList } from '../join/waiting-list';

/** At a full table: who is next, and the way to put a name down. */
export function WaitingButton(): VNode | null {
  const { mayWait, waiting } = view().table;
  const [next, ...behind] = waiting;
  if (!mayWait && !next) return null;
  const others = behind.length;
  let detail = next ? t`Add your name` : t`Join the waiting list`;
  if (next?.called) detail = t`Your seat is ready`;
  else if (others > 0) detail = plural(others, { other: '# more waiting · Add your name' });
  return (
    <Button
      look={next?.called ? 'gold' : 'plain'}
      class="waiting-button"
      onPress={() => openOverlay(<WaitingList />)}
    >
      <Hourglass size={26} />
      <span class="two-lines">
        <span>
          {next
            ? inline({ name: <Name name={next.name} /> }, ({ name }) => t`Next: ${name}`)
            : t`Table full`}
        </span>{' '}
        <small>{detail}</small>
      </span>
    </Button>
  );
}
