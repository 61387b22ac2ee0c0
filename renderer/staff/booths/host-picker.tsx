import { t } from '@lingui/core/macro';
import { Keyboard } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { FoundHost } from '../../../main/contract/booths';
import { refusalText } from '../../../main/contract/refusal-text';
import { Button } from '../../controls/button';
import { Problem } from '../../controls/text-entry';
import { ask } from '../../link/booth';
import { AddressEntry } from './address-entry';

const SEARCH_AGAIN_MS = 1000;

/** Null until the first search ends. */
function useHosts(): { hosts: FoundHost[] | null; problem: string | null } {
  const [found, setFound] = useState<ReturnType<typeof useHosts>>({ hosts: null, problem: null });
  useEffect(() => {
    let isWanted = true;
    const search = async (): Promise<void> => {
      if (!isWanted) return;
      const reply = await ask('find-hosts', {});
      // A host that misses one search stays put, so that no button moves under a finger.
      setFound(({ hosts }) => {
        const all = [...(hosts ?? []), ...(reply.ok ? reply.result : [])];
        const byAddress = new Map(all.map((host) => [host.address, host]));
        return { hosts: [...byAddress.values()], problem: reply.ok ? null : refusalText(reply) };
      });
      setTimeout(() => void search(), SEARCH_AGAIN_MS);
    };
    void search();
    return () => void (isWanted = false);
  }, []);
  return found;
}

interface HostPickerProps {
  /** Gives the reason if the address is no good. */
  onAddress: (address: string) => Promise<string | null>;
}

export function HostPicker({ onAddress }: HostPickerProps): VNode {
  const { hosts, problem } = useHosts();
  const [isTyping, setTyping] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  if (isTyping) return <AddressEntry onAddress={onAddress} />;
  return (
    <div class="column booth-step">
      <p class="lead">{t`Which computer hosts the fair?`}</p>
      <div class="column scrolls found-hosts" role="group" aria-label={t`Hosts`} tabIndex={0}>
        {hosts?.map(({ computer, address }) => (
          <Button
            key={address}
            look="gold"
            detail={address}
            onPress={async () => setRefusal(await onAddress(address))}
          >
            {computer}
          </Button>
        ))}
        {!hosts?.length && (
          <p class="muted" role="status">
            {hosts
              ? t`None found yet. At the host, open the desk, choose Booths and switch on "Host other booths". Its firewall must allow Chance Fair. Some networks hide it: then type its address.`
              : t`Looking for hosts…`}
          </p>
        )}
      </div>
      <Problem text={refusal ?? problem} />
      <div class="row">
        <Button onPress={() => setTyping(true)}>
          <Keyboard size={30} /> {t`Type its address`}
        </Button>
      </div>
    </div>
  );
}
