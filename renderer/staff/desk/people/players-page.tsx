// The desk's Players page: find anyone by name, class or ticket, and open their card.
import { plural, t } from '@lingui/core/macro';
import { UserPlus } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PlayerLine } from '../../../../main/contract/commands/players';
import { moneyText } from '../../../../main/contract/money';
import { refusalText } from '../../../../main/contract/refusal-text';
import { Button } from '../../../controls/button';
import { Keyboard } from '../../../controls/keyboard';
import { Name } from '../../../controls/name';
import { TextDialog } from '../../../controls/text-dialog';
import { ask } from '../../../link/booth';
import { useQuery } from '../../../link/use-query';
import { whyFinal } from '../why-final';
import { ClassFilter } from './class-picker';
import { PlayerDialog } from './player-dialog';
import { SearchField, usePlayerSearch } from './player-search';

const REFRESH_MS = 3000;

function PlayerButton({ player, onPress }: { player: PlayerLine; onPress: () => void }): VNode {
  const { staffName, className, balanceCents, tookPart, excluded } = player;
  const saysClass = staffName.includes(`(${className})`);
  return (
    <Button look="quiet" onPress={onPress}>
      <Name name={staffName} />{' '}
      {className && !saysClass && <bdi class="people-class muted one-line">{className}</bdi>}{' '}
      {excluded ? (
        <small class="desk-tag loss">{t`Excluded`}</small>
      ) : (
        <small>{tookPart ? moneyText(balanceCents) : t`Not in yet`}</small>
      )}
    </Button>
  );
}

export function PlayersPage(): VNode {
  const [search, type] = usePlayerSearch();
  const [playerId, setPlayerId] = useState<number | null>(null);
  const [isAdding, setAdding] = useState(false);
  const [className, setClassName] = useState<string>();
  const found = useQuery(
    'list-players',
    { search, className },
    { everyMs: REFRESH_MS, on: playerId },
  );
  const add = async (name: string): Promise<string | null> => {
    const reply = await ask('add-player', { name });
    if (!reply.ok) return refusalText(reply);
    const { playerId } = reply.result;
    // They join the class that is on show, or they would be missing from it.
    if (className !== undefined) await ask('set-class', { playerId, className });
    setPlayerId(playerId);
    return null;
  };
  return (
    <section class="sheet desk-players">
      <div class="row">
        <SearchField search={search} onType={type} />
        <Button
          look="quiet"
          disabled={search === '' && t`There is nothing to clear.`}
          onPress={() => type('')}
        >
          {t({ message: 'Clear', context: 'a search' })}
        </Button>
        <ClassFilter value={className} onChoose={setClassName} on={playerId} />
        <Button disabled={whyFinal()} onPress={() => setAdding(true)}>
          <UserPlus size={28} /> {t`Add a player`}
        </Button>
      </div>
      <div class="desk-player-grid scrolls" role="group" aria-label={t`Players found`}>
        {found?.players.map((player) => (
          <PlayerButton
            key={player.playerId}
            player={player}
            onPress={() => setPlayerId(player.playerId)}
          />
        ))}
      </div>
      <p class="muted desk-small">
        {found?.total === 0 && t`Nobody yet. Import a list under Prepare, or let people sign up.`}
        {!!found?.total &&
          plural(found.total, {
            one: `Showing ${found.players.length} of # player.`,
            other: `Showing ${found.players.length} of # players.`,
          })}{' '}
        {found &&
          found.players.length < found.total &&
          search === '' &&
          t`Type to find the others.`}
      </p>
      <Keyboard value={search} onChange={type} />
      {isAdding && (
        <TextDialog
          title={t`Add a player`}
          label={t`Name`}
          action={t`Add`}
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
