import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../controls/button';
import { send, view } from '../../link/booth';
import { notify } from '../../link/notice';
import { closeOverlay } from '../../shared/overlay';
import { Joining } from './joining';
import { SignInAs } from './proof';

export function UnlockSeat({ seat }: { seat: number }): VNode | null {
  const sitter = view().table.seats[seat];
  // Whoever it was opened for can still sign in if the seat is freed meanwhile.
  const [owner] = useState(sitter);
  if (!owner?.playerId) return null;
  const { playerId, name, hasPin } = owner;
  const free = async (): Promise<void> => {
    if (!(await send('leave', { seat }))) return;
    closeOverlay();
    notify(t`${name} was signed out. Their money is safe.`);
  };
  return (
    <Joining>
      <SignInAs player={{ playerId, name, hasPin }} title={t`Is that you, ${name}?`} seat={seat}>
        {sitter?.playerId === playerId && sitter.locked && (
          <Button detail={t`Free this seat`} onPress={free}>{t`Not you?`}</Button>
        )}
      </SignInAs>
    </Joining>
  );
}
