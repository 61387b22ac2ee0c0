import { UserPlus } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Customer } from '../../../main/contract/commands/dealer';
import { dollars } from '../../../main/contract/money';
import { Button } from '../../controls/button';
import { Dialog } from '../../controls/dialog';
import { TextEntry } from '../../controls/text-entry';
import { send, view } from '../../link/booth';
import { useQuery } from '../../link/use-query';
import { useScanner } from '../../link/use-scanner';

type OnFound = (player: Customer) => unknown;

function useTickets(onFound: OnFound, onSpare: (code: string) => void, onScan?: () => void): void {
  useScanner((code) => {
    onScan?.();
    void send('find-ticket', { code }).then((reply) => {
      if (reply?.result) onFound(reply.result);
      else if (reply) onSpare(code);
    });
  });
}

interface PlayerFinderProps {
  title: string;
  /** A spare ticket that was scanned, and needs a name. */
  spare?: string;
  onFound: OnFound;
  onClose: () => void;
}

/** By a few letters or a scanned ticket, or by signing up a walk-in. */
export function PlayerFinder({ title, onFound, onClose, ...props }: PlayerFinderProps): VNode {
  const [name, setName] = useState('');
  const [spare, setSpare] = useState(props.spare);
  const found = useQuery('find-players', { name }) ?? [];
  const matches = spare ? [] : found;
  const choose = (player: Customer): void => {
    onClose();
    onFound(player);
  };
  useTickets(choose, setSpare, () => setName(''));
  const signUp = async (): Promise<void> => {
    const reply = await send('add-player', { name, ticket: spare });
    if (reply) choose(reply.result);
  };
  const mayJoin = ['open', 'paused'].includes(view().fair.state);
  return (
    <Dialog title={spare ? 'A spare ticket: whose is it?' : title} onClose={onClose}>
      <TextEntry
        label={spare ? 'Name' : 'A few letters of the name, or scan a ticket'}
        value={name}
        onChange={setName}
        onSubmit={() => (spare ? signUp() : matches.length === 1 && matches.forEach(choose))}
      >
        <div class="finder-matches" role="group" aria-label="Matching names">
          {matches.map((player) => (
            <Button
              key={player.playerId}
              look="gold"
              detail={[dollars(player.balanceCents), player.externalId].filter(Boolean).join(' · ')}
              onPress={() => choose(player)}
            >
              <bdi>{player.name}</bdi>
            </Button>
          ))}
          {matches.length === 0 && (
            <p class="muted">
              {spare || name.trim() === ''
                ? 'Type the whole name to sign up a new player.'
                : 'Nobody has that name yet.'}
            </p>
          )}
          <Button class="finder-new" disabled={!mayJoin || name.trim() === ''} onPress={signUp}>
            <UserPlus size={36} /> Sign up as new
          </Button>
        </div>
      </TextEntry>
    </Dialog>
  );
}

interface TicketScansProps {
  onFound: OnFound;
  /** A scanner is a keyboard, so whatever takes digits has just been typed into. */
  onScan?: () => void;
}

/** Lets a page take a scanned ticket with no dialog open. */
export function TicketScans({ onFound, onScan }: TicketScansProps): VNode | null {
  const [spare, setSpare] = useState<string | null>(null);
  useTickets(onFound, setSpare, onScan);
  if (spare === null) return null;
  return <PlayerFinder title="New player" {...{ spare, onFound }} onClose={() => setSpare(null)} />;
}
