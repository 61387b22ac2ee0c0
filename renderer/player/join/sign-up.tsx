import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../controls/button';
import { Dialog } from '../../controls/dialog';
import { NewPinPad } from '../../controls/pin-pad';
import { closeOverlay } from '../../shared/overlay';
import { enter } from './arrival';
import { NameEntry } from './name-entry';
import { SignIn } from './sign-in';
import { InvitedScans } from './ticket';

export function SignUp({ seat }: { seat?: number }): VNode {
  const [name, setName] = useState<string | null>(null);
  const [ownName, setOwnName] = useState<string | null>(null);
  if (ownName !== null) return <SignIn seat={seat} typed={ownName} />;
  const take = (typed: string): null => {
    setName(typed);
    return null;
  };
  const whenTaken = (typed: string): VNode => (
    <>
      <Button onPress={() => setOwnName(typed)}>{t`That is me`}</Button>
      <InvitedScans seat={seat} />
    </>
  );
  if (name === null) return <NameEntry onName={take} whenTaken={whenTaken} />;
  return (
    <Dialog title={t`Choose a PIN`} onClose={closeOverlay}>
      <NewPinPad
        kind="player"
        prompt={t`Four digits, to get back to your money later.`}
        onPin={(pin) => enter({ by: 'sign-up', name, pin }, { seat })}
      />
    </Dialog>
  );
}
