// A fair is prepared, opened, perhaps paused, closed and finalised. This folder also has what carries
// over to the next fair, and what a restore undoes.
import { msg, select } from '@lingui/core/macro';
import type { Message } from '../../contract/language';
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

function cannotChange(now: FairState, wanted: FairState): Message {
  return msg`The fair is ${select(now, {
    preparing: 'preparing',
    open: 'open',
    paused: 'paused',
    closed: 'closed',
    other: 'finalised',
  })}, so it cannot now be ${select(wanted, {
    open: 'open',
    paused: 'paused',
    closed: 'closed',
    other: 'finalised',
  })}.`;
}

/** Rounds under way are left to finish; chips not yet staked go back. */
export function changeState(context: Context, state: FairState, from: readonly FairState[]): void {
  const now = context.fair.state;
  if (!from.includes(now)) throw new Refusal('not-now', cannotChange(now, state));
  context.changeFair({ state });
  writeJournal(context.store, context.author, { kind: 'state', detail: state });
  for (const table of context.tables.all()) returnInvalidBets(context, table);
}
