import { HOME_BOOTH } from '../app/app';
import type { App } from '../app/app';
import type { Endpoint } from '../app/endpoint';
import type { Push, Reply } from '../contract/requests';
import { Joining, ORGANISER_AT_HOME } from './booths/booth/joining';
import { Hosting } from './booths/host/hosting';
import { isAboutThisComputer, typeOf } from './booths/requests';

/** What this computer's screen talks to: its own fair, or the one that it has joined. */
export function openNetwork(app: App): Endpoint {
  const screens = new Set<(push: Push) => void>();
  const toScreens = (push: Push): void => screens.forEach((screen) => screen(push));
  const hosting = new Hosting(app);
  const joining = new Joining(app, () => hosting.isOn, toScreens);
  app.add(hosting);
  app.add(joining);
  app.watch(HOME_BOOTH.boothId, (push) => {
    // All that a joined screen needs to hear of its own fair is that it has locked itself.
    if (joining.link && push.topic === 'update') joining.announce();
    else toScreens(push);
  });

  async function handle(request: unknown): Promise<Reply> {
    const { link } = joining;
    if (!link) return app.handle(HOME_BOOTH, request);
    if (isAboutThisComputer(request)) {
      const reply = await app.handle(link.hasOrganiser ? ORGANISER_AT_HOME : HOME_BOOTH, request);
      return reply.ok ? { ...reply, update: null } : reply;
    }
    if (typeOf(request) === 'touch') void app.handle(HOME_BOOTH, request);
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
