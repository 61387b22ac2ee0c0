import type { rosterCommands } from '../../contract/commands/roster';
import type { Handlers } from '../handler';
import { writeJournal } from '../journal';
import { addRoster } from '../players/roster-plan';

export const rosterHandlers: Handlers<typeof rosterCommands> = {
  'add-roster': {
    role: 'organiser',
    run({ store, author }, { people }) {
      const added = addRoster(store, people);
      writeJournal(store, author, { kind: 'roster', detail: { added } });
      return { added };
    },
  },
};
