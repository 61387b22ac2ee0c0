import { Power } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../controls/button';
import { Confirm } from '../../controls/dialog';
import { send, view } from '../../link/booth';

export function QuitButton(): VNode {
  const [isAsking, setAsking] = useState(false);
  const { state } = view().fair;
  const quit = (): Promise<unknown> => send('quit', {});
  return (
    <>
      <Button
        look="quiet"
        onPress={state === 'open' || state === 'paused' ? () => setAsking(true) : quit}
      >
        <Power size={24} /> Quit
      </Button>
      {isAsking && (
        <Confirm
          title="Quit while the fair is on?"
          action="Quit anyway"
          onConfirm={quit}
          onClose={() => setAsking(false)}
        >
          Play stops at every screen until Chance Fair is started again. Everything is saved. To
          give this screen back to the players, use Lock.
        </Confirm>
      )}
    </>
  );
}
