import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { TextEntry } from '../../controls/text-entry';

interface AddressEntryProps {
  /** Gives the reason if the address is no good. */
  onAddress: (address: string) => Promise<string | null>;
}

export function AddressEntry({ onAddress }: AddressEntryProps): VNode {
  const [address, setAddress] = useState('');
  const [problem, setProblem] = useState<string | null>(null);
  return (
    <>
      <p class="lead">{t`Type the address from the Booths page of the host's desk, like 192.168.1.20.`}</p>
      <TextEntry
        label={t`The host's address`}
        action={t`Connect`}
        capitals="none"
        value={address}
        problem={problem}
        onChange={setAddress}
        onSubmit={async () => setProblem(await onAddress(address))}
      />
    </>
  );
}
