// Real cards, tapped in one by one and fed to the same round that the shoe feeds.
import { msg } from '@lingui/core/macro';
import type { Step } from '../../contract/games/blackjack';
import { Refusal } from '../../contract/refusal';
import { takeTappedStep } from '../../games/blackjack/dealer/guided-taps';
import { roundFromSteps } from '../../games/blackjack/record';
import type { Context } from '../context';
import { bookStakes, realRecord } from './real-round';
import type { Table } from './table';

export function takeGuidedStep(context: Context, table: Table, step: Step): void {
  const record = realRecord(table, 'blackjack');
  const round = roundFromSteps(record.rules, record.seats, record.steps);
  takeTappedStep(round, step);
  record.steps = round.log.steps;
  bookStakes(context, table);
  table.revision++;
}

export function undoGuidedStep(context: Context, table: Table): void {
  const record = realRecord(table, 'blackjack');
  const lastTap = record.steps.findLastIndex((step) => step !== 'hole');
  if (lastTap < 0) throw new Refusal('not-now', msg`There is nothing to undo.`);
  record.steps = record.steps.slice(0, lastTap);
  bookStakes(context, table);
  table.revision++;
}
