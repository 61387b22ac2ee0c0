import type { VNode } from 'preact';
import { Dialog } from '../../controls/dialog';
import { PinPad } from '../../controls/pin-pad';
import { ask, view } from '../../link/booth';
import { closeOverlay } from '../overlay';

export function UnlockSeat({ seat }: { seat: number }): VNode | null {
  const { playerId, name } = view().table.seats[seat] ?? {};
  if (!playerId) return null;
  const signIn = async (pin: string): Promise<string | null> => {
    const reply = await ask('sign-in', { playerId, pin, seat });
    if (reply.ok) closeOverlay();
    return reply.ok ? null : reply.message;
  };
  return (
    <Dialog title={`Hello, ${name}`} onClose={closeOverlay}>
      <PinPad kind="player" prompt="Type your PIN." onPin={signIn} />
    </Dialog>
  );
}
