import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { refusalText } from '../../../main/contract/refusal-text';
import { useState } from 'preact/hooks';
import type { Proof } from '../../../main/contract/commands/joining';
import type { WaitingPlayer } from '../../../main/contract/table';
import { Button } from '../../controls/button';
import { Dialog } from '../../controls/dialog';
import { Name } from '../../controls/name';
import { ask, view } from '../../link/booth';
import { notify } from '../../link/notice';
import { closeOverlay } from '../../shared/overlay';
import { WaysIn } from './join';
import { Joining } from './joining';
import { ProofDialog, SignInAs } from './proof';
import { InvitedScans } from './ticket';

type Step = { to: 'join' } | { to: 'sit' | 'withdraw'; player: WaitingPlayer };

async function withdraw({ playerId }: WaitingPlayer, proof: Proof): Promise<string | null> {
  const reply = await ask('stop-waiting', { playerId, proof });
  if (!reply.ok) return refusalText(reply);
  closeOverlay();
  notify(t`Your name is off the waiting list.`);
  return null;
}

function List({ onStep }: { onStep: (step: Step) => void }): VNode {
  const { table, fair } = view();
  const { roundsPerSitting } = fair.settings;
  return (
    <Dialog title={t`Waiting list`} onClose={closeOverlay} class="waiting-list">
      {table.waiting.length === 0 ? (
        <p class="lead">{t`Nobody is waiting, so you would be next.`}</p>
      ) : (
        <ol class="scrolls">
          {table.waiting.map((player, index) => (
            <li key={player.playerId} class={player.called ? 'called' : ''}>
              <b>{index + 1}</b>
              <Name name={player.name} />
              {player.called && (
                <Button
                  look="gold"
                  onPress={() => onStep({ to: 'sit', player })}
                >{t`Take my seat`}</Button>
              )}
              <Button
                look="quiet"
                onPress={() => onStep({ to: 'withdraw', player })}
              >{t`Take me off`}</Button>
            </li>
          ))}
        </ol>
      )}
      <p class="muted">
        {t`Stay close: a free seat is kept for a short while, and then goes to the next in line.`}{' '}
        {roundsPerSitting !== null &&
          t`While people wait, the rounds in a sitting are limited to ${roundsPerSitting}.`}
      </p>
      <div class="row">
        <Button
          look={table.waiting.some(({ called }) => called) ? 'plain' : 'gold'}
          onPress={() => onStep({ to: 'join' })}
        >
          {table.mayWait ? t`Put my name down` : t`Take a free seat`}
        </Button>
      </div>
      <InvitedScans />
    </Dialog>
  );
}

/** A place is held by PIN or ticket, so nobody can take a friend's turn or strike their name off. */
export function WaitingList(): VNode {
  const [step, setStep] = useState<Step | null>(null);
  return (
    <Joining>
      {step === null && <List onStep={setStep} />}
      {step?.to === 'join' && <WaysIn />}
      {step?.to === 'sit' && (
        <SignInAs player={step.player} title={t`Hello, ${{ name: step.player.name }}`} />
      )}
      {step?.to === 'withdraw' && (
        <ProofDialog
          player={step.player}
          title={t`Take ${{ name: step.player.name }} off the list?`}
          onProof={(proof) => withdraw(step.player, proof)}
        />
      )}
    </Joining>
  );
}
