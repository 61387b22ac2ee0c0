import type { Reply } from '../contract/requests';
import type { Update } from '../contract/view';

/** The fair of another computer, which this one has joined. */
export interface JoinedHost {
  send(request: unknown): Promise<Reply>;
  /** Whether the host has taken its organiser's PIN at this computer. */
  readonly hasOrganiser: boolean;
}

export function forBoard({ view }: Update): Update {
  return { events: [], view: { ...view, staff: null } };
}
