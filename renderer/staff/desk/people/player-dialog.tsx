import { t } from '@lingui/core/macro';
import {
  Ban,
  History,
  KeyRound,
  Pencil,
  Printer,
  Ticket,
  UserCheck,
  UserMinus,
  Users,
} from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PlayerCard } from '../../../../main/contract/commands/players';
import { moneyText } from '../../../../main/contract/money';
import { Button } from '../../../controls/button';
import { Confirm, Dialog } from '../../../controls/dialog';
import { Name } from '../../../controls/name';
import { NewPinPad } from '../../../controls/pin-pad';
import { TextDialog } from '../../../controls/text-dialog';
import { problemWith } from '../../../link/booth';
import { notify } from '../../../link/notice';
import { useQuery } from '../../../link/use-query';
import { numberText } from '../../../shared/format';
import { StaffHistory } from '../../corrections/staff-history';
import { PlacePicker } from '../place-picker';
import { savedAt, useSlowCommand } from '../slow-command';
import { whyFinal } from '../why-final';
import { ClassChooser } from './class-picker';

type Task = 'history' | 'rename' | 'pin' | 'ticket' | 'print' | 'exclude' | 'class' | 'remove';

function factsOf(card: PlayerCard): [term: string, fact: ComponentChildren][] {
  const rounds = numberText(card.rounds);
  const unranked = card.excluded ? t`Excluded` : t`Not ranked`;
  const list = card.externalId ? t`List, id ${card.externalId}` : t`The class list`;
  const source = { roster: list, desk: t`The staff`, 'walk-up': t`Signing up` }[card.source];
  return [
    [t`Balance`, card.tookPart ? moneyText(card.balanceCents) : t`Not in yet`],
    [t`Rank`, card.rank === null ? unranked : numberText(card.rank)],
    [t`Rounds`, card.isSeated ? t`${rounds}, at a table now` : rounds],
    [t`Shown as`, <Name key="name" name={card.publicName} />],
    [t`Class`, card.className ?? t`None`],
    [t`Came from`, source],
    [t`PIN`, card.hasPin ? t({ message: 'Set', context: 'a PIN has been chosen' }) : t`None`],
    [t`Ticket`, card.ticketCode?.replace(/(.{4})(?=.)/g, '$1 ') ?? t`None`],
  ];
}

export function PlayerDialog(props: { playerId: number; onClose: () => void }): VNode | null {
  const { playerId, onClose } = props;
  const [task, setTask] = useState<Task | null>(null);
  const [changes, setChanges] = useState(0);
  const work = useSlowCommand();
  const card = useQuery('player-card', { playerId }, { on: `${task} ${work.count} ${changes}` });
  if (!card) return null;
  const { staffName: name, excluded, ticketCode } = card;
  const back = (): void => setTask(null);
  const exclude = (): Promise<void> =>
    work.run('exclude-player', { playerId, excluded: !excluded }, () =>
      excluded ? t`${name} may play again.` : t`${name} is excluded.`,
    );
  const reissue = (): Promise<void> =>
    work.run(
      'reissue-ticket',
      { playerId },
      () => t`Print the new ticket, or write its code down.`,
    );
  const remove = async (): Promise<void> => {
    const problem = await problemWith('remove-player', { playerId });
    if (problem) return notify(problem, 'refusal');
    notify(t`${name} is removed.`);
    onClose();
  };
  const setClass = async (className?: string): Promise<string | null> => {
    const problem = await problemWith('set-class', { playerId, className: className ?? null });
    setChanges((count) => count + 1);
    return problem;
  };
  const savePin = async (pin: string): Promise<string | null> => {
    const problem = await problemWith('reset-player-pin', { playerId, pin });
    if (problem) return problem;
    back();
    notify(t`${name} has a new PIN.`);
    return null;
  };

  switch (task) {
    case 'history':
      return <StaffHistory playerId={playerId} onClose={back} />;
    case 'rename':
      return (
        <TextDialog
          key={task}
          title={t`Rename ${name}`}
          label={t`Name`}
          action={t`Save`}
          initial={card.name}
          onClose={back}
          onText={(name) => problemWith('rename-player', { playerId, name })}
        />
      );
    case 'pin':
      return (
        <Dialog key={task} title={t`A new PIN for ${name}`} onClose={back}>
          <NewPinPad kind="player" prompt={t`Let them type four digits.`} onPin={savePin} />
        </Dialog>
      );
    case 'ticket':
      return (
        <Confirm
          key={task}
          title={t`Replace the ticket?`}
          action={t`Replace it`}
          onConfirm={reissue}
          onClose={back}
        >{t`The ticket that ${name} has now will stop working. Their money stays.`}</Confirm>
      );
    case 'exclude':
      return (
        <Confirm
          key={task}
          title={t`Exclude ${name}?`}
          action={t`Exclude`}
          onConfirm={exclude}
          onClose={back}
        >{t`They leave the standings and cannot play. A round that they are in finishes first. You can undo this.`}</Confirm>
      );
    case 'class':
      return (
        <ClassChooser
          title={t`The class of ${name}`}
          value={card.className ?? undefined}
          onChoose={setClass}
          onClose={back}
        />
      );
    case 'remove':
      return (
        <Confirm
          key={task}
          title={t`Remove ${name}?`}
          action={t`Remove`}
          onConfirm={remove}
          onClose={back}
        >{t`They have never played. They leave every list and count, and their ticket and PIN stop working. To bring them back, add them again.`}</Confirm>
      );
    case 'print':
      return (
        <PlacePicker
          title={t`Where shall the ticket go?`}
          onClose={back}
          onPick={(folder) => work.run('save-tickets', { holders: playerId, folder }, savedAt)}
        />
      );
    case null:
  }
  const disabled = whyFinal();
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
            <History size={34} /> {t`History`}
          </Button>
          <Button disabled={disabled} onPress={() => setTask('rename')}>
            <Pencil size={34} /> {t`Rename`}
          </Button>
          <Button disabled={disabled} onPress={() => setTask('class')}>
            <Users size={34} /> {t`Set class`}
          </Button>
          <Button disabled={disabled} onPress={() => setTask('pin')}>
            <KeyRound size={34} /> {t`Reset PIN`}
          </Button>
          <Button disabled={disabled} onPress={() => (ticketCode ? setTask('ticket') : reissue())}>
            <Ticket size={34} /> {t`New ticket`}
          </Button>
          <Button disabled={disabled} onPress={() => setTask('print')}>
            <Printer size={34} /> {t`Print ticket`}
          </Button>
          <Button
            look={excluded ? 'plain' : 'danger'}
            disabled={disabled}
            onPress={() => (excluded ? exclude() : setTask('exclude'))}
          >
            {excluded ? <UserCheck size={34} /> : <Ban size={34} />}
            {excluded ? t`Let back in` : t`Exclude`}
          </Button>
          <Button
            look="danger"
            disabled={disabled || card.whyNotRemovable}
            onPress={() => setTask('remove')}
          >
            <UserMinus size={34} /> {t`Remove`}
          </Button>
        </div>
      </div>
      <div class="desk-player-outcome">{work.outcome}</div>
    </Dialog>
  );
}
