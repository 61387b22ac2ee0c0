import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { refusalText } from '../../../main/contract/refusal-text';
import { PinPad } from '../../controls/pin-pad';
import { ask } from '../../link/booth';

/** This computer's own organiser PIN, which needs no host. */
export function ComputerPin(): VNode {
  const unlock = async (pin: string): Promise<string | null> => {
    const reply = await ask('unlock-computer', { pin });
    return reply.ok ? null : refusalText(reply);
  };
  return <PinPad kind="staff" prompt={t`Type this computer's own organiser PIN.`} onPin={unlock} />;
}
