import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../controls/dialog';
import { NewPinPad } from '../../controls/pin-pad';
import { TextEntry } from '../../controls/text-entry';
import { ask } from '../../link/booth';
import { notify } from '../../link/notice';
import { useScanner } from '../../link/use-scanner';
import { closeOverlay, openOverlay } from '../overlay';
import { afterSitting } from './arrival';
import { NameEntry } from './sign-up';

/** Gives the reason if the ticket is no good. A spare goes on to ask for a name. */
async function presentTicket(code: string, seat?: number, name?: string): Promise<string | null> {
  const reply = await ask('use-ticket', { code, seat, name });
  if (!reply.ok) return reply.message;
  if ('seat' in reply.result) afterSitting(reply.result.seat);
  else openOverlay(<NameEntry onName={(chosen) => presentTicket(code, seat, chosen)} />);
  return null;
}

/** On a public screen, scanning a ticket is all that it takes to sit down. */
export function useTicketScans(): void {
  useScanner(
    (code) => void presentTicket(code).then((problem) => problem && notify(problem, 'refusal')),
  );
}

export function TicketEntry({ seat }: { seat?: number }): VNode {
  const [code, setCode] = useState('');
  const [problem, setProblem] = useState<string | null>(null);
  const present = (typed: string): void => void presentTicket(typed, seat).then(setProblem);
  useScanner(present);
  return (
    <Dialog title="Scan your ticket, or type its code" onClose={closeOverlay}>
      <TextEntry
        label="Ticket code"
        capitals="all"
        value={code}
        onChange={setCode}
        action="Sign in"
        onSubmit={() => present(code)}
        problem={problem}
      />
    </Dialog>
  );
}

export function SetPin({ seat }: { seat: number }): VNode {
  const save = async (pin: string): Promise<string | null> => {
    const reply = await ask('set-pin', { seat, pin });
    if (!reply.ok) return reply.message;
    closeOverlay();
    notify('Your PIN is set. Next time, tap "I\'m back".');
    return null;
  };
  return (
    <Dialog title="Choose a PIN" onClose={closeOverlay}>
      <NewPinPad kind="player" prompt="Four digits, to sign in without your ticket." onPin={save} />
    </Dialog>
  );
}
