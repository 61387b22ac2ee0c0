import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../controls/button';
import { Dialog } from '../../controls/dialog';
import { NewPinPad } from '../../controls/pin-pad';
import { enter } from './arrival';
import { NameEntry } from './name-entry';
import { SignIn } from './sign-in';
import { InvitedScans } from './ticket';

export function SignUp({ seat, onClose }: { seat?: number; onClose: () => void }): VNode {
  const [name, setName] = useState('');
  const [step, setStep] = useState<'name' | 'pin' | 'sign-in'>('name');
  const goOn = (next: typeof step, typed: string): null => {
    setName(typed);
    setStep(next);
    return null;
  };
  const back = (): void => setStep('name');
  const whenTaken = (typed: string): VNode => (
    <>
      <Button onPress={() => goOn('sign-in', typed)}>{t`That is me`}</Button>
      <InvitedScans seat={seat} />
    </>
  );
  if (step === 'sign-in') return <SignIn seat={seat} typed={name} onClose={back} />;
  if (step === 'name')
    return (
      <NameEntry typed={name} onName={(typed) => goOn('pin', typed)} {...{ whenTaken, onClose }} />
    );
  return (
    <Dialog title={t`Choose a PIN`} onClose={back}>
      <NewPinPad
        kind="player"
        prompt={t`Four digits, to get back to your money later.`}
        onPin={(pin) => enter({ by: 'sign-up', name, pin }, { seat })}
      />
    </Dialog>
  );
}
