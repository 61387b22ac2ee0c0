import { Lock, Power, Wrench } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Outage, RecoveryOffer } from '../../../main/contract/commands/upkeep';
import { Button } from '../../controls/button';
import { Confirm, Dialog } from '../../controls/dialog';
import { PinPad } from '../../controls/pin-pad';
import { ask, send } from '../../link/booth';
import { useQuery } from '../../link/use-query';
import { useBackdrop } from '../backdrop';
import { whenInWords } from './findings';

const LOCK_AFTER_MS = 120_000;

const ADVICE: Record<Outage['kind'], string> = {
  damaged: 'Nothing has been deleted. The organiser can bring the fair back.',
  newer: 'The fair is safe.',
  disk: 'Make room on the disk, or let it be written to. The fair then opens by itself.',
  pins: 'The fair is safe. Quit, run "chance-fair reset-pin", and start Chance Fair again.',
};

interface Unlocked {
  pin: string;
  offer: RecoveryOffer | null;
}

function QuitButton({ pin }: { pin: string }): VNode {
  return (
    <Button look="quiet" onPress={() => send('recover', { pin, choice: 'quit' })}>
      <Power size={24} /> Quit
    </Button>
  );
}

function Offer({ offer }: { offer: RecoveryOffer | null }): VNode {
  if (!offer) return <p class="lead">There is no good backup of this fair.</p>;
  return (
    <div class="sheet">
      <h3>{offer.name}</h3>
      <p>
        {offer.isBackup ? 'Newest good backup' : 'Last saved'}: {whenInWords(offer.at)}. Players:{' '}
        {offer.players}. Rounds: {offer.rounds}.
      </p>
      <p class="muted">
        {offer.isBackup
          ? 'Rounds played after it will be missing. The damaged file is kept in the set-aside folder.'
          : 'This is the fair that was played last. Its file passes every check.'}
      </p>
    </div>
  );
}

function Choices({ pin, offer }: Unlocked): VNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Offer offer={offer} />
      <div class="row">
        <QuitButton pin={pin} />
        <Button onPress={() => setAsking(true)}>Start a new fair</Button>
        {offer && (
          <Button look="gold" onPress={() => send('recover', { pin, choice: 'restore' })}>
            {offer.isBackup ? 'Restore this backup' : 'Open this fair'}
          </Button>
        )}
      </div>
      {isAsking && (
        <Confirm
          title="Start a new fair?"
          action="Start it"
          onConfirm={() => send('recover', { pin, choice: 'new-fair' })}
          onClose={() => setAsking(false)}
        >
          It has no players, and the default settings. The old file and its backups are kept.
        </Confirm>
      )}
    </>
  );
}

function OrganisersDoor({ kind }: Outage): VNode {
  const [step, setStep] = useState<'shut' | 'pin' | 'checking' | Unlocked>('shut');
  useEffect(() => {
    const timer = setTimeout(() => setStep('shut'), LOCK_AFTER_MS);
    return () => clearTimeout(timer);
  }, [step]);
  const unlock = async (pin: string): Promise<string | null> => {
    setStep('checking');
    const reply = await ask('recovery-offer', { pin });
    setStep(reply.ok ? { pin, offer: reply.result } : 'pin');
    return reply.ok ? null : reply.message;
  };
  if (typeof step === 'object') {
    return kind === 'damaged' ? <Choices {...step} /> : <QuitButton pin={step.pin} />;
  }
  return (
    <>
      <Button look="gold" onPress={() => setStep('pin')}>
        <Lock size={24} /> Organiser
      </Button>
      {step !== 'shut' && (
        <Dialog title="Staff only" onClose={() => setStep('shut')}>
          <PinPad
            kind="staff"
            prompt={step === 'pin' ? "Type the organiser's PIN." : 'Checking…'}
            onPin={unlock}
          />
        </Dialog>
      )}
    </>
  );
}

function Explanation(outage: Outage): VNode {
  useBackdrop();
  const needsPin = outage.kind === 'damaged' && !outage.hasPin;
  return (
    <main class="fill outage">
      <section class="dialog panel upkeep-notice">
        <Wrench size={88} />
        <h1>Please fetch the organiser</h1>
        <p class="lead">{outage.cause}</p>
        <p class="muted">
          {needsPin
            ? 'To bring the fair back, first run "chance-fair reset-pin".'
            : ADVICE[outage.kind]}
        </p>
        {outage.hasPin ? <OrganisersDoor {...outage} /> : <QuitButton pin="" />}
      </section>
    </main>
  );
}

/** Shown in place of everything else while the fair cannot be opened. */
export function OutageScreen(): VNode | null {
  const outage = useQuery('outage', {});
  return outage && <Explanation {...outage} />;
}
