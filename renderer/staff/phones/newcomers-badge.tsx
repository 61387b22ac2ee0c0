import { plural } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useQuery } from '../../link/use-query';

const REFRESH_MS = 3000;

/** How many are waiting to be approved. */
export function NewcomersBadge(): VNode | null {
  const count = useQuery('list-phones', { search: '' }, { everyMs: REFRESH_MS })?.waiting.length;
  if (!count) return null;
  const label = plural(count, { one: '# is waiting', other: '# are waiting' });
  return (
    <small class="desk-badge" role="img" aria-label={label}>
      {count}
    </small>
  );
}
