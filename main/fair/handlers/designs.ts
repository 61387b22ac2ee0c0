import type { designCommands } from '../../contract/commands/designs';
import { STALL_COLOURS } from '../../contract/games/stall-design';
import { beginning } from '../../games/stall/beginnings';
import type { Handlers } from '../handler';
import {
  draftView,
  enterAnswers,
  mayStart,
  noteMember,
  requireRevision,
  startDraft,
  teamsStall,
  vetted,
} from '../stalls/designs';
import { draftOf, handIn, saveDraft, stallById } from '../stalls/stall-store';

const COUNT = 'SELECT count(*) FROM stall_games';

export const designHandlers: Handlers<typeof designCommands> = {
  designing: {
    reads: true,
    run: (context) => ({
      mayStart: mayStart(context),
      mayOpen: context.settings.designing !== 'off' && context.store.value(COUNT) > 0,
    }),
  },
  'new-design': {
    run(context, { team, from }) {
      const colours = Object.keys(STALL_COLOURS) as (keyof typeof STALL_COLOURS)[];
      const colour = colours[context.store.value(COUNT) % colours.length]!;
      const blank = { ...beginning(from), team: '', colour, description: '' };
      return startDraft(context, vetted(context, { ...blank, team }, blank));
    },
  },
  'import-design': { run: (context, { game }) => startDraft(context, vetted(context, game)) },
  'open-design': {
    reads: true,
    run: (context, { code }) => draftView(context.store, teamsStall(context, code)),
  },
  'save-design': {
    run(context, { code, revision, design }) {
      const { store } = context;
      const stall = teamsStall(context, code);
      requireRevision(stall, revision);
      noteMember(context, stall.id);
      const before = draftOf(store, stall.id);
      return { revision: saveDraft(store, stall.id, vetted(context, design, before)) };
    },
  },
  'hand-in-design': {
    run(context, { code }) {
      const { id } = teamsStall(context, code);
      noteMember(context, id);
      handIn(context.store, id);
    },
  },
  'enter-answers': {
    worksWhenFinal: true,
    run(context, { code, revision, bet, chances, expected }) {
      const stall = teamsStall(context, code);
      requireRevision(stall, revision);
      enterAnswers(context.store, stall.id, bet, { chances, expected });
    },
  },
  'team-code': {
    reads: true,
    run: ({ store }, { stallId }) => ({ code: stallById(store, stallId).code }),
  },
};
