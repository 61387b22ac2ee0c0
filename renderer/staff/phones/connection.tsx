import { t } from '@lingui/core/macro';
import { Wifi, WifiOff } from 'lucide-preact';
import type { VNode } from 'preact';

export function Connection({ isConnected }: { isConnected: boolean }): VNode {
  return (
    <small class={`phone-state ${isConnected ? 'gain' : 'muted'}`}>
      {isConnected ? <Wifi size={26} /> : <WifiOff size={26} />}{' '}
      {isConnected ? t`Connected` : t`Away`}
    </small>
  );
}
