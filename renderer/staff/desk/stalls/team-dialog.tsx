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
import { SearchField, usePlayerSearch } from '../people/player-search';

interface TeamProps {
  stall: DeskStall;
  onChanged: () => void;
  onClose: () => void;
}

export function TeamDialog({ stall: { stallId, members }, onChanged, onClose }: TeamProps): VNode {
  const [search, type] = usePlayerSearch();
  // Those who were in it at first come first, and no button moves under a finger.
  const [first] = useState(members);
  const found = useQuery('list-players', { search })?.players ?? [];
  const pinned = search === '' ? first : [];
  const others = found
    .filter(({ playerId }) => !pinned.some((member) => member.playerId === playerId))
    .map(({ playerId, staffName: name }) => ({ playerId, name }));
  return (
    <Dialog title={t`Who is in the team?`} onClose={onClose} class="stall-team desk-players">
      <SearchField search={search} onType={type} />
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
