import type { realRoundCommands } from '../../contract/commands/dealer';
import type { Marks } from '../../contract/games/round-change';
import type { Context } from '../context';
import type { Handlers } from '../handler';
import { cancelRealRound, markRealRound, settleRealRound } from '../tables/real-round';
import type { Table } from '../tables/table';

function atTable<Input>(run: (context: Context, table: Table, input: Input) => void): {
  checksRevision: true;
  run: (context: Context, input: Input) => void;
} {
  return { checksRevision: true, run: (context, input) => run(context, context.table, input) };
}

function marking<Type extends keyof Marks>(type: Type): ReturnType<typeof atTable<Marks[Type]>> {
  return atTable((context, table, input) => markRealRound(context, table, type, input));
}

export const realRoundHandlers: Handlers<typeof realRoundCommands> = {
  'mark-hand': marking('mark-hand'),
  'mark-seat': marking('mark-seat'),
  'mark-dealer': marking('mark-dealer'),
  'enter-card': marking('enter-card'),
  'answer-peek': marking('answer-peek'),
  'undo-step': marking('undo-step'),
  'mark-pocket': marking('mark-pocket'),
  'settle-round': atTable(settleRealRound),
  'cancel-round': atTable((context, table, { reason }) => cancelRealRound(context, table, reason)),
};
