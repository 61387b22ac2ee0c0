import { GAME_FRAGMENT, stallGameId } from '../../../main/contract/games/stall-design';
import { DEVICE_FRAGMENT, TICKET_FRAGMENT } from '../../../main/contract/phones';
import { send, shownView } from '../../link/booth';
import { notify } from '../../link/notice';
import { scannedTicket, wantedGame } from './scanned';
import { presentTicket } from './ticket';

async function followLink(): Promise<void> {
  const { hash } = location;
  if (!hash) return;
  // A ticket's code is as good as its money, so it is not left in the address bar.
  history.replaceState(history.state, '', location.pathname);
  if (hash.startsWith(DEVICE_FRAGMENT)) {
    await send('pair-device', { code: hash.slice(DEVICE_FRAGMENT.length) });
  } else if (hash.startsWith(GAME_FRAGMENT)) {
    wantedGame.value = stallGameId(Number(hash.slice(GAME_FRAGMENT.length)));
  } else if (hash.startsWith(TICKET_FRAGMENT) && shownView.peek()?.phone?.keeper) {
    scannedTicket.value = hash.slice(TICKET_FRAGMENT.length);
  } else if (hash.startsWith(TICKET_FRAGMENT)) {
    const problem = await presentTicket(hash.slice(TICKET_FRAGMENT.length));
    if (problem) notify(problem, 'refusal');
  }
}

/** Acts on a ticket's or a device's link: now, and when the camera opens another in this tab. */
export function followLinks(): Promise<void> {
  addEventListener('hashchange', () => void followLink());
  return followLink();
}
