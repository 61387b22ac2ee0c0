import { t } from '@lingui/core/macro';
import { Check } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { DeskStall } from '../../../../main/contract/commands/stalls';
import { Button } from '../../../controls/button';
import { Dialog } from '../../../controls/dialog';
import { Keyboard } from '../../../controls/keyboard';
import { Name } from '../../../controls/name';
import { send } from '../../../link/booth';
import { useQuery } from '../../../link/use-query';
import { useScanner } from '../../../link/use-scanner';

const LONGEST_SEARCH = 60;

interface TeamProps {
  stall: DeskStall;
  onChanged: () => void;
  onClose: () => void;
}

export function TeamDialog({ stall: { stallId, members }, onChanged, onClose }: TeamProps): VNode {
  const [search, setSearch] = useState('');
  // Those who were in it at first come first, and no button moves under a finger.
  const [first] = useState(members);
  const type = (text: string): void => setSearch(text.slice(0, LONGEST_SEARCH));
  useScanner(type);
  const found = useQuery('list-players', { search })?.players ?? [];
  const pinned = search === '' ? first : [];
  const others = found
    .filter(({ playerId }) => !pinned.some((member) => member.playerId === playerId))
    .map(({ playerId, staffName: name }) => ({ playerId, name }));
  return (
    <Dialog title={t`Who is in the team?`} onClose={onClose} class="stall-team desk-players">
      <input
        class="field"
        aria-label={t`Find a player`}
        placeholder={t`Type a name, or scan a ticket`}
        inputMode="none"
        dir="auto"
        value={search}
        onInput={(event) => type(event.currentTarget.value)}
      />
      <div class="desk-player-grid scrolls" role="group" aria-label={t`Players found`}>
        {[...pinned, ...others].map(({ playerId, name }) => {
          const isMember = members.some((member) => member.playerId === playerId);
          const toggle = (): Promise<void> =>
            send('set-stall-member', { stallId, playerId, isMember: !isMember }).then(onChanged);
          return (
            <Button key={playerId} look="quiet" pressed={isMember} onPress={toggle}>
              <Name name={name} /> {isMember && <Check size={28} />}
            </Button>
          );
        })}
      </div>
      <Keyboard value={search} onChange={type} />
    </Dialog>
  );
}
