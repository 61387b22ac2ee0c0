// What rounds with real cards and with a real wheel share. Stakes move as they are marked, but
// nothing is won or lost until the dealer confirms, so that any mark can be taken back.
import { msg } from '@lingui/core/macro';
import type { BlackjackRecord, QuickRecord, RoundRecord } from '../../contract/games/records';
import { Refusal } from '../../contract/refusal';
import { BETTING_CIRCLE, isRealMode } from '../../contract/table';
import type { TableEvent } from '../../contract/table';
import { forgetDisplacedMarks } from '../../games/blackjack/dealer/quick-marks';
import {
  quickNetCents,
  quickStakedCents,
  quickView,
} from '../../games/blackjack/dealer/quick-results';
import { roundFromSteps } from '../../games/blackjack/record';
import { isFinished, moneyOf } from '../../games/settlement';
import type { Context } from '../context';
import { saveReason } from '../history/reasons';
import { writeJournal } from '../journal';
import { returnInvalidBets } from './betting';
import { bookRound, openRound } from './bookkeeping';
import { land } from './roulette-play';
import { endRound } from './round-end';
import { clearFelt, takenSeats } from './table';
import type { Table, TableRound } from './table';

const NOT_UNDER_WAY: Record<RoundRecord['kind'], string> = {
  quick: 'No quick round of real cards is under way.',
  blackjack: 'No guided round of real cards is under way.',
  roulette: 'No spin of a real wheel is under way.',
};

export const UNFINISHED: Record<RoundRecord['kind'], string> = {
  quick: 'Tap a result for every hand first.',
  blackjack: 'The round is not over. Tap the rest of the cards first.',
  roulette: 'Tap the winning number first.',
};

function realRound(
  table: Table,
  otherwise = 'No round with real cards or a real wheel is under way.',
): TableRound {
  if (table.round?.open && isRealMode(table.mode)) return table.round;
  throw new Refusal('not-now', msg`${otherwise} Lock the bets first.`);
}

export function realRecord<Kind extends RoundRecord['kind']>(
  table: Table,
  kind: Kind,
): Extract<RoundRecord, { kind: Kind }> {
  const { record } = realRound(table, NOT_UNDER_WAY[kind]);
  if (record.kind !== kind) throw new Refusal('not-now', NOT_UNDER_WAY[kind]);
  return record as Extract<RoundRecord, { kind: Kind }>;
}

export function bookStakes(context: Context, table: Table): void {
  const money = moneyOf(realRound(table).record);
  bookRound(
    context,
    table,
    money.map(({ stakedCents }) => ({ stakedCents, netCents: null })),
  );
}

export function lockBets(context: Context, table: Table, record: RoundRecord): void {
  openRound(context, table, record);
  bookStakes(context, table);
  table.revision++;
}

/** A quick round has no hands on the screen, so each seat's stakes are shown and paid as one. */
function quickPayoutEvents(record: QuickRecord): TableEvent[] {
  const { seats } = quickView(record);
  const bets = seats.map((each) => ({
    seat: each.seat,
    spot: BETTING_CIRCLE,
    cents: quickStakedCents(each),
  }));
  const results = seats.map((each): TableEvent => {
    const netCents = quickNetCents(each) ?? 0;
    const plain = netCents > 0 ? 'win' : netCents < 0 ? 'lose' : 'push';
    const outcome = each.hands[0]?.result?.outcome === 'blackjack' ? 'blackjack' : plain;
    return { type: 'result', seat: each.seat, hand: 0, outcome, netCents };
  });
  return [{ type: 'round-start', bets }, ...results];
}

/** Its cards are already on the felt, so only the chips have yet to move. */
function guidedPayoutEvents({ rules, seats, steps }: BlackjackRecord): TableEvent[] {
  const { events } = roundFromSteps(rules, seats, steps).log;
  return events.filter(({ type }) => type === 'insurance-result' || type === 'result');
}

export function settleRealRound(context: Context, table: Table): void {
  const { record } = realRound(table);
  if (!isFinished(record)) throw new Refusal('not-now', UNFINISHED[record.kind]);
  bookRound(context, table, moneyOf(record));
  if (record.kind === 'quick') {
    forgetDisplacedMarks(record);
    context.tables.emit(table, ...quickPayoutEvents(record));
  } else if (record.kind === 'blackjack') context.tables.emit(table, ...guidedPayoutEvents(record));
  else land(context, table, record);
  table.revision++;
  endRound(context, table);
}

/** A misdeal. Every stake goes back, and the same bets are laid out again. */
export function cancelRealRound(context: Context, table: Table, reason: string): void {
  const { id, booked } = realRound(table);
  const noteId = saveReason(context.store, reason);
  writeJournal(context.store, context.author, { kind: 'cancel', roundId: id ?? undefined, noteId });
  bookRound(
    context,
    table,
    booked.map(() => ({ stakedCents: 0, netCents: null })),
  );
  table.revision++;
  endRound(context, table, 'void');
  for (const seat of takenSeats(table)) if (seat.dealtIn) seat.taps = [seat.lastBets];
  clearFelt(table);
  returnInvalidBets(context, table);
}
