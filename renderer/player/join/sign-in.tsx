import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../controls/button';
import { Dialog } from '../../controls/dialog';
import { Name } from '../../controls/name';
import { TextEntry } from '../../controls/text-entry';
import { useQuery } from '../../link/use-query';
import { SignInAs } from './proof';
import type { KnownPlayer } from './proof';
import { InvitedScans } from './ticket';

interface SignInProps {
  seat?: number;
  /** What they have already said of their name. */
  typed?: string;
  onClose: () => void;
}

interface FindMeProps extends Omit<SignInProps, 'typed'> {
  name: string;
  onChange: (name: string) => void;
  onFound: (player: KnownPlayer) => void;
}

function FindMe({ seat, name, onChange, onFound, onClose }: FindMeProps): VNode {
  const found = useQuery('find-me', { name, evenWithoutPin: true }) ?? [];
  const matches = name.trim() === '' ? [] : found;
  return (
    <Dialog title={t`Welcome back`} onClose={onClose}>
      <TextEntry
        label={t`Your name`}
        value={name}
        onChange={onChange}
        onSubmit={() => matches[0] && onFound(matches[0])}
      >
        <div class="matches" role="group" aria-label={t`Matching names`}>
          {matches.map((player) => (
            <Button key={player.playerId} look="gold" onPress={() => onFound(player)}>
              <Name name={player.name} />
            </Button>
          ))}
          {matches.length === 0 && (
            <p class="muted">
              {name.trim() === ''
                ? t`Type a few letters, then tap your name.`
                : t`Nobody who has played has that name. Check the spelling, use your ticket, or ask staff.`}
            </p>
          )}
        </div>
      </TextEntry>
      {matches.length === 0 && <InvitedScans seat={seat} />}
    </Dialog>
  );
}

export function SignIn({ seat, typed = '', onClose }: SignInProps): VNode {
  const [name, setName] = useState(typed);
  const [player, setPlayer] = useState<KnownPlayer | null>(null);
  if (!player)
    return <FindMe {...{ seat, name, onClose }} onChange={setName} onFound={setPlayer} />;
  const title = t`Hello, ${{ name: player.name }}`;
  return <SignInAs {...{ player, title, seat }} onClose={() => setPlayer(null)} />;
}
