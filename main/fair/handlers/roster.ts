import type { rosterCommands } from '../../contract/commands/roster';
import type { Handlers } from '../handler';
import { addRoster } from '../players/roster-plan';

export const rosterHandlers: Handlers<typeof rosterCommands> = {
  'add-roster': {
    run(context, { people }) {
      // A newcomer can change the short name of someone who is seated.
      context.concernsEveryScreen = true;
      return { added: addRoster(context.store, context.author, people) };
    },
  },
};
