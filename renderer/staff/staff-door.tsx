import { msg, t } from '@lingui/core/macro';
import { Lock } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { say } from '../../main/contract/language';
import type { Message } from '../../main/contract/language';
import { refusalText } from '../../main/contract/refusal-text';
import type { StaffRole } from '../../main/contract/view';
import { Button } from '../controls/button';
import { Dialog } from '../controls/dialog';
import { PinPad } from '../controls/pin-pad';
import { ask } from '../link/booth';
import { closeOverlay, openOverlay } from '../shared/overlay';

const PROMPTS: Record<StaffRole, Message> = {
  organiser: msg`Type the organiser's PIN.`,
  dealer: msg`Type the dealer's or the organiser's PIN.`,
};

/** Asks for a PIN, and opens the desk or dealer mode. */
export function StaffDoor({ first = 'organiser' }: { first?: StaffRole }): VNode {
  const [role, setRole] = useState(first);
  const unlock = async (pin: string): Promise<string | null> => {
    const reply = await ask('unlock', { role, pin });
    if (reply.ok) closeOverlay();
    return reply.ok ? null : refusalText(reply);
  };
  return (
    <Dialog title={t`Staff only`} onClose={closeOverlay}>
      <div class="row">
        <Button
          pressed={role === 'organiser'}
          onPress={() => setRole('organiser')}
        >{t`Organiser's desk`}</Button>
        <Button
          pressed={role === 'dealer'}
          onPress={() => setRole('dealer')}
        >{t`Dealer mode`}</Button>
      </div>
      <PinPad kind="staff" prompt={say(PROMPTS[role])} onPin={unlock} />
    </Dialog>
  );
}

export function StaffButton(): VNode {
  return (
    <Button look="quiet" class="staff-button" onPress={() => openOverlay(<StaffDoor />)}>
      <Lock size={24} /> {t`Staff`}
    </Button>
  );
}
