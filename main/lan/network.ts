import type { Endpoint } from '../venue/endpoint';
import { HOME_BOOTH } from '../venue/venue';
import type { Venue } from '../venue/venue';

/** What this computer's screen talks to. */
export function openNetwork(venue: Venue): Endpoint {
  return {
    handle: (request) => venue.handle(HOME_BOOTH, request),
    watch: (listener) => venue.watch(HOME_BOOTH.boothId, listener),
  };
}
