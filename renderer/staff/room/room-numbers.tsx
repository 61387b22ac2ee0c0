// A real wheel's number for the whole room, and mending the room's latest round.
import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../controls/button';
import { Confirm, Dialog } from '../../controls/dialog';
import { staffScreenOf } from '../../games/staff-list';
import { ask, send, view } from '../../link/booth';
import { ReasonDialog } from '../corrections/reason-dialog';
import type { RunningRoom } from './running-room';

interface OutcomeDialogProps {
  title: string;
  onConfirm: (outcome: string) => unknown;
  onClose: () => void;
}

function OutcomeDialog({ title, onConfirm, onClose }: OutcomeDialogProps): VNode {
  const [chosen, setChosen] = useState<string | null>(null);
  const { OutcomePicker } = staffScreenOf(view().room?.game ?? '');
  return (
    <Dialog title={title} onClose={onClose}>
      {OutcomePicker && <OutcomePicker chosen={chosen} onChoose={setChosen} />}
      <Button
        look="gold"
        disabled={chosen === null && t`Tap the winning number first.`}
        onPress={() => chosen !== null && onConfirm(chosen)}
      >
        {chosen === null ? t`Confirm` : t`Confirm ${chosen}`}
      </Button>
    </Dialog>
  );
}

export function NumberButton(): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button look="gold" class="room-next" onPress={() => setOpen(true)}>
        {t`Enter the number`}
      </Button>
      {isOpen && (
        <OutcomeDialog
          title={t`Where is the ball?`}
          onConfirm={(outcome) => send('room-number', { outcome })}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

function NoSpinButton(): VNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <div class="row desk-actions">
      <Button look="quiet" onPress={() => setAsking(true)}>{t`No spin`}</Button>
      {isAsking && (
        <Confirm
          title={t`Call this spin off?`}
          action={t`Call off`}
          onConfirm={() => send('room-no-spin', {})}
          onClose={() => setAsking(false)}
        >
          {t`Every bet goes back, and the betting starts again.`}
        </Confirm>
      )}
    </div>
  );
}

type Amendable = NonNullable<RunningRoom['running']['amendable']>;

/** It keeps the round that it was opened on, even if a loop goes on behind it. */
interface Amending extends Amendable {
  /** Null voids it. Undefined until a number has been picked. */
  to?: string | null;
}

export function AmendButtons({ progress, running: { amendable } }: RunningRoom): VNode {
  const [amending, setAmending] = useState<Amending | null>(null);
  const close = (): void => setAmending(null);
  if (progress.phase === 'real-spin' && !amending) return <NoSpinButton />;
  const whyNot = !amendable && t`There is no finished round to change just now.`;
  const { round = 0, players = 0, to } = amending ?? {};
  return (
    <div class="row desk-actions">
      {amendable?.isReal && (
        <Button look="quiet" onPress={() => setAmending(amendable)}>{t`Change the number`}</Button>
      )}
      <Button
        look="quiet"
        disabled={whyNot}
        onPress={() => amendable && setAmending({ ...amendable, to: null })}
      >
        {amendable ? t`Void round ${{ round: amendable.round }}` : t`Void a round`}
      </Button>
      {amending && to === undefined && (
        <OutcomeDialog
          title={t`Where was the ball in round ${round}?`}
          onConfirm={(outcome) => setAmending({ ...amending, to: outcome })}
          onClose={close}
        />
      )}
      {to !== undefined && (
        <ReasonDialog
          title={
            to === null
              ? plural(players, {
                  one: `Void round ${round} for # player?`,
                  other: `Void round ${round} for # players?`,
                })
              : t`Change round ${round} to ${to}?`
          }
          action={to === null ? t`Void` : t`Change`}
          presets={
            to === null
              ? [t`Only a demonstration`, t`Phones could not connect`]
              : [t`Wrong number tapped`, t`Misread the wheel`]
          }
          submit={(reasoned) => ask('room-amend', { round, outcome: to, ...reasoned })}
          onClose={close}
        />
      )}
    </div>
  );
}
