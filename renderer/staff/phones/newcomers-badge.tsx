import { plural } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { view } from '../../link/booth';

/** How many are waiting to be approved. */
export function NewcomersBadge(): VNode | null {
  const count = view().newcomerCount;
  if (!count) return null;
  const label = plural(count, { one: '# is waiting', other: '# are waiting' });
  return (
    <small class="desk-badge" role="img" aria-label={label}>
      {count}
    </small>
  );
}
