import type { VNode } from 'preact';
import { Button } from '../../controls/button';
import { send } from '../../link/booth';
import { useBackdrop } from '../backdrop';

export function DealerMode(): VNode {
  useBackdrop();
  return (
    <main class="fill row">
      <Button onPress={() => send('lock', {})}>Lock</Button>
    </main>
  );
}
