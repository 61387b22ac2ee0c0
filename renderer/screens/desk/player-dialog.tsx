import { Ban, History, KeyRound, Pencil, Printer, Ticket, UserCheck } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PlayerCard } from '../../../main/contract/commands/players';
import { dollars } from '../../../main/contract/money';
import { Button } from '../../controls/button';
import { Confirm, Dialog } from '../../controls/dialog';
import { NewPinPad } from '../../controls/pin-pad';
import { TextDialog } from '../../controls/text-dialog';
import { view } from '../../link/booth';
import { notify } from '../../link/notice';
import { useQuery } from '../../link/use-query';
import { PlayerHistory } from '../history/player-history';
import { problemWith, savedAt, useErrand } from './errand';
import { PlacePicker } from './place-picker';

type Task = 'history' | 'rename' | 'pin' | 'ticket' | 'print' | 'exclude';

function factsOf(card: PlayerCard): [string, string][] {
  const unranked = card.excluded ? 'Excluded' : 'Not ranked';
  const source = card.externalId ? `List, id ${card.externalId}` : 'The class list';
  return [
    ['Balance', card.tookPart ? dollars(card.balanceCents) : 'Not in yet'],
    ['Rank', card.rank === null ? unranked : String(card.rank)],
    ['Rounds', `${card.rounds}${card.isSeated ? ', at a table now' : ''}`],
    ['Shown as', card.publicName],
    ['Came from', card.isOnRoster ? source : 'Signing up'],
    ['PIN', card.hasPin ? 'Set' : 'None'],
    ['Ticket', card.ticketCode?.replace(/(.{4})(?=.)/g, '$1 ') ?? 'None'],
  ];
}

export function PlayerDialog(props: { playerId: number; onClose: () => void }): VNode | null {
  const { playerId, onClose } = props;
  const [task, setTask] = useState<Task | null>(null);
  const errand = useErrand();
  const card = useQuery('player-card', { playerId }, { on: `${task} ${errand.count}` });
  if (!card) return null;
  const { name, excluded, ticketCode } = card;
  const back = (): void => setTask(null);
  const exclude = (): Promise<void> =>
    errand.run('exclude-player', { playerId, excluded: !excluded }, () =>
      excluded ? `${name} may play again.` : `${name} is excluded.`,
    );
  const reissue = (): Promise<void> =>
    errand.run(
      'reissue-ticket',
      { playerId },
      () => 'Print the new ticket, or write its code down.',
    );
  const savePin = async (pin: string): Promise<string | null> => {
    const problem = await problemWith('reset-player-pin', { playerId, pin });
    if (problem) return problem;
    back();
    notify(`${name} has a new PIN.`);
    return null;
  };

  switch (task) {
    case 'history':
      return <PlayerHistory playerId={playerId} onClose={back} />;
    case 'rename':
      return (
        <TextDialog
          key={task}
          title={`Rename ${name}`}
          label="Name"
          action="Save"
          initial={name}
          onClose={back}
          onText={(name) => problemWith('rename-player', { playerId, name })}
        />
      );
    case 'pin':
      return (
        <Dialog key={task} title={`A new PIN for ${name}`} onClose={back}>
          <NewPinPad kind="player" prompt="Let them type four digits." onPin={savePin} />
        </Dialog>
      );
    case 'ticket':
      return (
        <Confirm
          key={task}
          title="Replace the ticket?"
          action="Replace it"
          onConfirm={reissue}
          onClose={back}
        >
          The ticket that {name} has now will stop working. Their money stays.
        </Confirm>
      );
    case 'exclude':
      return (
        <Confirm
          key={task}
          title={`Exclude ${name}?`}
          action="Exclude"
          onConfirm={exclude}
          onClose={back}
        >
          They leave the standings and cannot play. A round that they are in finishes first. You can
          undo this.
        </Confirm>
      );
    case 'print':
      return (
        <PlacePicker
          title="Where shall the ticket go?"
          onClose={back}
          onPick={(folder) => errand.run('save-tickets', { holders: playerId, folder }, savedAt)}
        />
      );
    case null:
  }
  const disabled = view().fair.state === 'finalised';
  return (
    <Dialog key="card" title={name} onClose={onClose} class="desk-player">
      <div class="sheets">
        <dl class="sheet">
          {factsOf(card).map(([term, fact]) => (
            <div class="setting" key={term}>
              <dt class="muted">{term}</dt>
              <dd class="one-line">{fact}</dd>
            </div>
          ))}
        </dl>
        <div class="desk-player-tools">
          <Button onPress={() => setTask('history')}>
            <History size={34} /> History
          </Button>
          <Button disabled={disabled} onPress={() => setTask('rename')}>
            <Pencil size={34} /> Rename
          </Button>
          <Button disabled={disabled} onPress={() => (ticketCode ? setTask('ticket') : reissue())}>
            <Ticket size={34} /> New ticket
          </Button>
          <Button disabled={disabled} onPress={() => setTask('print')}>
            <Printer size={34} /> Print ticket
          </Button>
          <Button disabled={disabled} onPress={() => setTask('pin')}>
            <KeyRound size={34} /> Reset PIN
          </Button>
          <Button
            look={excluded ? 'plain' : 'danger'}
            disabled={disabled}
            onPress={() => (excluded ? exclude() : setTask('exclude'))}
          >
            {excluded ? <UserCheck size={34} /> : <Ban size={34} />}
            {excluded ? 'Let back in' : 'Exclude'}
          </Button>
        </div>
      </div>
      <div class="desk-player-outcome">{errand.outcome}</div>
    </Dialog>
  );
}
