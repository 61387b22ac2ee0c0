import { Refusal } from '../contract/refusal';
import { refused } from '../contract/requests';
import type { Update } from '../contract/view';
import type { Endpoint } from './endpoint';

const BOARD_COMMANDS: unknown[] = ['view', 'leaderboard', 'live-figures', 'outage'];

/** What happens at the booth's table, and who has unlocked it, is no business of the board's. */
function forTheBoard({ view }: Update): Update {
  return { events: [], view: { ...view, staff: null } };
}

/** A booth's endpoint for a screen that may only look, even while the desk is unlocked. */
export function boardEndpoint(booth: Endpoint): Endpoint {
  return {
    async handle(request) {
      if (!BOARD_COMMANDS.includes((request as { type?: unknown } | null)?.type)) {
        return refused(new Refusal('forbidden', 'This screen only shows the leaderboard.'));
      }
      const reply = await booth.handle(request);
      return reply.ok && reply.update ? { ...reply, update: forTheBoard(reply.update) } : reply;
    },
    watch: (listener) =>
      booth.watch((push) => {
        if (push.topic === 'update') listener({ ...push, update: forTheBoard(push.update) });
      }),
  };
}
