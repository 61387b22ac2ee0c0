import type { rosterFileCommands } from '../contract/commands/roster';
import { planRoster } from '../fair/players/roster-plan';
import type { AppContext, Services } from './service';

export function rosterServices(app: AppContext): Services<typeof rosterFileCommands> {
  return {
    'preview-roster': {
      async run({ answers, ...request }) {
        const { people, skipped, ...reading } = await app.jobs.run('roster', request);
        return { ...reading, ...planRoster(app.fair.store, { people, skipped }, answers) };
      },
    },
  };
}
