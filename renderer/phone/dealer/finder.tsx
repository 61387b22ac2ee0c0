import { t } from '@lingui/core/macro';
import { Ticket, UserPlus } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ServedPlayer } from '../../../main/contract/commands/dealer';
import { moneyText } from '../../../main/contract/money';
import { Button } from '../../controls/button';
import { Name } from '../../controls/name';
import { send, view } from '../../link/booth';
import { useQuery } from '../../link/use-query';
import { Field } from '../parts/field';
import { closeSheet, Sheet } from '../parts/sheet';

type OnFound = (player: ServedPlayer) => unknown;

function Match({ player, onFound }: { player: ServedPlayer; onFound: OnFound }): VNode {
  const detail = [moneyText(player.balanceCents), player.externalId].filter(Boolean).join(' · ');
  return (
    <Button look="gold" detail={detail} onPress={() => onFound(player)}>
      <Name name={player.name} />
    </Button>
  );
}

interface NewPlayerProps {
  name: string;
  ticket?: string;
  onFound: OnFound;
  onClose: () => void;
}

/** A typed name may be a slip for an old player's, who must not get the starting money twice. */
function NewPlayer({ name, ticket, onFound, onClose }: NewPlayerProps): VNode {
  const similar = useQuery('find-similar', { name })?.players;
  const money = moneyText(view().fair.settings.startingCents);
  const signUp = async (): Promise<void> => {
    const reply = await send('add-player', { name, ticket });
    if (reply) onFound(reply.result);
  };
  return (
    <Sheet title={t`Is "${name}" a new player?`} onClose={onClose}>
      <p>{t`A new player gets ${money}. Ask whether they have played today.`}</p>
      {!!similar?.length && <h3>{t`Or did you mean one of these?`}</h3>}
      {similar?.map((player) => (
        <Match key={player.playerId} player={player} onFound={onFound} />
      ))}
      {similar && <Button onPress={signUp}>{t`Yes, sign up`}</Button>}
    </Sheet>
  );
}

/** By a few letters of the name or by a ticket's code, or by signing up a newcomer. */
export function Finder({ title, onFound }: { title: string; onFound: OnFound }): VNode {
  const [typed, setTyped] = useState('');
  const [spare, setSpare] = useState<string>();
  const [isAsking, setAsking] = useState(false);
  const name = typed.trim();
  const found = useQuery('find-players', { name }) ?? [];
  const choose: OnFound = (player) => {
    closeSheet();
    return onFound(player);
  };
  const tryTicket = async (): Promise<void> => {
    const reply = await send('find-ticket', { code: name });
    if (reply?.result) choose(reply.result);
    else if (reply) {
      setSpare(name);
      setTyped('');
    }
  };
  const disabled = name === '' && t`Type something first.`;
  return (
    <Sheet title={spare ? t`A spare ticket: whose is it?` : title} isTall>
      <Field
        label={spare ? t`Name` : t`A few letters of the name, or a ticket's code`}
        value={typed}
        onChange={setTyped}
      />
      {!spare &&
        found.map((player) => <Match key={player.playerId} player={player} onFound={choose} />)}
      <div class="row">
        {!spare && (
          <Button look="quiet" disabled={disabled} onPress={tryTicket}>
            <Ticket /> {t`It is a ticket`}
          </Button>
        )}
        <Button look="quiet" disabled={disabled} onPress={() => setAsking(true)}>
          <UserPlus /> {t`New player`}
        </Button>
      </div>
      {isAsking && (
        <NewPlayer name={name} ticket={spare} onFound={choose} onClose={() => setAsking(false)} />
      )}
    </Sheet>
  );
}
