import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { refusalText } from '../../../main/contract/refusal-text';
import type { InputOf } from '../../../main/contract/requests';
import { Button } from '../../controls/button';
import { Dialog } from '../../controls/dialog';
import { NewPinPad } from '../../controls/pin-pad';
import { ask } from '../../link/booth';
import { notify } from '../../link/notice';
import { useScanner } from '../../link/use-scanner';

interface GiveSignInProps {
  playerId: number;
  name: string;
  onClose: () => void;
}

/** Lets a player with no PIN or ticket choose a PIN, or take a spare ticket, in front of staff. */
export function GiveSignIn({ playerId, name, onClose }: GiveSignInProps): VNode {
  const give = async (input: InputOf<'give-sign-in'>): Promise<string | null> => {
    const reply = await ask('give-sign-in', input);
    if (!reply.ok) return refusalText(reply);
    notify(t`${name} can now sign in at any table.`);
    onClose();
    return null;
  };
  useScanner((ticket) => {
    void give({ playerId, ticket }).then((problem) => problem && notify(problem, 'refusal'));
  });
  return (
    <Dialog title={t`A PIN for ${name}`} onClose={onClose} class="give-sign-in">
      <NewPinPad
        kind="player"
        prompt={t`Let the player choose four digits.`}
        onPin={(pin) => give({ playerId, pin })}
      />
      <div class="row">
        <p class="muted">{t`It signs them in at other tables. A scanned spare ticket does too.`}</p>
        <Button look="quiet" onPress={onClose}>{t`Not now`}</Button>
      </div>
    </Dialog>
  );
}
