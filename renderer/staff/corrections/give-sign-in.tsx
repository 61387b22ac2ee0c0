import type { VNode } from 'preact';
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

/** Lets a player who has neither choose a PIN, or take a spare ticket, in front of staff. */
export function GiveSignIn({ playerId, name, onClose }: GiveSignInProps): VNode {
  const give = async (input: InputOf<'give-sign-in'>): Promise<string | null> => {
    const reply = await ask('give-sign-in', input);
    if (!reply.ok) return reply.message;
    notify(`${name} can now sign in at any table.`);
    onClose();
    return null;
  };
  useScanner((ticket) => {
    void give({ playerId, ticket }).then((problem) => problem && notify(problem, 'refusal'));
  });
  return (
    <Dialog title={`A PIN for ${name}`} onClose={onClose} class="give-sign-in">
      <NewPinPad
        kind="player"
        prompt="Let the player choose four digits."
        onPin={(pin) => give({ playerId, pin })}
      />
      <div class="row">
        <p class="muted">It signs them in at other tables. A scanned spare ticket does too.</p>
        <Button look="quiet" onPress={onClose}>
          Not now
        </Button>
      </div>
    </Dialog>
  );
}
