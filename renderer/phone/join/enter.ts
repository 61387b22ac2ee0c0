import type { Identity } from '../../../main/contract/commands/joining';
import { refusalText } from '../../../main/contract/refusal-text';
import { ask } from '../../link/booth';
import { lastEnding } from '../link/bridge';
import { closeSheet } from '../parts/sheet';

/**
 * Gives the reason if it is refused. The view that comes back changes the screen.
 * `askName` is called for a spare ticket, which is nobody's until it is given a name.
 */
export async function enter(identity: Identity, askName?: () => void): Promise<string | null> {
  const reply = await ask('phone-join', identity);
  if (!reply.ok) return refusalText(reply);
  lastEnding.value = null;
  if ('needsName' in reply.result) askName?.();
  else closeSheet();
  return null;
}
