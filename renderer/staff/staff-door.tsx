import { Lock } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { StaffRole } from '../../main/contract/view';
import { Button } from '../controls/button';
import { Dialog } from '../controls/dialog';
import { PinPad } from '../controls/pin-pad';
import { ask } from '../link/booth';
import { closeOverlay, openOverlay } from '../shared/overlay';

const PROMPTS: Record<StaffRole, string> = {
  organiser: "Type the organiser's PIN.",
  dealer: "Type the dealer's or the organiser's PIN.",
};

export function StaffDoor({ first = 'organiser' }: { first?: StaffRole }): VNode {
  const [role, setRole] = useState(first);
  const unlock = async (pin: string): Promise<string | null> => {
    const reply = await ask('unlock', { role, pin });
    if (reply.ok) closeOverlay();
    return reply.ok ? null : reply.message;
  };
  return (
    <Dialog title="Staff only" onClose={closeOverlay}>
      <div class="row">
        <Button pressed={role === 'organiser'} onPress={() => setRole('organiser')}>
          Organiser's desk
        </Button>
        <Button pressed={role === 'dealer'} onPress={() => setRole('dealer')}>
          Dealer mode
        </Button>
      </div>
      <PinPad kind="staff" prompt={PROMPTS[role]} onPin={unlock} />
    </Dialog>
  );
}

export function StaffButton(): VNode {
  return (
    <Button look="quiet" class="staff-button" onPress={() => openOverlay(<StaffDoor />)}>
      <Lock size={24} /> Staff
    </Button>
  );
}
