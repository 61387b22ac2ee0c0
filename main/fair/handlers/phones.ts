import { msg } from '@lingui/core/macro';
import type { phoneCommands } from '../../contract/commands/phones';
import { Refusal } from '../../contract/refusal';
import type { Context } from '../context';
import { requireState } from '../fair-record';
import type { Handlers } from '../handler';
import { writeJournal } from '../journal';
import { endDevice, pairDevice } from '../phones/devices';
import { answerNewcomer, join, pinOfJoining } from '../phones/joining';
import { endOwnSession, forgetOldPracticeTables, standUp } from '../phones/own-table';
import { phoneBoard } from '../phones/phone-board';
import { phoneList } from '../phones/phone-list';
import { browserOf, sessionById, sessionOf, tableIdOf } from '../phones/sessions';
import { admitPlayer } from '../tables/arrival';
import { seatForPractice } from '../tables/seating';
import { roundIsOpen, takenSeats } from '../tables/table';

function sit(context: Context, { practice }: { practice: boolean }): void {
  const { playerId } = context.caller;
  const [seat] = takenSeats(context.table);
  if (seat && (seat.playerId === null) === practice) return;
  standUp(context);
  if (practice) {
    if (!context.settings.practice) throw new Refusal('forbidden', msg`Practice is switched off.`);
    seatForPractice(context);
    if (playerId === undefined) forgetOldPracticeTables(context);
  } else if (playerId !== undefined) {
    requireState(context.fair, 'open', 'paused');
    admitPlayer(context, playerId);
  }
}

function signOut(context: Context): void {
  const session = sessionOf(context.store, browserOf(context));
  if (!session) return standUp(context);
  if (session.status !== 'device') return endOwnSession(context, session, 'signed-out');
  if (roundIsOpen(context.table))
    throw new Refusal('not-now', msg`Settle or cancel this round first.`);
  endDevice(context, session, 'signed-out');
}

export const phoneHandlers: Handlers<typeof phoneCommands> = {
  'phone-join': { worksWhenFinal: true, pinToHash: pinOfJoining, run: join },
  'phone-sit': { run: sit },
  'phone-sign-out': { worksWhenFinal: true, run: signOut },
  'phone-board': { reads: true, run: (context, { count }) => phoneBoard(context, count) },
  'pair-device': { run: (context, { code }) => pairDevice(context, code) },

  'list-phones': { reads: true, run: (context, { search }) => phoneList(context, search) },

  'answer-phone': {
    worksWhenFinal: true,
    run: (context, { phoneId, approve }) =>
      answerNewcomer(context, sessionById(context.store, phoneId), approve),
  },

  'end-phone': {
    worksWhenFinal: true,
    run(context, { phoneId }) {
      const session = sessionById(context.store, phoneId);
      if (session.status === 'device') endDevice(context, session, 'by-organiser');
      else endOwnSession(context, session, 'by-organiser');
    },
  },

  'cap-device': {
    run(context, { phoneId, capCents }) {
      const { store, author } = context;
      const device = sessionById(store, phoneId);
      if (device.status !== 'device' || device.ended)
        throw new Refusal('not-now', msg`That is not a dealer's device now.`);
      store.run('UPDATE phones SET cap_cents = ? WHERE id = ?', capCents, phoneId);
      writeJournal(store, author, { kind: 'device', detail: { phoneId, capCents } });
      context.concernedTableIds.add(tableIdOf(device));
    },
  },
};
