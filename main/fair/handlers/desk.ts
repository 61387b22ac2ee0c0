import type { deskCommands } from '../../contract/commands/desk';
import { Refusal } from '../../contract/refusal';
import type { Handlers } from '../handler';
import { changeState } from '../life-cycle';
import { vacate } from '../table/seating';
import { roundIsOpen, takenSeats } from '../table/table';

export const deskHandlers: Handlers<typeof deskCommands> = {
  finalise: {
    role: 'organiser',
    run(context) {
      const tables = context.tables.all();
      if (tables.some(roundIsOpen)) {
        throw new Refusal('not-now', 'A round is still under way. Let it finish first.');
      }
      changeState(context, 'finalised', ['closed']);
      for (const table of tables)
        for (const seat of takenSeats(table)) vacate(context, table, seat);
    },
  },
};
