// What a dealer does away from the table: the cashier's work, and disputes.
import type { cashierCommands, disputeCommands } from '../../contract/commands/dealer';
import { CHIPS } from '../../ledger/ledger';
import { cashierBooks, closeChips, exchange, reopenChips, stallAccount } from '../cashier/cashier';
import { correctEntry, latestEntries } from '../cashier/cashier-entries';
import { requireState } from '../fair-record';
import type { Handlers } from '../handler';
import { adjustBalance, correctRound, voidRound } from '../history/corrections';
import { historyOf } from '../history/history';
import { changeRound, previewRound } from '../history/round-changes';
import { roundStory } from '../history/round-story';

export const cashierHandlers: Handlers<typeof cashierCommands> = {
  cashier: { role: 'dealer', reads: true, run: cashierBooks },

  'buy-chips': {
    role: 'dealer',
    run(context, input) {
      requireState(context.fair, 'open', 'paused');
      return exchange(context, { kind: 'buy-chips', account: CHIPS, ...input });
    },
  },

  'cash-in': {
    role: 'dealer',
    run: (context, input) => exchange(context, { kind: 'cash-in', account: CHIPS, ...input }),
  },

  'close-chips': { role: 'dealer', run: closeChips },
  'reopen-chips': { role: 'dealer', run: reopenChips },
  'find-entries': { role: 'dealer', reads: true, run: latestEntries },
  'correct-entry': { role: 'dealer', run: correctEntry },

  'pay-stall': {
    role: 'dealer',
    run: (context, { stall, ...input }) =>
      exchange(context, {
        kind: 'to-stall',
        account: stallAccount(context.store, stall),
        ...input,
      }),
  },

  'charge-stall': {
    role: 'dealer',
    run: (context, { stall, ...input }) =>
      exchange(context, {
        kind: 'from-stall',
        account: stallAccount(context.store, stall),
        ...input,
      }),
  },
};

export const disputeHandlers: Handlers<typeof disputeCommands> = {
  // These two decide for themselves: staff, or the player in question.
  history: {
    role: 'anyone',
    reads: true,
    run: (context, { playerId, page }) => historyOf(context, playerId, page),
  },
  'round-story': {
    role: 'anyone',
    reads: true,
    run: (context, { roundId, playerId }) => roundStory(context, roundId, playerId),
  },

  'preview-round': {
    role: 'dealer',
    reads: true,
    run(context, input) {
      requireState(context.fair, 'open', 'preparing', 'paused', 'closed');
      return previewRound(context, input);
    },
  },
  'change-round': { role: 'dealer', run: changeRound },
  'void-round': { role: 'dealer', run: voidRound },
  'correct-round': { role: 'dealer', run: correctRound },
  'adjust-balance': { role: 'dealer', run: adjustBalance },
};
