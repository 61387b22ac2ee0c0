import { DEVICE_FRAGMENT, TICKET_FRAGMENT } from '../../../main/contract/phones';
import { send } from '../../link/booth';
import { notify } from '../../link/notice';
import { presentTicket } from './ticket';

async function followLink(): Promise<void> {
  const { hash } = location;
  if (!hash) return;
  // A ticket's code is as good as its money, so it is not left in the address bar.
  history.replaceState(history.state, '', location.pathname);
  if (hash.startsWith(DEVICE_FRAGMENT)) {
    await send('pair-device', { code: hash.slice(DEVICE_FRAGMENT.length) });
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
