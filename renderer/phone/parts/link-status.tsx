import { t } from '@lingui/core/macro';
import { WifiOff } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Dialog } from '../../controls/dialog';
import { linkState } from '../link/bridge';

/** Waking from sleep takes less than this, and needs no words. */
const QUIET_MS = 1200;

/** Covers the page while the host is out of reach, so that taps do not pile up unseen. */
export function LinkStatus({ isDealers }: { isDealers: boolean }): VNode | null {
  const isDown = linkState.value !== 'online';
  const [isShown, setShown] = useState(false);
  useEffect(() => {
    if (!isDown) return setShown(false);
    const timer = setTimeout(() => setShown(true), QUIET_MS);
    return () => clearTimeout(timer);
  }, [isDown]);
  if (!isDown || !isShown) return null;
  const isFull = linkState.value === 'full';
  return (
    <Dialog title={isFull ? t`The fair is full` : t`Reconnecting…`} class="link-status">
      <WifiOff />
      <p>
        {isFull
          ? t`It has no room for another phone just now. This page keeps trying, or you can play at the kiosk.`
          : isDealers
            ? t`Everything that you entered is safe. Check that you are on the fair's Wi-Fi, and this page will carry on by itself.`
            : t`Your money and your hand are safe. Check that you are on the fair's Wi-Fi, and this page will carry on by itself.`}
      </p>
    </Dialog>
  );
}
