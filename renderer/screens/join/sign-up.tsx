import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../controls/dialog';
import { NewPinPad } from '../../controls/pin-pad';
import { TextEntry } from '../../controls/text-entry';
import { ask } from '../../link/booth';
import { closeOverlay } from '../overlay';
import { afterSitting } from './arrival';

/** Asks for a name that is free. `onName` gives the reason if it turns out not to be. */
export function NameEntry({ onName }: { onName: (name: string) => Promise<string | null> }): VNode {
  const [name, setName] = useState('');
  const [problem, setProblem] = useState<string | null>(null);
  const change = (typed: string): void => {
    setName(typed);
    setProblem(null);
  };
  return (
    <Dialog title="What shall we call you?" onClose={closeOverlay}>
      <TextEntry
        label="Your name"
        value={name}
        onChange={change}
        action="Next"
        onSubmit={async () => setProblem(await onName(name))}
        problem={problem}
      />
    </Dialog>
  );
}

export function SignUp({ seat }: { seat?: number }): VNode {
  const [name, setName] = useState<string | null>(null);
  const checkName = async (typed: string): Promise<string | null> => {
    const reply = await ask('check-name', { name: typed });
    if (reply.ok) setName(typed);
    return reply.ok ? null : reply.message;
  };
  if (name === null) return <NameEntry onName={checkName} />;

  const signUp = async (pin: string): Promise<string | null> => {
    const reply = await ask('sign-up', { name, pin, seat });
    if (reply.ok) afterSitting(reply.result.seat);
    return reply.ok ? null : reply.message;
  };
  return (
    <Dialog title="Choose a PIN" onClose={closeOverlay}>
      <NewPinPad
        kind="player"
        prompt="Four digits, to get back to your money later."
        onPin={signUp}
      />
    </Dialog>
  );
}
