import { msg, t } from '@lingui/core/macro';
import { Lock, Power, Wrench } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Outage, RecoveryOffer } from '../../../main/contract/commands/computer';
import { say } from '../../../main/contract/language';
import type { Message } from '../../../main/contract/language';
import { sayAll } from '../../../main/contract/refusal';
import { refusalText } from '../../../main/contract/refusal-text';
import { Button } from '../../controls/button';
import { Confirm, Dialog } from '../../controls/dialog';
import { PinPad } from '../../controls/pin-pad';
import { ask, send } from '../../link/booth';
import { useQuery } from '../../link/use-query';
import { useBackdrop } from '../../shared/backdrop';
import { dayAndTimeText, numberText } from '../../shared/format';
import { UndoingList } from './undoing-list';

const LOCK_AFTER_MS = 120_000;

const ADVICE: Record<Outage['kind'], Message> = {
  damaged: msg`Nothing has been deleted. The organiser can bring the fair back.`,
  newer: msg`The fair is safe.`,
  disk: msg`Make room on the disk, or let it be written to. The fair then opens by itself.`,
  pins: msg`The fair is safe. Quit, run "chance-fair reset-pin", and start Chance Fair again.`,
};

interface Unlocked {
  pin: string;
  offer: RecoveryOffer | null;
}

function QuitButton({ pin }: { pin: string }): VNode {
  return (
    <Button look="quiet" onPress={() => send('recover', { pin, choice: 'quit' })}>
      <Power size={24} /> {t`Quit`}
    </Button>
  );
}

type ChoicesProps = Unlocked & Pick<Outage, 'isBehind'>;

function Offer({ offer, isBehind }: ChoicesProps): VNode {
  if (!offer) {
    const words = isBehind
      ? t`No good backup holds more than this file does.`
      : t`There is no good backup of this fair.`;
    return <p class="lead">{words}</p>;
  }
  const when = dayAndTimeText(offer.at);
  return (
    <div class="sheet">
      <h3>{offer.name}</h3>
      <p>
        {offer.isBackup ? t`Newest good backup: ${when}.` : t`Last saved: ${when}.`}{' '}
        {t`Players: ${numberText(offer.players)}. Rounds: ${numberText(offer.rounds)}.`}
      </p>
      <p class="muted">
        {offer.isBackup
          ? t`Rounds played after it will be missing. The present file is kept in the set-aside folder.`
          : t`This is the fair that was played last. Its file passes every check.`}
      </p>
      {offer.undoes.length > 0 && <UndoingList undoes={offer.undoes} />}
    </div>
  );
}

function Choices(props: ChoicesProps): VNode {
  const { pin, offer, isBehind } = props;
  const [asking, setAsking] = useState<'new-fair' | 'carry-on' | null>(null);
  return (
    <>
      <Offer {...props} />
      <div class="row">
        <QuitButton pin={pin} />
        <Button onPress={() => setAsking('new-fair')}>{t`Start a new fair`}</Button>
        {isBehind && <Button onPress={() => setAsking('carry-on')}>{t`Carry on as it is`}</Button>}
        {offer && (
          <Button look="gold" onPress={() => send('recover', { pin, choice: 'restore' })}>
            {offer.isBackup ? t`Restore this backup` : t`Open this fair`}
          </Button>
        )}
      </div>
      {asking === 'carry-on' && (
        <Confirm
          title={t`Carry on with this file?`}
          action={t`Carry on`}
          onConfirm={() => send('recover', { pin, choice: 'carry-on' })}
          onClose={() => setAsking(null)}
        >{t`What is missing stays missing, and balances are as this file has them. That goes on the record. A backup that holds more is kept in the set-aside folder.`}</Confirm>
      )}
      {asking === 'new-fair' && (
        <Confirm
          title={t`Start a new fair?`}
          action={t`Start it`}
          onConfirm={() => send('recover', { pin, choice: 'new-fair' })}
          onClose={() => setAsking(null)}
        >{t`It has no players, and the default settings. The old file and its backups are kept.`}</Confirm>
      )}
    </>
  );
}

type Step = 'shut' | 'pin' | 'checking' | Unlocked;

interface UnlockProps extends Outage {
  step: Step;
  setStep: (step: Step) => void;
}

function OrganiserUnlock({ kind, isBehind, step, setStep }: UnlockProps): VNode {
  useEffect(() => {
    const timer = setTimeout(() => setStep('shut'), LOCK_AFTER_MS);
    return () => clearTimeout(timer);
  }, [step]);
  const unlock = async (pin: string): Promise<string | null> => {
    setStep('checking');
    const reply = await ask('recovery-offer', { pin });
    setStep(reply.ok ? { pin, offer: reply.result } : 'pin');
    return reply.ok ? null : refusalText(reply);
  };
  if (typeof step === 'object') {
    return kind === 'damaged' ? (
      <Choices {...step} isBehind={isBehind} />
    ) : (
      <QuitButton pin={step.pin} />
    );
  }
  return (
    <>
      <Button look="gold" onPress={() => setStep('pin')}>
        <Lock size={24} /> {t`Organiser`}
      </Button>
      {step !== 'shut' && (
        <Dialog title={t`Staff only`} onClose={() => setStep('shut')}>
          <PinPad
            kind="staff"
            prompt={step === 'pin' ? t`Type the organiser's PIN.` : t`Checking…`}
            onPin={unlock}
          />
        </Dialog>
      )}
    </>
  );
}

function Explanation(outage: Outage): VNode {
  useBackdrop();
  const [step, setStep] = useState<Step>('shut');
  const needsPin = outage.kind === 'damaged' && !outage.hasPin;
  const isChoosing = outage.kind === 'damaged' && typeof step === 'object';
  return (
    <main class="fill outage">
      <section
        class={`dialog panel computer-notice ${outage.kind === 'damaged' ? 'recovery' : ''}`}
      >
        <Wrench size={88} />
        <h1>{isChoosing ? t`Bring the fair back` : t`Please fetch the organiser`}</h1>
        <p class="lead">{sayAll(...outage.cause)}</p>
        <p class="muted" hidden={isChoosing}>
          {needsPin
            ? t`To bring the fair back, first run "chance-fair reset-pin".`
            : outage.isBehind
              ? t`The organiser can restore a backup, or carry on.`
              : say(ADVICE[outage.kind])}
        </p>
        {outage.hasPin ? (
          <OrganiserUnlock {...{ ...outage, step, setStep }} />
        ) : (
          <QuitButton pin="" />
        )}
      </section>
    </main>
  );
}

/** Shown in place of everything else while the fair cannot be opened. */
export function OutageScreen(): VNode | null {
  const outage = useQuery('outage', {});
  return outage && <Explanation {...outage} />;
}
