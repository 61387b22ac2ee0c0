import type { rosterFileCommands } from '../contract/commands/roster';
import { planRoster } from '../fair/players/roster-plan';
import { AT_THE_DESK } from './desk-work';
import type { DeskPremises } from './desk-work';
import type { Services } from './service';

export function rosterServices(premises: DeskPremises): Services<typeof rosterFileCommands> {
  return {
    'preview-roster': {
      ...AT_THE_DESK,
      async run({ answers, ...request }) {
        const { people, skipped, ...reading } = await premises.jobs.run('roster', request);
        return { ...reading, ...planRoster(premises.fair.store, { people, skipped }, answers) };
      },
    },
  };
}
