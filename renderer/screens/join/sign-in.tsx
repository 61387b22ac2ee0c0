import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PlayerMatch } from '../../../main/contract/view';
import { Button } from '../../controls/button';
import { Dialog } from '../../controls/dialog';
import { PinPad } from '../../controls/pin-pad';
import { TextEntry } from '../../controls/text-entry';
import { ask } from '../../link/booth';
import { useQuery } from '../../link/use-query';
import { closeOverlay } from '../overlay';
import { afterSitting } from './arrival';

function FindMe({ onFound }: { onFound: (player: PlayerMatch) => void }): VNode {
  const [name, setName] = useState('');
  const found = useQuery('find-me', { name }) ?? [];
  const matches = name.trim() === '' ? [] : found;
  return (
    <Dialog title="Welcome back" onClose={closeOverlay}>
      <TextEntry
        label="Your name"
        value={name}
        onChange={setName}
        onSubmit={() => matches[0] && onFound(matches[0])}
      >
        <div class="matches" role="group" aria-label="Matching names">
          {matches.map((player) => (
            <Button key={player.playerId} look="gold" onPress={() => onFound(player)}>
              <bdi class="one-line">{player.name}</bdi>
            </Button>
          ))}
          {matches.length === 0 && (
            <p class="muted">
              {name.trim() === ''
                ? 'Type a few letters, then tap your name.'
                : 'Nobody with a PIN has that name. Check the spelling, or use your ticket.'}
            </p>
          )}
        </div>
      </TextEntry>
    </Dialog>
  );
}

export function SignIn({ seat }: { seat?: number }): VNode {
  const [player, setPlayer] = useState<PlayerMatch | null>(null);
  if (!player) return <FindMe onFound={setPlayer} />;
  const signIn = async (pin: string): Promise<string | null> => {
    const reply = await ask('sign-in', { playerId: player.playerId, pin, seat });
    if (reply.ok) afterSitting(reply.result.seat);
    return reply.ok ? null : reply.message;
  };
  return (
    <Dialog title={`Hello, ${player.name}`} onClose={closeOverlay}>
      <PinPad kind="player" prompt="Type your PIN." onPin={signIn} />
    </Dialog>
  );
}
