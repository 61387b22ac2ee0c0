import { Drama } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../controls/button';
import { Confirm } from '../../controls/dialog';
import { send, view } from '../../link/booth';
import { notify } from '../../link/notice';
import { deskPage } from './desk-page';

/** Goes into a rehearsal, or back out of one. */
export function RehearsalButton(): VNode {
  const { rehearsal } = view().fair;
  const [isAsking, setAsking] = useState(false);
  const go = async (): Promise<void> => {
    if (!(await send(rehearsal ? 'end-rehearsal' : 'start-rehearsal', {}))) return;
    deskPage.value = 'Fair';
    notify(rehearsal ? 'This is the real fair.' : 'This is a rehearsal. Nothing in it counts.');
  };
  return (
    <>
      <Button onPress={() => setAsking(true)}>
        <Drama size={28} /> {rehearsal ? 'End the rehearsal' : 'Start a rehearsal'}
      </Button>
      {isAsking && (
        <Confirm
          title={rehearsal ? 'Back to the real fair?' : 'Start a rehearsal?'}
          action={rehearsal ? 'End it' : 'Rehearse'}
          onConfirm={go}
          onClose={() => setAsking(false)}
        >
          {rehearsal
            ? "The rehearsal's players, money and tickets stay behind. A real fair that is waiting comes back just as you left it."
            : 'It has the same settings, but its own players and money. The real fair waits, untouched, until you end the rehearsal.'}
        </Confirm>
      )}
    </>
  );
}
