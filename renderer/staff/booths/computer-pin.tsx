import type { VNode } from 'preact';
import { PinPad } from '../../controls/pin-pad';
import { ask } from '../../link/booth';

/** This computer's own organiser PIN, which needs no host. */
export function ComputerPin(): VNode {
  const unlock = async (pin: string): Promise<string | null> => {
    const reply = await ask('unlock-computer', { pin });
    return reply.ok ? null : reply.message;
  };
  return <PinPad kind="staff" prompt="Type this computer's own organiser PIN." onPin={unlock} />;
}
