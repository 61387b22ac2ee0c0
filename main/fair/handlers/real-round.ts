import type { realRoundCommands } from '../../contract/commands/dealer';
import { markDealer, markHand, markSeat } from '../../games/blackjack/dealer/quick-marks';
import { checkPocket } from '../../games/roulette/spin';
import type { Context } from '../context';
import type { Handlers } from '../handler';
import { takeGuidedStep, undoGuidedStep } from '../tables/guided-play';
import { markQuickRound } from '../tables/quick-play';
import { cancelRealRound, realRecord, settleRealRound } from '../tables/real-round';
import type { Table } from '../tables/table';

function atTable<Input>(run: (context: Context, table: Table, input: Input) => void): {
  checksRevision: true;
  run: (context: Context, input: Input) => void;
} {
  return { checksRevision: true, run: (context, input) => run(context, context.table, input) };
}

export const realRoundHandlers: Handlers<typeof realRoundCommands> = {
  'mark-hand': atTable((context, table, input) =>
    markQuickRound(context, table, (record) => markHand(record, input)),
  ),
  'mark-seat': atTable((context, table, input) =>
    markQuickRound(context, table, (record) => markSeat(record, input)),
  ),
  'mark-dealer': atTable((_, table, { result }) => markDealer(realRecord(table, 'quick'), result)),

  'enter-card': atTable((context, table, { rank }) => takeGuidedStep(context, table, `${rank}?`)),
  'answer-peek': atTable((context, table, { natural }) =>
    takeGuidedStep(context, table, natural ? 'natural' : 'no-natural'),
  ),
  'undo-step': atTable(undoGuidedStep),

  'mark-pocket': atTable((_, table, { pocket }) => {
    const record = realRecord(table, 'roulette');
    checkPocket(record.rules, pocket);
    record.pocket = pocket;
  }),

  'settle-round': atTable(settleRealRound),
  'cancel-round': atTable((context, table, { reason }) => cancelRealRound(context, table, reason)),
};
