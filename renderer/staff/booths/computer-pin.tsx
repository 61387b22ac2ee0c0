import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { PinPad } from '../../controls/pin-pad';
import { problemWith } from '../../link/booth';

/** This computer's own organiser PIN, which needs no host. */
export function ComputerPin(): VNode {
  const unlock = (pin: string): Promise<string | null> => problemWith('unlock-computer', { pin });
  return <PinPad kind="staff" prompt={t`Type this computer's own organiser PIN.`} onPin={unlock} />;
}
