import type { Endpoint } from '../app/endpoint';
import type { BoothView } from '../contract/view';

/** Passes everything on, and reports from each view whether the organiser is at the screen. */
export function noticingOrganiser(
  endpoint: Endpoint,
  report: (isThere: boolean) => void,
): Endpoint {
  // Whoever is at first start is about to become the organiser.
  const notice = ({ staff, setUp }: BoothView): void =>
    report(staff === 'organiser' || Boolean(setUp));
  return {
    async handle(request) {
      const reply = await endpoint.handle(request);
      if (reply.ok && reply.update) notice(reply.update.view);
      return reply;
    },
    watch: (listener) =>
      endpoint.watch((push) => {
        if (push.topic === 'update') notice(push.update.view);
        listener(push);
      }),
  };
}
