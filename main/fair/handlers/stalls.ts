import type { stallCommands } from '../../contract/commands/stalls';
import type { Handlers } from '../handler';
import { changeStall, deleteDraft, recordApproval, setMember } from '../stalls/approval';
import {
  answerKeeper,
  dropCustomer,
  findByTicket,
  findOnPhones,
  serveCustomer,
  settleCustomer,
} from '../stalls/keeper';
import { stallListings } from '../stalls/offer';

export const stallHandlers: Handlers<typeof stallCommands> = {
  'record-approval': { run: recordApproval },
  'change-stall': { run: changeStall },
  'set-stall-member': { run: setMember },
  'delete-draft': { run: deleteDraft },
  stalls: { reads: true, run: ({ store }) => stallListings(store) },

  'keeper-find': { reads: true, run: findOnPhones },
  'keeper-ticket': { reads: true, run: findByTicket },
  'keeper-serve': { run: serveCustomer },
  'answer-keeper': { run: answerKeeper },
  'keeper-settle': { run: settleCustomer },
  'keeper-cancel': { run: (context) => dropCustomer(context) },
};
