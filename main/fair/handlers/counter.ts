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
  cashier: { reads: true, run: cashierBooks },

  'buy-chips': {
    run(context, input) {
      requireState(context.fair, 'open', 'paused');
      return exchange(context, { kind: 'buy-chips', account: CHIPS, ...input });
    },
  },

  'cash-in': {
    run: (context, input) => exchange(context, { kind: 'cash-in', account: CHIPS, ...input }),
  },

  'close-chips': { run: closeChips },
  'reopen-chips': { run: reopenChips },
  'find-entries': { reads: true, run: latestEntries },
  'correct-entry': { run: correctEntry },

  'pay-stall': {
    run: (context, { stall, ...input }) =>
      exchange(context, {
        kind: 'to-stall',
        account: stallAccount(context.store, stall),
        ...input,
      }),
  },

  'charge-stall': {
    run: (context, { stall, ...input }) =>
      exchange(context, {
        kind: 'from-stall',
        account: stallAccount(context.store, stall),
        ...input,
      }),
  },
};

export const disputeHandlers: Handlers<typeof disputeCommands> = {
  history: {
    reads: true,
    run: (context, { playerId, page }) => historyOf(context, playerId, page),
  },
  'round-story': {
    reads: true,
    run: (context, { roundId, playerId }) => roundStory(context, roundId, playerId),
  },

  'preview-round': {
    reads: true,
    run(context, input) {
      requireState(context.fair, 'open', 'preparing', 'paused', 'closed');
      return previewRound(context, input);
    },
  },
  'change-round': { run: changeRound },
  'void-round': { run: voidRound },
  'correct-round': { run: correctRound },
  'adjust-balance': { run: adjustBalance },
};
