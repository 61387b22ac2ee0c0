import { UserPlus } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { dollars } from '../../../main/contract/money';
import { Button } from '../../controls/button';
import { Keyboard } from '../../controls/keyboard';
import { TextDialog } from '../../controls/text-dialog';
import { ask, view } from '../../link/booth';
import { useQuery } from '../../link/use-query';
import { useScanner } from '../../link/use-scanner';
import { PlayerDialog } from './player-dialog';
import { counted } from './words';

const REFRESH_MS = 3000;
const LONGEST_SEARCH = 60;

export function PlayersPage(): VNode {
  const [search, setSearch] = useState('');
  const [playerId, setPlayerId] = useState<number | null>(null);
  const [isAdding, setAdding] = useState(false);
  const found = useQuery('list-players', { search }, { everyMs: REFRESH_MS, on: playerId });
  const type = (text: string): void => setSearch(text.slice(0, LONGEST_SEARCH));
  useScanner(type);
  const add = async (name: string): Promise<string | null> => {
    const reply = await ask('add-player', { name });
    if (reply.ok) setPlayerId(reply.result.playerId);
    return reply.ok ? null : reply.message;
  };
  return (
    <section class="sheet desk-players">
      <div class="row">
        <input
          class="field"
          aria-label="Find a player"
          placeholder="Type a name, or scan a ticket"
          inputMode="none"
          dir="auto"
          value={search}
          onInput={(event) => type(event.currentTarget.value)}
        />
        <Button look="quiet" disabled={search === ''} onPress={() => type('')}>
          Clear
        </Button>
        <Button disabled={view().fair.state === 'finalised'} onPress={() => setAdding(true)}>
          <UserPlus size={28} /> Add a player
        </Button>
      </div>
      <div class="desk-player-grid scrolls" role="group" aria-label="Players found">
        {found?.players.map(({ playerId, name, balanceCents, tookPart, excluded }) => (
          <Button key={playerId} look="quiet" onPress={() => setPlayerId(playerId)}>
            <bdi class="one-line">{name}</bdi>{' '}
            {excluded ? (
              <small class="desk-tag loss">Excluded</small>
            ) : (
              <small>{tookPart ? dollars(balanceCents) : 'Not in yet'}</small>
            )}
          </Button>
        ))}
      </div>
      <p class="muted desk-small">
        {found?.total === 0 && 'Nobody yet. Import a list under Prepare, or let people sign up.'}
        {!!found?.total && `Showing ${found.players.length} of ${counted(found.total, 'player')}.`}
        {found &&
          found.players.length < found.total &&
          search === '' &&
          ' Type to find the others.'}
      </p>
      <Keyboard value={search} onChange={type} />
      {isAdding && (
        <TextDialog
          title="Add a player"
          label="Name"
          action="Add"
          onText={add}
          onClose={() => setAdding(false)}
        />
      )}
      {playerId !== null && !isAdding && (
        <PlayerDialog playerId={playerId} onClose={() => setPlayerId(null)} />
      )}
    </section>
  );
}
