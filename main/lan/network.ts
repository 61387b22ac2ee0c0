import type { Push, Reply } from '../contract/messages';
import type { Endpoint } from '../venue/endpoint';
import { HOME_BOOTH } from '../venue/venue';
import type { Venue } from '../venue/venue';
import { Joining, ORGANISER_AT_HOME } from './booth/joining';
import { Hosting } from './host/hosting';
import { isAboutThisComputer, typeOf } from './requests';

/** What this computer's screen talks to: its own fair, or the one that it has joined. */
export function openNetwork(venue: Venue): Endpoint {
  const screens = new Set<(push: Push) => void>();
  const toScreens = (push: Push): void => screens.forEach((screen) => screen(push));
  const hosting = new Hosting(venue);
  const joining = new Joining(venue, () => hosting.isOn, toScreens);
  venue.add(hosting);
  venue.add(joining);
  venue.watch(HOME_BOOTH.boothId, (push) => {
    // All that a joined screen needs to hear of its own fair is that it has locked itself.
    if (joining.link && push.topic === 'update') joining.announce();
    else toScreens(push);
  });

  async function handle(request: unknown): Promise<Reply> {
    const { link } = joining;
    if (!link) return venue.handle(HOME_BOOTH, request);
    if (isAboutThisComputer(request)) {
      const reply = await venue.handle(link.hasOrganiser ? ORGANISER_AT_HOME : HOME_BOOTH, request);
      return reply.ok ? { ...reply, update: null } : reply;
    }
    if (typeOf(request) === 'touch') void venue.handle(HOME_BOOTH, request);
    return link.send(request);
  }

  return {
    handle,
    watch(listener) {
      screens.add(listener);
      return () => void screens.delete(listener);
    },
  };
}
