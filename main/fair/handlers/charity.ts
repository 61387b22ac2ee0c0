import type { charityCommands } from '../../contract/commands/charity';
import { addPicture, listPictures, pictureAddress } from '../charity/pictures';
import { drawRaffle, raffleIsOn, raffleOf, showRaffle } from '../charity/raffle';
import { findTopUps, takings, topUp, undoTopUp } from '../charity/top-ups';
import type { Handlers } from '../handler';

export const charityHandlers: Handlers<typeof charityCommands> = {
  'top-up': { run: topUp },
  'undo-top-up': { run: undoTopUp },
  'find-top-ups': { reads: true, run: (context, { playerId }) => findTopUps(context, playerId) },

  appeal: {
    reads: true,
    run({ store }) {
      const { cashCents, cardCents } = takings(store);
      return { raisedCents: cashCents + cardCents, pictures: listPictures(store) };
    },
  },
  picture: { reads: true, run: ({ store }, { id }) => pictureAddress(store, id) },
  'add-picture': { worksWhenFinal: true, run: ({ store }, input) => addPicture(store, input) },
  'remove-picture': {
    worksWhenFinal: true,
    run: ({ store }, { id }) => store.run('DELETE FROM pictures WHERE id = ?', id),
  },

  raffle: {
    reads: true,
    run: ({ store, fair }) => (raffleIsOn(store) ? raffleOf(store, fair, 'public_name') : null),
  },
  'show-raffle': { worksWhenFinal: true, run: (context, { on }) => showRaffle(context, on) },
  'draw-raffle': { worksWhenFinal: true, run: drawRaffle },
  'charity-books': {
    reads: true,
    run: ({ store, fair }) => ({
      takings: takings(store),
      raffle: raffleOf(store, fair, 'staff_name'),
    }),
  },
};
