import { t } from '@lingui/core/macro';
import { UserPlus } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ServedPlayer } from '../../../main/contract/commands/dealer';
import { moneyText } from '../../../main/contract/money';
import { Button } from '../../controls/button';
import { Dialog } from '../../controls/dialog';
import { Name } from '../../controls/name';
import { TextEntry } from '../../controls/text-entry';
import { send, view } from '../../link/booth';
import { useQuery } from '../../link/use-query';
import { useScanner } from '../../link/use-scanner';
import { GiveSignIn } from '../corrections/give-sign-in';
import { NewNameQuestion } from './new-name-question';

type OnFound = (player: ServedPlayer) => unknown;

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

function detailOf({ balanceCents, externalId }: ServedPlayer): string {
  return [moneyText(balanceCents), externalId].filter(Boolean).join(' · ');
}

interface SearchProps extends PlayerFinderProps {
  onSignedUp: OnFound;
}

function Search({ title, onFound, onSignedUp, onClose, ...props }: SearchProps): VNode {
  const [name, setName] = useState('');
  const [spare, setSpare] = useState(props.spare);
  const [similar, setSimilar] = useState<ServedPlayer[] | null>(null);
  const isBlank = name.trim() === '';
  const found = useQuery('find-players', { name }) ?? [];
  const matches = spare ? found.filter((player) => !isBlank && !player.maySignIn) : found;
  useTickets(onFound, setSpare, () => {
    setName('');
    setSimilar(null);
  });
  const pick = async (player: ServedPlayer): Promise<void> => {
    const { playerId, maySignIn } = player;
    const getsSpare = spare && !maySignIn;
    if (!getsSpare || (await send('give-sign-in', { playerId, ticket: spare }))) onFound(player);
  };
  const askIfNew = async (): Promise<void> => {
    const reply = isBlank ? null : await send('find-similar', { name });
    if (reply) setSimilar(reply.result.players);
  };
  const signUp = async (): Promise<void> => {
    const reply = await send('add-player', { name, ticket: spare });
    if (reply) onSignedUp(reply.result);
    else setSimilar(null);
  };
  const { state, settings } = view().fair;
  const isOpen = state === 'open' || state === 'paused';
  return (
    <Dialog title={spare ? t`A spare ticket: whose is it?` : title} onClose={onClose}>
      <TextEntry
        label={spare ? t`Name` : t`A few letters of the name, or scan a ticket`}
        value={name}
        onChange={setName}
        onSubmit={() => (spare ? askIfNew() : matches.length === 1 && matches.forEach(onFound))}
      >
        <div class="finder-matches" role="group" aria-label={t`Matching names`}>
          {matches.map((player) => (
            <Button
              key={player.playerId}
              look="gold"
              detail={detailOf(player)}
              onPress={() => pick(player)}
            >
              <Name name={player.name} />
            </Button>
          ))}
          {matches.length === 0 && (
            <p class="muted">
              {spare || isBlank
                ? t`Type the whole name to sign up a new player.`
                : t`Nobody has that name yet.`}
            </p>
          )}
          <Button
            class="finder-new"
            disabled={
              isOpen
                ? isBlank && t`Type the new player's whole name first.`
                : t`New players can join only while the fair is open.`
            }
            onPress={askIfNew}
          >
            <UserPlus size={36} /> {t`Sign up as new`}
          </Button>
        </div>
      </TextEntry>
      <NewNameQuestion
        title={t`Is "${name.trim()}" a new player?`}
        action={t`Yes, sign up`}
        similar={
          similar &&
          similar.map((player) => ({
            name: player.name,
            detail: detailOf(player),
            onPick: () => pick(player),
          }))
        }
        onConfirm={signUp}
        onClose={() => setSimilar(null)}
      >{t`A new player gets ${moneyText(settings.startingCents)}. Ask whether they have played today.`}</NewNameQuestion>
    </Dialog>
  );
}

/** By a few letters or a scanned ticket, or by signing up a walk-in, who then chooses a PIN. */
export function PlayerFinder(props: PlayerFinderProps): VNode {
  const [newcomer, setNewcomer] = useState<ServedPlayer | null>(null);
  const choose = (player: ServedPlayer): void => {
    props.onClose();
    props.onFound(player);
  };
  return newcomer ? (
    <GiveSignIn {...newcomer} onClose={() => choose(newcomer)} />
  ) : (
    <Search
      {...props}
      onFound={choose}
      onSignedUp={(player) => (player.maySignIn ? choose(player) : setNewcomer(player))}
    />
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
  return (
    <PlayerFinder title={t`New player`} {...{ spare, onFound }} onClose={() => setSpare(null)} />
  );
}
