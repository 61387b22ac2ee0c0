import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useScanner } from '../../../link/use-scanner';

const LONGEST_SEARCH = 60;

/** What has been typed, or scanned, to find a player. */
export function usePlayerSearch(): [search: string, type: (text: string) => void] {
  const [search, setSearch] = useState('');
  const type = (text: string): void => setSearch(text.slice(0, LONGEST_SEARCH));
  useScanner(type);
  return [search, type];
}

export function SearchField(props: { search: string; onType: (text: string) => void }): VNode {
  return (
    <input
      class="field"
      aria-label={t`Find a player`}
      placeholder={t`Type a name, or scan a ticket`}
      inputMode="none"
      dir="auto"
      value={props.search}
      onInput={(event) => props.onType(event.currentTarget.value)}
    />
  );
}
