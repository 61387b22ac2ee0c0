import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { refusalText } from '../../../main/contract/refusal-text';
import { useEffect, useState } from 'preact/hooks';
import { Dialog } from '../../controls/dialog';
import { NewPinPad } from '../../controls/pin-pad';
import { ask, view } from '../../link/booth';
import { notify } from '../../link/notice';
import { closeOverlay } from '../../shared/overlay';
import { TicketEntry } from './ticket-entry';

export function SetPin({ seat }: { seat: number }): VNode {
  const [code, setCode] = useState<string | null>(null);
  const maySetPin = view().table.seats[seat]?.may.setPin;
  useEffect(() => {
    if (!maySetPin) closeOverlay();
  }, [maySetPin]);

  const check = async (shown: string): Promise<string | null> => {
    const reply = await ask('check-ticket', { seat, code: shown });
    if (reply.ok) setCode(shown);
    return reply.ok ? null : refusalText(reply);
  };
  if (code === null)
    return (
      <TicketEntry
        title={t`To set a PIN, scan or type your ticket`}
        action={t`Next`}
        onCode={check}
      />
    );

  const save = async (pin: string): Promise<string | null> => {
    const reply = await ask('set-pin', { seat, pin, code });
    if (!reply.ok) return refusalText(reply);
    closeOverlay();
    notify(t`Your PIN is set. Next time, tap "I'm back".`);
    return null;
  };
  return (
    <Dialog title={t`Choose a PIN`} onClose={closeOverlay}>
      <NewPinPad
        kind="player"
        prompt={t`Four digits, to sign in without your ticket.`}
        onPin={save}
      />
    </Dialog>
  );
}
