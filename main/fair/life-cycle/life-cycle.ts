import { msg } from '@lingui/core/macro';
import { Refusal } from '../../contract/refusal';
import type { FairState } from '../../contract/view';
import type { Context } from '../context';
import { writeJournal } from '../journal';
import { returnInvalidBets } from '../tables/betting';

/** Minutes added on the day: the fair's length before and after. */
export interface Extension {
  from: number;
  to: number;
}

/** Rounds under way are left to finish; chips not yet staked go back. */
export function changeState(context: Context, state: FairState, from: readonly FairState[]): void {
  if (!from.includes(context.fair.state)) {
    throw new Refusal(
      'not-now',
      msg`The fair is ${context.fair.state}, so it cannot now be ${state}.`,
    );
  }
  context.changeFair({ state });
  writeJournal(context.store, context.author, { kind: 'state', detail: state });
  for (const table of context.tables.all()) returnInvalidBets(context, table);
}
